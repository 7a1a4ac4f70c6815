menu_misses_left =
    { $count ->
        [one] { $count } fout over
       *[other] { $count } fouten over
    }
menu_game_over =
    { $outcome ->
        [won] Woord geraden. Nog eentje?
       *[lost] Dat woord ontsnapte. Nog eentje?
    }

menu_daily_waiting = Je dagwoord staat klaar
menu_daily_begun = Maak je dagwoord af
menu_daily_won = Vandaag geraden!
menu_daily_lost = Klaar voor vandaag
menu_daily_streak =
    { $count ->
        [one] { $count } dag op rij
       *[other] { $count } dagen op rij
    }
menu_journey_place = Verder: woord { $number } van { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } leven
       *[other] { $count } levens
    }
menu_journey_best = Record: { $words } van { $total } woorden
menu_journey_won =
    { $lives ->
        [one] Record: { $lives } leven over
       *[other] Record: { $lives } levens over
    }
menu_learn_done = Niets te herhalen
menu_list_count =
    { $count ->
        [one] Je hebt { $count } lijst
       *[other] Je hebt { $count } lijsten
    }
menu_list_place = { $number } van { $total }
menu_continue = Verder
menu_continue_list = Verder met { $name }

more_title = Meer
more_games = Meer manieren om te spelen
more_yours = Op jouw manier
more_duel = Twee spelers
more_duel_line = Verstop en raad om de beurt een woord.
more_solver = Computer raadt
more_solver_line = Bedenk een woord. Kan de computer het vinden?
more_dots = Knikkers
more_dots_line = Laat knikkers langs spijkers vallen en kijk waar ze landen.
more_stats_line = Wat je won, je reeksen en de woorden die je miste.
more_settings = Instellingen
more_settings_line = Kies hoe het spel eruitziet en werkt.
more_players = Spelers
more_players_line = Vul je naam in, of laat een ander spelen.
more_backup = Reservekopie
more_backup_line = Bewaar een kopie van alles, of zet het op een nieuw apparaat.
