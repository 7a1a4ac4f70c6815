stats_own_record = Jouw statistieken
stats_record_of = Statistieken van { $name }
stats_empty = Nog geen spellen. Maak er een af, dan komen hier je score, reeksen en grafieken.
stats_restore = Reservekopie terugzetten

stats_score = Score
stats_games = Spellen
stats_won = Gewonnen
stats_streak = Huidige reeks
stats_best_streak = Beste reeks
stats_misses_per_game = Fouten per spel
stats_win_rate = Gewonnen
stats_result = Resultaat
stats_level = Niveau
stats_category = Categorie

stats_latest =
    { $games ->
        [one] Laatste spel: { $wins } gewonnen
       *[other] Laatste { $games } spellen: { $wins } gewonnen
    }
stats_latest_spoken = Van oud naar nieuw: { $results }
stats_latest_won = gewonnen
stats_latest_lost = verloren

stats_by_misses = Spellen per aantal fouten
stats_row_misses =
    { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }
stats_row_lost = Verloren
stats_by_level = Gewonnen per niveau
stats_by_category = Gewonnen per categorie
stats_wins_of_games = { $wins } van { $games }

stats_lost_words = Verloren woorden
stats_lost_none = Geen. Een woord dat je verliest, wacht hier tot je het wint.
stats_lost_help = Uit je laatste spellen. Win je een woord bij het oefenen, dan gaat het van de lijst.
stats_lost_more = Nog { $count }
stats_practise = Oefen deze woorden
stats_practise_language = Oefen deze woorden ({ $language })
