spelling_show = Показать слово
spelling_look = Посмотри внимательно и закрой его.
spelling_ready = Готово
spelling_spelled = { $word }: { $letters }
study_words = Поучить слова
study_hear = Слушать
study_hear_word = Слушать слово { $word }
words_and_more = И ещё { $count }.
homework_to_spell =
    Задание: написать { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
homework_to_guess =
    Задание: угадать { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
homework_how_spelling = Пиши каждое слово по порядку, с первой буквы. Считается первая попытка. В конце ты получишь результат для учителя.
homework_how_guessing = Угадывай каждое слово по буквам. В конце ты получишь результат для учителя.
homework_your_name = Твоё имя
homework_name_note = Напиши его так, как пишет учитель. Оно попадёт только в твой результат.
homework_start = Начать
homework_no_name = Сначала введи имя.
homework_long_name =
    Имя слишком длинное. Можно не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }.
homework_not_you = Ты не { $name }?
homework_replaces = На этом устройстве уже есть работа ({ $name }). Если начать заново, она пропадёт, поэтому сначала сдай её.
homework_go_back = Вернуться к ней
homework_now_send = Теперь сдай работу: отправь ссылку, покажи QR-код или перепиши короткий код в тетрадь.
homework_result = Результат
homework_result_note = В нём имя { $name } и твоя первая попытка в каждом слове. Пока ты его не отправишь, он никуда не уйдёт.
homework_result_line = { $name }: { $right } из { $count } по списку «{ $list }»
homework_show_teacher = Увеличить для учителя
homework_code = Короткий код
homework_code_note = Напиши рядом своё имя.
homework_again = Начать заново
homework_wrong_name = В имени ошибка?
homework_right_name = Правильное имя
homework_correct = Исправить
homework_renamed = Теперь в ссылке и QR-коде имя { $name }.
