stats_own_record = Deine Statistik
stats_record_of = Statistik von { $name }
stats_empty = Noch keine Spiele. Spiel eins zu Ende, dann stehen hier deine Punkte, Serien und Schaubilder.
stats_restore = Sicherung zurückholen

stats_score = Punkte
stats_games = Spiele
stats_won = Siege
stats_streak = Aktuelle Serie
stats_best_streak = Beste Serie
stats_misses_per_game = Fehler pro Spiel
stats_win_rate = Gewonnen
stats_result = Ergebnis
stats_level = Stufe
stats_category = Thema

stats_latest =
    { $games ->
        [one] Letztes Spiel: { $wins } gewonnen
       *[other] Letzte { $games } Spiele: { $wins } gewonnen
    }
stats_latest_spoken = Vom ältesten zum neuesten: { $results }
stats_latest_won = gewonnen
stats_latest_lost = verloren

stats_by_misses = Spiele nach Fehlern
stats_row_misses = { $count } Fehler
stats_row_lost = Verloren
stats_by_level = Siege nach Stufe
stats_by_category = Siege nach Thema
stats_wins_of_games = { $wins } von { $games }

stats_lost_words = Verlorene Wörter
stats_lost_none = Keine. Ein Wort, das du nicht schaffst, wartet hier, bis du es errätst.
stats_lost_help = Aus deinen letzten Spielen. Errätst du ein Wort beim Üben, verschwindet es von hier.
stats_lost_more = { $count } mehr
stats_practise = Diese Wörter üben
stats_practise_language = Diese Wörter üben ({ $language })
