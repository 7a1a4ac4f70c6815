solver_title = Μαντεύει ο υπολογιστής
knowledge_loading = Ο υπολογιστής διαβάζει το λεξικό του…
knowledge_failed = Οι λέξεις του υπολογιστή δεν φόρτωσαν.

solver_invitation =
    Σκέψου μια αγγλική λέξη και κράτα τη μυστική. { $misses ->
        [1] Θα σε ρωτάω γράμματα, και κερδίζεις αν κάνω ένα λάθος.
       *[other] Θα σε ρωτάω γράμματα, και κερδίζεις αν κάνω { $misses } λάθη.
    }
solver_ask_length = Πόσα γράμματα έχει;
solver_length =
    { $letters ->
        [one] { $letters } γράμμα
       *[other] { $letters } γράμματα
    }

solver_question = Έχει { $letter };
solver_how_to_answer = Πάτα κάθε θέση όπου υπάρχει { $letter } και μετά «Έτοιμο».
solver_nothing_marked = Πάτα πρώτα εκεί που είναι το { $letter }, ή πες «Όχι».
solver_no = Όχι
solver_done = Έτοιμο
solver_undo = Αναίρεση
solver_new_word = Νέα λέξη
solver_word_question = Μήπως η λέξη σου είναι { $word };
solver_word_help = Αν δεν είναι, μετρά ως δικό μου λάθος.
solver_yes = Ναι
solver_leave_question = Να αρχίσουμε νέα λέξη;
solver_leave_detail = Οι απαντήσεις σου για αυτή τη λέξη θα χαθούν.
solver_leave = Ναι, νέα λέξη
solver_stay = Συνεχίζω

solver_places = Θέσεις
solver_place = Γράμμα { $place }
solver_place_found = Το γράμμα { $place } είναι { $letter }
solver_spoken_word = Η λέξη: { $pattern }.

solver_won =
    { $misses ->
        [0] Τη βρήκα, χωρίς λάθος!
        [one] Τη βρήκα, με { $misses } λάθος!
       *[other] Τη βρήκα, με { $misses } λάθη!
    }
solver_lost = Κέρδισες! Ποια ήταν η λέξη σου;
solver_your_word = Η λέξη σου
solver_check = Έλεγχος
solver_wrong_length =
    { $typed ->
        [one] Αυτή έχει { $typed } γράμμα, αλλά η λέξη σου είχε { $expected }.
       *[other] Αυτή έχει { $typed } γράμματα, αλλά η λέξη σου είχε { $expected }.
    }
solver_not_a_word = Γράψε μία λέξη, μόνο με αγγλικά γράμματα, από το A ως το Z.
solver_no_slips = Όλες οι απαντήσεις ταίριαζαν. Με νίκησες με το σπαθί σου!
solver_slips =
    { $count ->
        [one] Χμ, { $count } απάντηση δεν ταίριαζε με αυτή τη λέξη.
       *[other] Χμ, { $count } απαντήσεις δεν ταίριαζαν με αυτή τη λέξη.
    }

solver_slip_word = Είπες ότι η λέξη δεν ήταν { $word }.
solver_slip_denied =
    { $count ->
        [one] Είπες ότι δεν έχει { $letter }, αλλά έχει στη θέση { $places }.
       *[other] Είπες ότι δεν έχει { $letter }, αλλά έχει στις θέσεις { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Είπες ότι το { $letter } είναι στη θέση { $said }, αλλά η λέξη δεν έχει { $letter }.
       *[other] Είπες ότι το { $letter } είναι στις θέσεις { $said }, αλλά η λέξη δεν έχει { $letter }.
    }
solver_slip_misplaced =
    Είπες ότι το { $letter } είναι { $said_count ->
        [one] στη θέση { $said }
       *[other] στις θέσεις { $said }
    }, αλλά είναι { $count ->
        [one] στη θέση { $places }
       *[other] στις θέσεις { $places }
    }.
