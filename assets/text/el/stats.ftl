stats_own_record = Οι επιδόσεις σου
stats_record_of = Επιδόσεις: { $name }
stats_empty = Κανένα παιχνίδι ακόμα. Τελείωσε ένα και θα δεις εδώ το σκορ, τα σερί και τα γραφήματά σου.
stats_restore = Επαναφορά αντιγράφου

stats_score = Σκορ
stats_games = Παιχνίδια
stats_won = Νίκες
stats_streak = Σερί τώρα
stats_best_streak = Ρεκόρ σερί
stats_misses_per_game = Λάθη ανά παιχνίδι
stats_win_rate = Ποσοστό νικών
stats_result = Αποτέλεσμα
stats_level = Επίπεδο
stats_category = Κατηγορία

stats_latest =
    { $games ->
        [one] { $games } τελευταίο παιχνίδι
       *[other] { $games } τελευταία παιχνίδια
    }: { $wins ->
        [one] { $wins } νίκη
       *[other] { $wins } νίκες
    }
stats_latest_spoken = Από το παλιότερο στο νεότερο: { $results }
stats_latest_won = νίκη
stats_latest_lost = ήττα

stats_by_misses = Παιχνίδια ανά αριθμό λαθών
stats_row_misses =
    { $count ->
        [one] { $count } λάθος
       *[other] { $count } λάθη
    }
stats_row_lost = Ήττες
stats_by_level = Νίκες ανά επίπεδο
stats_by_category = Νίκες ανά κατηγορία
stats_wins_of_games = { $wins } από { $games }

stats_lost_words = Λέξεις που έχασες
stats_lost_none = Καμία. Όποια λέξη χάνεις περιμένει εδώ μέχρι να τη βρεις.
stats_lost_help = Από τα πρόσφατα παιχνίδια σου. Βρες μια λέξη στην εξάσκηση και θα φύγει από εδώ.
stats_lost_more = { $count } ακόμα
stats_practise = Εξάσκηση σε αυτές
stats_practise_language = Εξάσκηση σε αυτές ({ $language })
