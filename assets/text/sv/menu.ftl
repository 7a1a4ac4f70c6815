menu_misses_left =
    { $count ->
        [one] { $count } miss kvar
       *[other] { $count } missar kvar
    }
menu_game_over =
    { $outcome ->
        [won] Du klarade ordet. Ett till?
       *[lost] Ordet slank undan. Ett till?
    }

menu_daily_waiting = Dagens ord väntar
menu_daily_begun = Gör klart dagens ord
menu_daily_won = Löst i dag!
menu_daily_lost = Klart för i dag
menu_daily_streak =
    { $count ->
        [one] { $count } dag i rad
       *[other] { $count } dagar i rad
    }
menu_journey_place = Fortsätt: ord { $number } av { $total }
menu_journey_lives = { $count } liv
menu_journey_best = Rekord: { $words } av { $total } ord
menu_journey_won = Rekord: i mål med { $lives } liv
menu_learn_done = Inget att repetera
menu_list_count =
    { $count ->
        [one] Du har { $count } lista
       *[other] Du har { $count } listor
    }
menu_list_place = { $number } av { $total }
menu_continue = Fortsätt
menu_continue_list = Fortsätt med { $name }

more_title = Mer
more_games = Fler sätt att spela
more_yours = Gör det till ditt
more_duel = Två spelare
more_duel_line = Turas om med en kompis att gömma och gissa ord.
more_solver = Datorn gissar
more_solver_line = Tänk på ett ord. Kan datorn lista ut det?
more_dots = Kulspel
more_dots_line = Släpp kulor mellan spikar och se var de hamnar.
more_stats_line = Dina vinster, dina sviter och orden du missat.
more_settings = Inställningar
more_settings_line = Ändra hur spelet ser ut och fungerar.
more_players = Spelare
more_players_line = Skriv ditt namn, eller låt någon annan spela.
more_backup = Säkerhetskopia
more_backup_line = Spara en kopia av allt, eller flytta det till en ny enhet.
