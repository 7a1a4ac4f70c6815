learn_title = Навчання
learn_course = Що вчимо
learn_clues = Мова описів
learn_missed_course = { $language }, невгадані слова
learn_loading = Завантажуємо слова…
learn_failed = Не вдалося завантажити слова.

learn_today = Сьогодні: { $words }
learn_to_review =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    } на повторення
learn_new_words =
    { $count ->
        [one] { $count } нове слово
        [few] { $count } нові слова
       *[many] { $count } нових слів
    }
learn_to_repeat =
    { $count ->
        [one] { $count } друга спроба
        [few] { $count } другі спроби
       *[many] { $count } других спроб
    }
learn_reviewed =
    { $count ->
        [one] { $count } повторення
        [few] { $count } повторення
       *[many] { $count } повторень
    }
learn_minutes =
    { $count ->
        [1] Близько хвилини.
        [one] Близько { $count } хвилини.
        [few] Близько { $count } хвилин.
       *[many] Близько { $count } хвилин.
    }
learn_waiting =
    { $count ->
        [one] Ще { $count } слово почекає до іншого дня.
        [few] Ще { $count } слова почекають до наступних днів.
       *[many] Ще { $count } слів почекають до наступних днів.
    }
learn_start = Почати навчання
learn_done = На сьогодні все!
learn_done_detail = Уже позаду: { $words }.
learn_nothing_due = Сьогодні немає чого повторювати
learn_tomorrow =
    { $count ->
        [0] Завтра жодне слово не повернеться.
        [one] Завтра повернеться { $count } слово.
        [few] Завтра повернуться { $count } слова.
       *[many] Завтра повернуться { $count } слів.
    }
learn_more = Вивчити ще кілька
learn_review_more = Повторити ще кілька
learn_also_due = Також чекають:
learn_other_course = { $name }: { $count }
learn_see_progress = Глянути на успіхи

learn_progress = Твої успіхи
learn_new = Нові
learn_learning = Вивчаю
learn_known = Знаю
learn_week = Повторення на тиждень уперед
learn_week_today = Нині
learn_words = Твої слова ({ $count })
learn_more_words = Показати ще
learn_word_state =
    { $stage }, повторити { $days ->
        [0] зараз
        [1] завтра
        [one] через { $days } день
        [few] через { $days } дні
       *[many] через { $days } днів
    }
learn_remove = Прибрати
learn_remove_word = Прибрати «{ $word }»
learn_remove_question = Прибрати «{ $word }»?
learn_remove_detail = Це слово більше не повернеться на повторення.
learn_remove_yes = Так, прибрати
learn_how = Як це працює
learn_how_new = Спершу ти бачиш нове слово, а потім вгадуєш його за значенням.
learn_how_back = Наступного дня воно повертається. Щоразу, коли ти його згадуєш, перерва довшає. Після промахів і підказок воно повертається швидше.
learn_how_known = Коли ти вже знаєш слово, то пишеш його по порядку, від першої букви, з усіма знаками над буквами.
learn_how_missed = Якщо не вгадаєш слова в будь-якій грі, натисни «Вивчити це слово», і воно з’явиться тут.

learn_new_word = Нове слово
learn_look_again = Спершу поглянь
learn_games_left =
    { $count ->
        [0] Останнє
       *[other] Ще { $count }
    }
learn_opening = Це означає «{ $meaning }».
learn_give_up_detail = Ти побачиш слово, і незабаром воно повернеться.
learn_back_today = Сьогодні воно повернеться ще раз.
learn_back_in =
    Воно повернеться { $days ->
        [0] ще сьогодні
        [1] завтра
        [one] через { $days } день
        [few] через { $days } дні
       *[many] через { $days } днів
    }.

learn_add =
    { $count ->
        [1] Вивчити це слово
        [one] Вивчити ці слова
        [few] Вивчити ці слова
       *[many] Вивчити ці слова
    }
learn_add_done = У «Навчанні»
learn_added =
    { $count ->
        [1] Це слово тепер у розділі «Навчання» в меню.
        [one] Ці слова тепер у розділі «Навчання» в меню.
        [few] Ці слова тепер у розділі «Навчання» в меню.
       *[many] Ці слова тепер у розділі «Навчання» в меню.
    }
