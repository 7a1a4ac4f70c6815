letters = Буквы
guess_the_word = Назвать слово
your_guess = Твой ход
your_guess_placeholder = Буква или слово
send_guess = Ход
hint = Подсказка
give_up = Сдаться
next_word = Дальше
sound = Звук и вибрация
read_aloud = Читать игру вслух
hint_price_clue =
    { $points ->
        [0] даром
        [one] −{ $points } очко
        [few] −{ $points } очка
       *[many] −{ $points } очков
    }
hint_price_letter =
    { $points ->
        [0] { $unit ->
            [life] −1 жизнь
           *[miss] за 1 промах
        }
        [one] { $unit ->
            [life] жизнь
           *[miss] промах
        }, −{ $points } оч.
        [few] { $unit ->
            [life] жизнь
           *[miss] промах
        }, −{ $points } оч.
       *[many] { $unit ->
            [life] жизнь
           *[miss] промах
        }, −{ $points } оч.
    }
hint_price_none = больше нет
hint_gives_clue =
    Следующая подсказка: описание, { $points ->
        [0] даром
        [one] за { $points } очко
        [few] за { $points } очка
       *[many] за { $points } очков
    }.
hint_gives_category =
    Следующая подсказка: тема, { $points ->
        [0] даром
        [one] за { $points } очко
        [few] за { $points } очка
       *[many] за { $points } очков
    }.
hint_gives_letter =
    Следующая подсказка: буква, за { $unit ->
        [life] одну жизнь
       *[miss] один промах
    }{ $points ->
        [0] { "" }
        [one] { " " }и { $points } очко
        [few] { " " }и { $points } очка
       *[many] { " " }и { $points } очков
    }.
give_up_question = Сдаёшься?
give_up_detail = Ты увидишь слово, но засчитается поражение.
give_up_detail_daily = Ты увидишь слово. За этот день засчитается поражение, и переиграть его будет нельзя.
give_up_detail_uncounted = Слово откроется и никому не достанется.
give_up_yes = Да, сдаюсь
give_up_no = Играть дальше
standing_score = Счёт { $score }
streak_so_far = Серия { $wins }
misses_left =
    Ещё { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[many] { $count } промахов
    }
lives_left =
    { $count ->
        [one] { $count } жизнь
        [few] { $count } жизни
       *[many] { $count } жизней
    }
words_left =
    Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
wrong_guesses_label = Промахи:
clue_loading = Загружаем описание…
clue_failed = Описание не загрузилось.
clue_gone = У этого слова нет описания.
opening_fresh = Выбери букву.
opening_resumed = Продолжай с того же места.
opening_spelling = Напиши слово по буквам.
opening_evil = Злодей хитрит: слово не выбрано. Загони его в угол!
ending_won =
    { $stop ->
        [own] Победа! Это слово — { $word }
       *[none] Победа! Это слово — { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Почти! Это слово — { $word }
       *[none] Почти! Это слово — { $word }.
    }
ending_lost =
    { $stop ->
        [own] Не вышло. Это слово — { $word }
       *[none] Не вышло. Это слово — { $word }.
    }
reply_hit =
    { $times ->
        [1] Да, буква { $letter } есть в слове.
        [2] Да, буква { $letter } встречается дважды.
        [one] Да, буква { $letter } встречается { $times } раз.
        [few] Да, буква { $letter } встречается { $times } раза.
       *[many] Да, буква { $letter } встречается { $times } раз.
    }
reply_miss = Буквы { $letter } в слове нет.
reply_spelled = Да, { $letter }.
reply_misspelled = Дальше идёт не { $letter }.
reply_right_word = Точно!
reply_wrong_word = Это не { $word }.
reply_wrong_long_word = Это не то слово.
reply_category = Злодей выдаёт тему.
reply_clue = Вот описание.
reply_revealed =
    { $unit ->
        [life] Открыта буква { $letter }. Это стоит одну жизнь.
       *[miss] Открыта буква { $letter }. Это стоит один промах.
    }
reply_gave_up = Ты сдаёшься.
reply_repeated_letter = Эта буква уже была!
reply_repeated_word = Это слово уже было!
reply_not_a_letter = Это не буква!
reply_foreign_letter = В алфавите ({ $alphabet }) нет буквы { $letter }. Смени раскладку или нажимай буквы на экране.
reply_not_a_word = Нужны только буквы, от 1 до { $most }. Это не промах.
reply_no_hint_last_letter = Последняя буква — без подсказки. Ты справишься!
reply_no_hint_last_miss =
    { $unit ->
        [life] Подсказки не будет: она отняла бы последнюю жизнь.
       *[miss] Подсказки не будет: она отняла бы последний промах.
    }
reply_no_hints = В этой игре подсказки выключены.
reply_over = Эта игра окончена.
game_toolbar = Игра
game_keys = Набери букву, чтобы сделать ход
game_keys_off = Выбери букву стрелками
game_keys_help = Табуляция — к кнопкам, знак вопроса — прослушать игру снова, Esc — к обзору страницы.
spoken_player = Играет { $name }.
key_hit = { $letter }, есть в слове
key_miss = { $letter }, нет в слове
key_not_next = { $letter }, дальше не она
word_label =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }: { $pattern }
spoken_blanks =
    { $count ->
        [1] пропуск
        [one] { $count } пропуск
        [few] { $count } пропуска
       *[many] { $count } пропусков
    }
spoken_space = пробел
spoken_hyphen = дефис
spoken_full_stop = точка
spoken_comma = запятая
spoken_colon = двоеточие
spoken_exclamation_mark = восклицательный знак
spoken_question_mark = знак вопроса
spoken_apostrophe = апостроф
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [1] Место { $places }.
        [one] Места { $places }.
        [few] Места { $places }.
       *[many] Места { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Тема: { $category }.
spoken_clue = Описание: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }: { $pattern }.
spoken_wrong_guesses = Промахи: { $guesses }.
spoken_words_left =
    Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }.
