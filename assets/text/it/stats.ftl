stats_own_record = Le tue statistiche
stats_record_of = Statistiche di { $name }
stats_empty = Ancora nessuna partita. Finiscine una e qui vedrai punti, serie e grafici.
stats_restore = Ripristina un salvataggio

stats_score = Punteggio
stats_games = Partite
stats_won = Vinte
stats_streak = Serie attuale
stats_best_streak = Serie record
stats_misses_per_game = Errori a partita
stats_win_rate = Vittorie
stats_result = Risultato
stats_level = Livello
stats_category = Categoria

stats_latest =
    { $games ->
        [one] Vittorie: { $wins } su { $games } partita
       *[other] Vittorie nelle ultime { $games } partite: { $wins }
    }
stats_latest_spoken = Dalla più vecchia alla più recente: { $results }
stats_latest_won = vinta
stats_latest_lost = persa

stats_by_misses = Partite per numero di errori
stats_row_misses =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
stats_row_lost = Perse
stats_by_level = Vittorie per livello
stats_by_category = Vittorie per categoria
stats_wins_of_games = { $wins } su { $games }

stats_lost_words = Parole sbagliate
stats_lost_none = Nessuna. Una parola che sbagli ti aspetta qui finché non la indovini.
stats_lost_help = Dalle tue ultime partite. Indovina una parola in allenamento e sparirà dalla lista.
stats_lost_more = Ancora { $count }
stats_practise = Allenati con queste parole
stats_practise_language = Allenati con queste parole ({ $language })
