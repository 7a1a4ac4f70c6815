menu_misses_left =
    { $count ->
        [one] Reste { $count } erreur
       *[other] Reste { $count } erreurs
    }
menu_game_over =
    { $outcome ->
        [won] Tu as trouvé le mot. Un autre ?
       *[lost] Le mot t’a échappé. Un autre ?
    }

menu_daily_waiting = Le mot du jour t’attend
menu_daily_begun = Finis le mot du jour
menu_daily_won = Trouvé aujourd’hui !
menu_daily_lost = Fini pour aujourd’hui
menu_daily_streak = Série : { $count } j
menu_journey_place = Continue : mot { $number } sur { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } vie
       *[other] { $count } vies
    }
menu_journey_best =
    { $words ->
        [one] Record : { $words } mot sur { $total }
       *[other] Record : { $words } mots sur { $total }
    }
menu_journey_won =
    { $lives ->
        [one] Record : gagné, { $lives } vie
       *[other] Record : gagné, { $lives } vies
    }
menu_learn_done = Rien à réviser
menu_list_count =
    { $count ->
        [one] Tu as { $count } liste
       *[other] Tu as { $count } listes
    }
menu_list_place = { $number } sur { $total }
menu_continue = Continuer
menu_continue_list = Continuer { $name }

more_title = Plus
more_games = D’autres façons de jouer
more_yours = À ta façon
more_duel = Deux joueurs
more_duel_line = À tour de rôle, cachez un mot et devinez-le.
more_solver = L’ordi devine
more_solver_line = Pense à un mot. L’ordi va-t-il le trouver ?
more_dots = Billes
more_dots_line = Lâche des billes entre les clous et vois où elles vont.
more_stats_line = Tes victoires, tes séries et tes mots ratés.
more_settings = Réglages
more_settings_line = Change l’allure et les options du jeu.
more_players = Joueurs
more_players_line = Ajoute ton nom, ou laisse jouer quelqu’un d’autre.
more_backup = Sauvegarde
more_backup_line = Garde une copie de tout, ou change d’appareil.
