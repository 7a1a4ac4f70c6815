learn_title = Учёба
learn_course = Какие слова учить
learn_clues = Описания
learn_missed_course = { $language }: неугаданные слова
learn_loading = Загружаем слова…
learn_failed = Слова не загрузились.
learn_today = Сегодня: { $words }
learn_to_review =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } на повторение
learn_new_words =
    { $count ->
        [one] { $count } новое слово
        [few] { $count } новых слова
       *[many] { $count } новых слов
    }
learn_to_repeat =
    { $count ->
        [one] { $count } вторая попытка
        [few] { $count } вторые попытки
       *[many] { $count } вторых попыток
    }
learn_reviewed =
    { $count ->
        [one] { $count } повторение
        [few] { $count } повторения
       *[many] { $count } повторений
    }
learn_minutes =
    { $count ->
        [1] Около минуты.
        [one] Около { $count } минуты.
        [few] Около { $count } минут.
       *[many] Около { $count } минут.
    }
learn_waiting =
    Ещё { $count ->
        [one] { $count } слово подождёт
        [few] { $count } слова подождут
       *[many] { $count } слов подождут
    } до другого дня.
learn_start = Начать учить
learn_done = На сегодня всё!
learn_done_detail = Позади { $words }.
learn_nothing_due = Сегодня повторять нечего
learn_tomorrow =
    { $count ->
        [0] Завтра повторять нечего.
        [one] Завтра вернётся { $count } слово.
        [few] Завтра вернутся { $count } слова.
       *[many] Завтра вернутся { $count } слов.
    }
learn_more = Выучить ещё
learn_review_more = Повторить ещё
learn_also_due = Тоже пора повторить:
learn_other_course = { $name }: { $count }
learn_see_progress = Посмотреть успехи
learn_progress = Твои успехи
learn_new = Новые
learn_learning = Учу
learn_known = Знаю
learn_week = Повторения на неделю вперёд
learn_week_today = Сегодня
learn_words = Твои слова ({ $count })
learn_more_words = Показать ещё
learn_word_state =
    { $stage }, повторить { $days ->
        [0] сейчас
        [1] завтра
        [one] через { $days } день
        [few] через { $days } дня
       *[many] через { $days } дней
    }
learn_remove = Убрать
learn_remove_word = Убрать слово { $word }
learn_remove_question = Убрать слово «{ $word }»?
learn_remove_detail = Оно больше не вернётся на повторение.
learn_remove_yes = Да, убрать
learn_how = Как это работает
learn_how_new = Сначала ты видишь новое слово, а потом угадываешь его по значению.
learn_how_back = Назавтра оно возвращается. Каждый раз, когда ты его вспоминаешь, перерыв растёт. После промахов и подсказок оно вернётся раньше.
learn_how_known = Выученное слово ты пишешь по порядку, с первой буквы и со всеми знаками над буквами.
learn_how_missed = Если слово не далось в любой игре, нажми «Выучить слово», и оно появится здесь.
learn_new_word = Новое слово
learn_look_again = Сначала взгляни
learn_games_left =
    { $count ->
        [0] Последнее
       *[other] Ещё { $count }
    }
learn_opening = Это значит «{ $meaning }».
learn_give_up_detail = Ты увидишь слово, и скоро оно вернётся.
learn_back_today = Сегодня оно вернётся ещё раз.
learn_back_in =
    { $days ->
        [0] Сегодня его нужно повторить снова.
        [1] Оно вернётся завтра.
        [one] Оно вернётся через { $days } день.
        [few] Оно вернётся через { $days } дня.
       *[many] Оно вернётся через { $days } дней.
    }
learn_add =
    { $count ->
        [1] Выучить слово
        [one] Выучить слова
        [few] Выучить слова
       *[many] Выучить слова
    }
learn_add_done = В «Учёбе»
learn_added =
    { $count ->
        [1] Это слово ждёт в меню, в разделе «Учёба».
        [one] Эти слова ждут в меню, в разделе «Учёба».
        [few] Эти слова ждут в меню, в разделе «Учёба».
       *[many] Эти слова ждут в меню, в разделе «Учёба».
    }
