letters = Γράμματα
guess_the_word = Μάντεψε
your_guess = Η μαντεψιά σου
your_guess_placeholder = Γράμμα ή λέξη
send_guess = Στείλε
hint = Βοήθεια
give_up = Τα παρατάω
next_word = Επόμενη
sound = Ήχος και δόνηση
read_aloud = Διάβασε δυνατά το παιχνίδι

hint_price_clue =
    { $points ->
        [0] δωρεάν
        [one] −{ $points } πόντος
       *[other] −{ $points } πόντοι
    }
hint_price_letter =
    { $unit ->
        [life] −1 ζωή
       *[miss] 1 λάθος
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } π.
       *[other] , −{ $points } π.
    }
hint_price_none = τέλος
hint_gives_clue =
    { $points ->
        [0] Επόμενη βοήθεια: η περιγραφή, δωρεάν.
        [one] Επόμενη βοήθεια: η περιγραφή, για { $points } πόντο.
       *[other] Επόμενη βοήθεια: η περιγραφή, για { $points } πόντους.
    }
hint_gives_category =
    { $points ->
        [0] Επόμενη βοήθεια: η κατηγορία, δωρεάν.
        [one] Επόμενη βοήθεια: η κατηγορία, για { $points } πόντο.
       *[other] Επόμενη βοήθεια: η κατηγορία, για { $points } πόντους.
    }
hint_gives_letter =
    Επόμενη βοήθεια: ένα γράμμα, που κοστίζει { $unit ->
        [life] μία ζωή
       *[miss] ένα λάθος
    }{ $points ->
        [0] { "" }
        [one] { " " }και { $points } πόντο
       *[other] { " " }και { $points } πόντους
    }.

give_up_question = Παρατάς αυτή τη λέξη;
give_up_detail = Θα δεις τη λέξη και το παιχνίδι θα μετρήσει ως ήττα.
give_up_detail_daily = Θα δεις τη λέξη. Η μέρα θα μετρήσει ως ήττα και δεν θα μπορείς να την ξαναπαίξεις.
give_up_detail_uncounted = Η λέξη θα φανεί και δεν θα την κερδίσει κανείς.
give_up_yes = Ναι, την παρατάω
give_up_no = Συνεχίζω

standing_score = Σκορ { $score }
streak_so_far = Σερί { $wins }
misses_left =
    { $count ->
        [one] Μένει { $count } λάθος
       *[other] Μένουν { $count } λάθη
    }
lives_left =
    { $count ->
        [one] { $count } ζωή
       *[other] { $count } ζωές
    }
words_left =
    { $count ->
        [one] Μένει { $count } λέξη
       *[other] Μένουν { $count } λέξεις
    }
wrong_guesses_label = Λάθος μαντεψιές:
clue_loading = Έρχεται η περιγραφή…
clue_failed = Η περιγραφή δεν φόρτωσε.
clue_gone = Αυτή η λέξη δεν έχει περιγραφή.

opening_fresh = Διάλεξε ένα γράμμα.
opening_resumed = Συνέχισε από εκεί που έμεινες.
opening_spelling = Γράψε σωστά τη λέξη.
opening_evil = Ο Κατεργάρης δεν διάλεξε λέξη και ξεγλιστρά. Στρίμωξέ τον!
ending_won =
    { $stop ->
        [own] Κέρδισες! Η λέξη ήταν { $word }
       *[none] Κέρδισες! Η λέξη ήταν { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Παραλίγο! Η λέξη ήταν { $word }
       *[none] Παραλίγο! Η λέξη ήταν { $word }.
    }
ending_lost =
    { $stop ->
        [own] Έχασες. Η λέξη ήταν { $word }
       *[none] Έχασες. Η λέξη ήταν { $word }.
    }

reply_hit =
    { $times ->
        [1] Ναι, η λέξη έχει { $letter }.
        [2] Ναι, η λέξη έχει { $letter } δύο φορές.
       *[other] Ναι, η λέξη έχει { $letter } { $times } φορές.
    }
reply_miss = Η λέξη δεν έχει { $letter }.
reply_spelled = Ναι, { $letter }.
reply_misspelled = Δεν είναι η σειρά του { $letter }.
reply_right_word = Αυτή είναι!
reply_wrong_word = Δεν είναι { $word }.
reply_wrong_long_word = Δεν είναι αυτή η λέξη.
reply_category = Ο Κατεργάρης μαρτυρά την κατηγορία.
reply_clue = Ορίστε η περιγραφή.
reply_revealed =
    { $unit ->
        [life] Η βοήθεια δείχνει το { $letter } και κοστίζει μία ζωή.
       *[miss] Η βοήθεια δείχνει το { $letter } και κοστίζει ένα λάθος.
    }
reply_gave_up = Τα παράτησες.
reply_repeated_letter = Το έχεις ξαναπεί αυτό το γράμμα!
reply_repeated_word = Την έχεις ξαναπεί αυτή τη λέξη!
reply_not_a_letter = Αυτό δεν είναι γράμμα!
reply_foreign_letter = Το { $letter } δεν υπάρχει στα { $alphabet }. Άλλαξε πληκτρολόγιο ή πάτα τα γράμματα.
reply_not_a_word = Μια μαντεψιά θέλει 1 ως { $most } γράμματα και τίποτα άλλο. Δεν έχασες κάτι.
reply_no_hint_last_letter = Το τελευταίο γράμμα δεν έχει βοήθεια. Θα τα καταφέρεις!
reply_no_hint_last_miss =
    { $unit ->
        [life] Δεν έχει βοήθεια: θα κόστιζε την τελευταία σου ζωή.
       *[miss] Δεν έχει βοήθεια: θα κόστιζε το τελευταίο σου λάθος.
    }
reply_no_hints = Σε αυτό το παιχνίδι δεν έχει βοήθειες.
reply_over = Αυτό το παιχνίδι τελείωσε.

game_toolbar = Παιχνίδι
game_keys = Πληκτρολόγησε ένα γράμμα για να μαντέψεις
game_keys_off = Διάλεξε γράμμα με τα βελάκια
game_keys_help = Με το Tab πας στα κουμπιά, με το λατινικό ερωτηματικό ξανακούς το παιχνίδι, με το Escape κινείσαι στη σελίδα.
spoken_player = Παίζει: { $name }.
key_hit = { $letter }, υπάρχει στη λέξη
key_miss = { $letter }, δεν υπάρχει στη λέξη
key_not_next = { $letter }, δεν είναι η σειρά του
word_label =
    { $letters ->
        [one] { $letters } γράμμα: { $pattern }
       *[other] { $letters } γράμματα: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] κενό
       *[other] { $count } κενά
    }
spoken_space = διάστημα
spoken_hyphen = παύλα
spoken_full_stop = τελεία
spoken_comma = κόμμα
spoken_colon = άνω κάτω τελεία
spoken_exclamation_mark = θαυμαστικό
spoken_question_mark = ερωτηματικό
spoken_apostrophe = απόστροφος
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Θέση { $places }.
       *[other] Θέσεις { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } πόντος.
       *[other] { $points } πόντοι.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Κατηγορία: { $category }.
spoken_clue = Περιγραφή: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } γράμμα: { $pattern }.
       *[other] { $letters } γράμματα: { $pattern }.
    }
spoken_wrong_guesses = Λάθος μαντεψιές: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Μένει { $count } λέξη.
       *[other] Μένουν { $count } λέξεις.
    }
