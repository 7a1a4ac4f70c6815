menu_misses_left =
    Ещё { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[many] { $count } промахов
    }
menu_game_over =
    { $outcome ->
        [won] Слово угадано. Ещё одно?
       *[lost] Слово ускользнуло. Ещё одно?
    }
menu_daily_waiting = Новое слово уже ждёт
menu_daily_begun = Доиграй слово дня
menu_daily_won = Сегодня угадано!
menu_daily_lost = На сегодня всё
menu_daily_streak =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд
menu_journey_place = Дальше: слово { $number } из { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } жизнь
        [few] { $count } жизни
       *[many] { $count } жизней
    }
menu_journey_best =
    Рекорд: { $words } из { $total ->
        [one] { $total } слова
        [few] { $total } слов
       *[many] { $total } слов
    }
menu_journey_won =
    Рекорд: победа, { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }
menu_learn_done = Повторять пока нечего
menu_list_count =
    У тебя { $count ->
        [one] { $count } список
        [few] { $count } списка
       *[many] { $count } списков
    }
menu_list_place = { $number } из { $total }
menu_continue = Продолжить
menu_continue_list = Продолжить: { $name }
more_title = Ещё
more_games = Другие игры
more_yours = Настрой под себя
more_duel = Игра вдвоём
more_duel_line = Загадывайте и угадывайте слова с другом по очереди.
more_solver = Угадывает компьютер
more_solver_line = Задумай слово. Угадает ли его компьютер?
more_dots = Шарики
more_dots_line = Бросай шарики на колышки и смотри, куда они упадут.
more_stats_line = Твои победы, серии и неугаданные слова.
more_settings = Настройки
more_settings_line = Выбери, как игра выглядит и работает.
more_players = Игроки
more_players_line = Впиши своё имя или дай поиграть другому.
more_backup = Резервная копия
more_backup_line = Сохрани всё в файл или перенеси на новое устройство.
