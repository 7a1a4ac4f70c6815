menu_misses_left =
    { $count ->
        [one] Resta { $count } erro
       *[other] Restam { $count } erros
    }
menu_game_over =
    { $outcome ->
        [won] Você acertou a última. Mais uma?
       *[lost] A última escapou. Mais uma?
    }
menu_daily_waiting = A de hoje espera você
menu_daily_begun = Termine a de hoje
menu_daily_won = Hoje você acertou!
menu_daily_lost = Por hoje é só
menu_daily_streak =
    { $count ->
        [one] Série de { $count } dia
       *[other] Série de { $count } dias
    }
menu_journey_place = Siga: palavra { $number } de { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } vida
       *[other] { $count } vidas
    }
menu_journey_best = Recorde: { $words } de { $total } palavras
menu_journey_won =
    { $lives ->
        [one] Recorde: sobrou { $lives } vida
       *[other] Recorde: sobraram { $lives } vidas
    }
menu_learn_done = Nada para revisar
menu_list_count =
    { $count ->
        [one] Você tem { $count } lista
       *[other] Você tem { $count } listas
    }
menu_list_place = { $number } de { $total }
menu_continue = Continuar
menu_continue_list = Continuar { $name }
more_title = Mais
more_games = Mais jeitos de jogar
more_yours = Deixe com a sua cara
more_duel = Dois jogadores
more_duel_line = Um esconde a palavra, o outro adivinha. Depois, troquem.
more_solver = O computador adivinha
more_solver_line = Pense em uma palavra. Será que ele descobre?
more_dots = Bolinhas
more_dots_line = Solte bolinhas entre os pinos e veja onde caem.
more_stats_line = Suas vitórias, suas séries e as palavras que você errou.
more_settings = Ajustes
more_settings_line = Mude o visual e o funcionamento do jogo.
more_players = Jogadores
more_players_line = Coloque seu nome ou passe a vez para alguém.
more_backup = Cópia de segurança
more_backup_line = Guarde uma cópia de tudo ou leve para outro aparelho.
