solver_title = Угадывает компьютер
knowledge_loading = Компьютер читает свой словарь…
knowledge_failed = Слова компьютера не загрузились.
solver_invitation =
    Задумай английское слово и никому не говори. Я буду называть буквы. Если промахнусь { $misses ->
        [1] хоть раз
        [one] { $misses } раз
        [few] { $misses } раза
       *[many] { $misses } раз
    }, победа твоя.
solver_ask_length = Сколько в нём букв?
solver_length =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }
solver_question = Есть буква { $letter }?
solver_how_to_answer = Отметь все места, где стоит { $letter }, и нажми «Готово».
solver_nothing_marked = Сначала отметь, где стоит { $letter }, или нажми «Нет».
solver_no = Нет
solver_done = Готово
solver_undo = Вернуть
solver_new_word = Новое слово
solver_word_question = Твоё слово — { $word }?
solver_word_help = Если нет, это мой промах.
solver_yes = Да
solver_leave_question = Загадать новое слово?
solver_leave_detail = Твои ответы об этом слове пропадут.
solver_leave = Да, новое слово
solver_stay = Играть дальше
solver_places = Места
solver_place = Буква { $place }
solver_place_found = Буква { $place } — { $letter }
solver_spoken_word = Слово: { $pattern }.
solver_won =
    { $misses ->
        [0] Угадал, и без единого промаха!
        [one] Угадал! У меня { $misses } промах.
        [few] Угадал! У меня { $misses } промаха.
       *[many] Угадал! У меня { $misses } промахов.
    }
solver_lost = Победа твоя! Какое было слово?
solver_your_word = Твоё слово
solver_check = Проверить
solver_wrong_length =
    Здесь { $typed ->
        [one] { $typed } буква
        [few] { $typed } буквы
       *[many] { $typed } букв
    }, а в твоём слове их было { $expected }.
solver_not_a_word = Введи одно слово английскими буквами, от A до Z.
solver_no_slips = Все ответы сходятся. Честная победа!
solver_slips =
    Хм, к этому слову { $count ->
        [one] не подходит { $count } ответ
        [few] не подходят { $count } ответа
       *[many] не подходят { $count } ответов
    }.
solver_slip_word = По твоим ответам, это не { $word }.
solver_slip_denied =
    По твоим ответам, буквы { $letter } нет, а она стоит { $count ->
        [1] на месте { $places }
        [one] на местах { $places }
        [few] на местах { $places }
       *[many] на местах { $places }
    }.
solver_slip_absent =
    По твоим ответам, { $letter } стоит { $said_count ->
        [1] на месте { $said }
        [one] на местах { $said }
        [few] на местах { $said }
       *[many] на местах { $said }
    }, но буквы { $letter } в слове нет.
solver_slip_misplaced =
    По твоим ответам, { $letter } стоит { $said_count ->
        [1] на месте { $said }
        [one] на местах { $said }
        [few] на местах { $said }
       *[many] на местах { $said }
    }, а на самом деле — { $count ->
        [1] на месте { $places }
        [one] на местах { $places }
        [few] на местах { $places }
       *[many] на местах { $places }
    }.
