menu_misses_left =
    { $count ->
        [one] Ancora { $count } errore
       *[other] Ancora { $count } errori
    }
menu_game_over =
    { $outcome ->
        [won] Parola trovata. Un’altra?
       *[lost] Ti è sfuggita. Un’altra?
    }

menu_daily_waiting = La parola ti aspetta
menu_daily_begun = Finisci la parola di oggi
menu_daily_won = Oggi l’hai trovata!
menu_daily_lost = Per oggi è tutto
menu_daily_streak = Serie di { $count }
menu_journey_place = Riprendi: parola { $number } di { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } vita
       *[other] { $count } vite
    }
menu_journey_best = Record: { $words } su { $total } parole
menu_journey_won =
    { $lives ->
        [one] Record: vinto con { $lives } vita
       *[other] Record: vinto con { $lives } vite
    }
menu_learn_done = Niente da ripassare
menu_list_count =
    { $count ->
        [one] Hai { $count } lista
       *[other] Hai { $count } liste
    }
menu_list_place = { $number } di { $total }
menu_continue = Continua
menu_continue_list = Continua { $name }

more_title = Altro
more_games = Altri modi di giocare
more_yours = A modo tuo
more_duel = Due giocatori
more_duel_line = A turno con un amico: uno nasconde, l’altro indovina.
more_solver = Tocca al computer
more_solver_line = Pensa una parola. Il computer la troverà?
more_dots = Palline
more_dots_line = Lancia le palline tra i pioli e guarda dove finiscono.
more_stats_line = Le tue vittorie, le serie e le parole sbagliate.
more_settings = Impostazioni
more_settings_line = Cambia l’aspetto del gioco e come funziona.
more_players = Giocatori
more_players_line = Scrivi il tuo nome o fai giocare qualcun altro.
more_backup = Salvataggio
more_backup_line = Tieni una copia di tutto o portala su un altro dispositivo.
