menu_misses_left =
    Zapas: { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
menu_game_over =
    { $outcome ->
        [won] Słowo odgadnięte. Jeszcze jedno?
       *[lost] Słowo uciekło. Jeszcze jedno?
    }

menu_daily_waiting = Dzisiejsze słowo czeka
menu_daily_begun = Dokończ dzisiejsze słowo
menu_daily_won = Dziś odgadnięte!
menu_daily_lost = Na dziś koniec
menu_daily_streak =
    Seria: { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
menu_journey_place = Dalej: słowo { $number } z { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } życie
        [few] { $count } życia
       *[many] { $count } żyć
    }
menu_journey_best = Rekord: { $words } z { $total } słów
menu_journey_won =
    Rekord: meta i { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    }
menu_learn_done = Nie ma nic do powtórki
menu_list_count =
    Masz { $count ->
        [one] { $count } listę
        [few] { $count } listy
       *[many] { $count } list
    }
menu_list_place = { $number } z { $total }
menu_continue = Wznów
menu_continue_list = Wznów: { $name }

more_title = Więcej
more_games = Inne zabawy
more_yours = Po twojemu
more_duel = Gra we dwoje
more_duel_line = Na zmianę ukrywajcie i zgadujcie słowa.
more_solver = Komputer zgaduje
more_solver_line = Pomyśl o jakimś słowie. Czy komputer je odgadnie?
more_dots = Kulki
more_dots_line = Wrzucaj kulki między kołki i patrz, gdzie spadną.
more_stats_line = Twoje wygrane, serie i nieodgadnięte słowa.
more_settings = Ustawienia
more_settings_line = Zmień wygląd i działanie gry.
more_players = Gracze
more_players_line = Wpisz swoje imię albo daj zagrać komuś innemu.
more_backup = Kopia zapasowa
more_backup_line = Zachowaj wszystko albo przenieś na nowe urządzenie.
