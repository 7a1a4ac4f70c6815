menu_misses_left = Noch { $count } Fehler
menu_game_over =
    { $outcome ->
        [won] Wort erraten. Noch eins?
       *[lost] Das Wort ist entwischt. Noch eins?
    }

menu_daily_waiting = Das heutige Wort wartet
menu_daily_begun = Rate das Wort zu Ende
menu_daily_won = Heute gelöst!
menu_daily_lost = Fertig für heute
menu_daily_streak = { $count }-Tage-Serie
menu_journey_place = Weiter: Wort { $number } von { $total }
menu_journey_lives = { $count } Leben
menu_journey_best = Rekord: { $words } von { $total } Wörtern
menu_journey_won = Rekord: Sieg mit { $lives } Leben
menu_learn_done = Nichts zu wiederholen
menu_list_count =
    { $count ->
        [one] Du hast { $count } Liste
       *[other] Du hast { $count } Listen
    }
menu_list_place = { $number } von { $total }
menu_continue = Weiter
menu_continue_list = Weiter mit { $name }

more_title = Mehr
more_games = Noch mehr Spiele
more_yours = Ganz wie du willst
more_duel = Zu zweit
more_duel_line = Versteckt und ratet abwechselnd ein Wort.
more_solver = Computer rät
more_solver_line = Denk an ein Wort. Findet es der Computer?
more_dots = Murmeln
more_dots_line = Murmeln fallen zwischen Nägeln. Wo landen sie?
more_stats_line = Deine Siege, Serien und verlorenen Wörter.
more_settings = Einstellungen
more_settings_line = Ändere, wie das Spiel aussieht und läuft.
more_players = Spieler
more_players_line = Trag deinen Namen ein oder lass andere spielen.
more_backup = Sicherung
more_backup_line = Sichere alles oder zieh auf ein neues Gerät um.
