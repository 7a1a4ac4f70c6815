menu_misses_left =
    { $count ->
        [one] Queda { $count } fallo
       *[other] Quedan { $count } fallos
    }
menu_game_over =
    { $outcome ->
        [won] Acertaste la última. ¿Otra?
       *[lost] La última se escapó. ¿Otra?
    }

menu_daily_waiting = La de hoy te espera
menu_daily_begun = Termina la de hoy
menu_daily_won = ¡Hoy has acertado!
menu_daily_lost = Por hoy, ya está
menu_daily_streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
menu_journey_place = Sigue: palabra { $number } de { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } vida
       *[other] { $count } vidas
    }
menu_journey_best = Récord: { $words } de { $total } palabras
menu_journey_won =
    { $lives ->
        [one] Récord: meta con { $lives } vida
       *[other] Récord: meta con { $lives } vidas
    }
menu_learn_done = Nada que repasar
menu_list_count =
    { $count ->
        [one] Tienes { $count } lista
       *[other] Tienes { $count } listas
    }
menu_list_place = { $number } de { $total }
menu_continue = Seguir
menu_continue_list = Seguir con { $name }

more_title = Más
more_games = Más formas de jugar
more_yours = A tu gusto
more_duel = Dos jugadores
more_duel_line = Por turnos, uno esconde una palabra y otro la adivina.
more_solver = El ordenador adivina
more_solver_line = Piensa una palabra. ¿La descubrirá?
more_dots = Bolitas
more_dots_line = Suelta bolitas entre clavos y mira dónde caen.
more_stats_line = Tus victorias, tus rachas y las palabras que fallaste.
more_settings = Ajustes
more_settings_line = Cambia cómo se ve y funciona el juego.
more_players = Jugadores
more_players_line = Pon tu nombre o deja jugar a otra persona.
more_backup = Copia de seguridad
more_backup_line = Guarda una copia de todo o pásalo a otro dispositivo.
