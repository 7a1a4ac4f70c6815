daily_word = Λέξη της ημέρας
daily_title = Ημέρα #{ $number }
daily_title_in = Ημέρα #{ $number } · { $language }
todays_word = Σημερινή λέξη
calendar = Ημερολόγιο
daily_loading = Φορτώνει η λέξη…
daily_failed = Οι λέξεις της ημέρας δεν φόρτωσαν.
daily_opening = Η σημερινή λέξη είναι ίδια για όλους. Έχεις μία ευκαιρία.
daily_opening_late = Λέξη από { $date }. Η μέρα της πέρασε, άρα δεν μετρά στο σερί σου.
daily_share_line =
    Κρεμάλα #{ $number } { $marks } { $outcome ->
        [won] Νίκη
       *[lost] Ήττα
    } με { $misses ->
        [one] { $misses } λάθος
       *[other] { $misses } λάθη
    } και { $hints ->
        [one] { $hints } βοήθεια
       *[other] { $hints } βοήθειες
    } { $link }

strip_streak = Σερί { $days }
strip_next_in = Νέα σε { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Σερί ημερών
best_daily_streak = Ρεκόρ σερί ημερών
days_played = Μέρες που έπαιξες

daily_not_a_date = Αυτή η διεύθυνση δεν έχει σωστή ημερομηνία. Η διεύθυνση μιας μέρας τελειώνει κάπως έτσι: 2026-12-01.
daily_not_started = Η λέξη της ημέρας δεν ξεκίνησε ακόμα. Πρώτη μέρα: { $first }. Το ρολόι της συσκευής λέει ότι σήμερα είναι { $today }.
daily_future = { $date }: αυτή η μέρα δεν ήρθε ακόμα, άρα η λέξη της δεν παίζεται.
daily_too_early = Δεν υπάρχει λέξη για { $date }. Η πρώτη μέρα ήταν { $first }.
daily_already_played =
    { $result ->
        [won] { $date }: έπαιξες και κέρδισες. Η λέξη ήταν { $word }.
        [won-late] { $date }: έπαιξες άλλη μέρα και κέρδισες. Η λέξη ήταν { $word }.
        [lost-late] { $date }: έπαιξες άλλη μέρα και έχασες. Η λέξη ήταν { $word }.
       *[lost] { $date }: έπαιξες και έχασες. Η λέξη ήταν { $word }.
    }
play_free_game = Παίξε ελεύθερο παιχνίδι
play_on = Παίξε κι άλλο
