details_failed = Τα υπόλοιπα δεν φόρτωσαν.
review = Ανάλυση
challenge = Πρόκληση
new_scenes = Νέες σκηνές
new_scenes_chosen = Κάθε λέξη φέρνει τώρα νέα σκηνή. Αυτό το αλλάζεις στο «Νέο παιχνίδι».
result_new_badges =
    { $count ->
        [1] Σήμα: { $name }
       *[other] { $count } νέα σήματα
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } από { $letters }

result_level =
    { $level ->
        [easy] εύκολη λέξη
        [medium] μέτρια λέξη
       *[hard] δύσκολη λέξη
    }
result_evil_host = Κατεργάρης
result_spare_misses = λάθη που έμειναν
result_hints =
    { $count ->
        [one] βοήθεια
       *[other] βοήθειες
    }
result_points =
    { $points ->
        [one] πόντος
       *[other] πόντοι
    }
result_misses =
    { $count ->
        [one] λάθος
       *[other] λάθη
    }
result_letters_found = σωστά γράμματα
result_streak = σερί
result_daily_streak = σερί ημερών
result_best_streak = ρεκόρ σερί
result_streak_to_beat = ρεκόρ σερί
result_slip_place = στη θέση { $place }
