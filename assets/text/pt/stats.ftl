stats_own_record = Seu histórico
stats_record_of = Histórico de { $name }
stats_empty = Nenhuma partida ainda. Termine uma, e sua pontuação, suas séries e seus gráficos aparecem aqui.
stats_restore = Restaurar uma cópia
stats_score = Pontuação
stats_games = Partidas
stats_won = Vitórias
stats_streak = Série atual
stats_best_streak = Melhor série
stats_misses_per_game = Erros por partida
stats_win_rate = % de vitórias
stats_result = Resultado
stats_level = Nível
stats_category = Categoria
stats_latest =
    { $games ->
        [one] Em { $games } partida recente
       *[other] Últimas { $games } partidas
    }: { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
stats_latest_spoken = Da mais antiga à mais recente: { $results }
stats_latest_won = vitória
stats_latest_lost = derrota
stats_by_misses = Partidas por erros
stats_row_misses =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
stats_row_lost = Derrotas
stats_by_level = Vitórias por nível
stats_by_category = Vitórias por categoria
stats_wins_of_games = { $wins } de { $games }
stats_lost_words = Palavras que escaparam
stats_lost_none = Nenhuma. Quando uma palavra escapa, ela espera aqui até você acertar.
stats_lost_help = Das suas últimas partidas. Acerte uma palavra no treino, e ela sai da lista.
stats_lost_more = Mais { $count }
stats_practise = Treinar estas palavras
stats_practise_language = Treinar estas palavras em { $language }
