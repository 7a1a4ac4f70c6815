learn_title = Μαθαίνω
learn_course = Λέξεις για να μάθεις
learn_clues = Περιγραφές
learn_missed_course = { $language }, λέξεις που έχασες
learn_loading = Φορτώνουν οι λέξεις…
learn_failed = Οι λέξεις δεν φόρτωσαν.

learn_today = Σήμερα: { $words }
learn_to_review =
    { $count ->
        [one] { $count } λέξη για επανάληψη
       *[other] { $count } λέξεις για επανάληψη
    }
learn_new_words =
    { $count ->
        [one] { $count } νέα λέξη
       *[other] { $count } νέες λέξεις
    }
learn_to_repeat =
    { $count ->
        [one] { $count } δεύτερη προσπάθεια
       *[other] { $count } δεύτερες προσπάθειες
    }
learn_reviewed =
    { $count ->
        [one] { $count } επανάληψη
       *[other] { $count } επαναλήψεις
    }
learn_minutes =
    { $count ->
        [one] Περίπου ένα λεπτό.
       *[other] Περίπου { $count } λεπτά.
    }
learn_waiting =
    { $count ->
        [one] { $count } ακόμα μπορεί να περιμένει για άλλη μέρα.
       *[other] { $count } ακόμα μπορούν να περιμένουν τις επόμενες μέρες.
    }
learn_start = Ξεκίνα το μάθημα
learn_done = Τέλος για σήμερα!
learn_done_detail = Έκανες { $words }.
learn_nothing_due = Σήμερα δεν έχεις επανάληψη
learn_tomorrow =
    { $count ->
        [0] Αύριο δεν ξανάρχεται καμία λέξη.
        [one] Αύριο ξανάρχεται { $count } λέξη.
       *[other] Αύριο ξανάρχονται { $count } λέξεις.
    }
learn_more = Μάθε λίγες ακόμα
learn_review_more = Λίγη επανάληψη ακόμα
learn_also_due = Σε περιμένουν και:
learn_other_course = { $name }: { $count }
learn_see_progress = Δες την πρόοδό σου

learn_progress = Η πρόοδός σου
learn_new = Νέες
learn_learning = Μαθαίνεις
learn_known = Ξέρεις
learn_week = Επαναλήψεις τις επόμενες επτά μέρες
learn_week_today = Σήμερα
learn_words = Οι λέξεις σου ({ $count })
learn_more_words = Δείξε κι άλλες
learn_word_state =
    { $days ->
        [0] { $stage }, επανάληψη τώρα
        [1] { $stage }, επανάληψη αύριο
       *[other] { $stage }, επανάληψη σε { $days } μέρες
    }
learn_remove = Αφαίρεση
learn_remove_word = Αφαίρεση: { $word }
learn_remove_question = Να αφαιρεθεί η λέξη «{ $word }»;
learn_remove_detail = Δεν θα ξανάρθει για επανάληψη.
learn_remove_yes = Ναι, αφαίρεσέ τη

learn_how = Πώς λειτουργεί
learn_how_new = Βλέπεις κάθε νέα λέξη και μετά τη βρίσκεις από τη σημασία της.
learn_how_back = Ξανάρχεται την άλλη μέρα. Κάθε φορά που τη θυμάσαι, αργεί πιο πολύ να γυρίσει. Τα λάθη και οι βοήθειες τη φέρνουν πιο νωρίς.
learn_how_known = Όταν πια ξέρεις μια λέξη, τη γράφεις από το πρώτο της γράμμα, μαζί με τους τόνους.
learn_how_missed = Όταν χάνεις μια λέξη σε οποιοδήποτε παιχνίδι, πάτα «Μάθε τη λέξη» για να μπει εδώ.

learn_new_word = Νέα λέξη
learn_look_again = Κοίτα πρώτα
learn_games_left =
    { $count ->
        [0] Τελευταία
       *[other] { $count } ακόμα
    }
learn_opening = Σημαίνει «{ $meaning }».
learn_give_up_detail = Θα δεις τη λέξη, και θα ξανάρθει σύντομα.
learn_back_today = Θα έρθει άλλη μία φορά σήμερα.
learn_back_in =
    { $days ->
        [0] Ξανάρχεται σήμερα.
        [1] Ξανάρχεται αύριο.
       *[other] Ξανάρχεται σε { $days } μέρες.
    }

learn_add =
    { $count ->
        [one] Μάθε τη λέξη
       *[other] Μάθε τις λέξεις
    }
learn_add_done = Στο «Μαθαίνω»
learn_added =
    { $count ->
        [one] Η λέξη είναι στο «Μαθαίνω», στο μενού.
       *[other] Οι λέξεις είναι στο «Μαθαίνω», στο μενού.
    }
