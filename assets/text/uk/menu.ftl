menu_misses_left =
    Ще { $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
menu_game_over =
    { $outcome ->
        [won] Слово вгадано. Ще одне?
       *[lost] Слово втекло. Ще одне?
    }

menu_daily_waiting = Нове слово вже чекає
menu_daily_begun = Закінчи слово дня
menu_daily_won = Сьогодні вгадано!
menu_daily_lost = На сьогодні все
menu_daily_streak =
    Серія: { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }
menu_journey_place = Далі: слово { $number } з { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } життя
        [few] { $count } життя
       *[many] { $count } життів
    }
menu_journey_best = Рекорд: { $words } з { $total } слів
menu_journey_won =
    Рекорд: фініш, { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    }
menu_learn_done = Усе повторено
menu_list_count =
    У тебе { $count ->
        [one] { $count } список
        [few] { $count } списки
       *[many] { $count } списків
    }
menu_list_place = { $number } з { $total }
menu_continue = Далі
menu_continue_list = Далі: { $name }

more_title = Ще
more_games = Інші ігри
more_yours = Налаштуй під себе
more_duel = Гра вдвох
more_duel_line = По черзі з другом загадуйте і вгадуйте слова.
more_solver = Комп’ютер вгадує
more_solver_line = Задумай слово. Чи вгадає його комп’ютер?
more_dots = Кульки
more_dots_line = Кидай кульки між кілочками й дивись, куди вони впадуть.
more_stats_line = Твої перемоги, серії та невгадані слова.
more_settings = Налаштування
more_settings_line = Зміни вигляд гри й те, як вона працює.
more_players = Гравці
more_players_line = Впиши своє ім’я або дай пограти комусь іншому.
more_backup = Резервна копія
more_backup_line = Збережи копію всього або перенеси все на новий пристрій.
