stats_own_record = Tu historial
stats_record_of = Historial de { $name }
stats_empty = Aún no hay partidas. Termina una y aquí verás tus puntos, rachas y gráficos.
stats_restore = Restaurar una copia

stats_score = Puntos
stats_games = Partidas
stats_won = Ganadas
stats_streak = Racha actual
stats_best_streak = Mejor racha
stats_misses_per_game = Fallos por partida
stats_win_rate = Victorias
stats_result = Resultado
stats_level = Nivel
stats_category = Categoría

stats_latest =
    { $games ->
        [one] Victorias en la última partida: { $wins } de { $games }
       *[other] Victorias en las últimas { $games } partidas: { $wins }
    }
stats_latest_spoken = De la más antigua a la más reciente: { $results }
stats_latest_won = ganada
stats_latest_lost = perdida

stats_by_misses = Partidas según los fallos
stats_row_misses =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
stats_row_lost = Perdidas
stats_by_level = Victorias por nivel
stats_by_category = Victorias por categoría
stats_wins_of_games = { $wins } de { $games }

stats_lost_words = Palabras falladas
stats_lost_none = Ninguna. Si fallas una palabra, te espera aquí hasta que la aciertes.
stats_lost_help = Son de tus últimas partidas. Acierta una al practicar y saldrá de la lista.
stats_lost_more = { $count } más
stats_practise = Practicar estas palabras
stats_practise_language = Practicar estas palabras ({ $language })
