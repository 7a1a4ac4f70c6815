review_back = Πίσω στο παιχνίδι
review_list_separator = { ", " }

review_no_game = Τελείωσε ένα παιχνίδι και θα δεις εδώ την ανάλυσή του.
review_left_pack = Δεν μπορώ να κρίνω αυτό το παιχνίδι, γιατί η λέξη του δεν είναι πια στη λίστα μας.
review_not_our_word = Δεν μπορώ να κρίνω αυτό το παιχνίδι: το λεξικό μου έχει μόνο σκέτες αγγλικές λέξεις, άρα δεν ξέρω τι άλλο θα μπορούσε να είναι.

review_sharp_lucky = Διάλεξες έξυπνα γράμματα, και είχες και τύχη.
review_sharp_even = Διάλεξες έξυπνα γράμματα, χωρίς ιδιαίτερη τύχη.
review_sharp_unlucky = Διάλεξες έξυπνα γράμματα, αλλά είχες ατυχία.
review_sharp_evil = Διάλεξες έξυπνα γράμματα, και ο Κατεργάρης δεν αφήνει τίποτα στην τύχη.
review_fair_lucky = Διάλεξες αρκετά καλά γράμματα, και βοήθησε και η τύχη.
review_fair_even = Διάλεξες αρκετά καλά γράμματα, χωρίς ιδιαίτερη τύχη.
review_fair_unlucky = Διάλεξες αρκετά καλά γράμματα, αλλά είχες ατυχία.
review_fair_evil = Διάλεξες αρκετά καλά γράμματα, και ο Κατεργάρης δεν αφήνει τίποτα στην τύχη.
review_wild_lucky = Διάλεξες γράμματα με ρίσκο, και σου χαμογέλασε η τύχη.
review_wild_even = Διάλεξες γράμματα με ρίσκο, χωρίς ιδιαίτερη τύχη.
review_wild_unlucky = Διάλεξες γράμματα με ρίσκο, και είχες και ατυχία.
review_wild_evil = Διάλεξες γράμματα με ρίσκο, και ο Κατεργάρης δεν αφήνει τίποτα στην τύχη.
review_other_language = Μπορώ να μετρήσω τις λέξεις που ταίριαζαν, αλλά δεν ξέρω αρκετά { $language } για να κρίνω την τακτική ή την τύχη σου.
review_had_clue = Είχες την περιγραφή, κι εγώ δεν διαβάζω περιγραφές, άρα δεν ξεχωρίζω την τακτική από την τύχη.
review_no_letters = Δεν μάντεψες κανένα γράμμα, άρα δεν έχω τι να κρίνω.

review_skill = Τακτική
review_skill_sharp = Έξυπνη
review_skill_fair = Αρκετά καλή
review_skill_wild = Με ρίσκο
review_luck = Τύχη
review_luck_lucky = Καλή
review_luck_even = Μέτρια
review_luck_unlucky = Κακή

review_chart_title = Λέξεις που ταίριαζαν ακόμα
review_chart_label = Λέξεις που ταίριαζαν, στην αρχή και μετά από κάθε κίνηση: { $counts }
review_counted_category =
    { $letters ->
        [one] Μετράω τις λέξεις της λίστας μας με { $letters } γράμμα, στην κατηγορία «{ $category }».
       *[other] Μετράω τις λέξεις της λίστας μας με { $letters } γράμματα, στην κατηγορία «{ $category }».
    }
review_counted_host =
    { $letters ->
        [one] Μετράω τις λέξεις με { $letters } γράμμα που μπορούσε να διαλέξει ο Κατεργάρης.
       *[other] Μετράω τις λέξεις με { $letters } γράμματα που μπορούσε να διαλέξει ο Κατεργάρης.
    }
review_counted_classic =
    { $letters ->
        [one] Μετράω τις λέξεις της Κλασικής λίστας με { $letters } γράμμα.
       *[other] Μετράω τις λέξεις της Κλασικής λίστας με { $letters } γράμματα.
    }
review_counted_dictionary =
    { $letters ->
        [one] Η λέξη δεν βγήκε από τις κατηγορίες μας, γι’ αυτό μετράω τις λέξεις του αγγλικού λεξικού μου με { $letters } γράμμα, μαζί και αυτήν, αν έλειπε.
       *[other] Η λέξη δεν βγήκε από τις κατηγορίες μας, γι’ αυτό μετράω τις λέξεις του αγγλικού λεξικού μου με { $letters } γράμματα, μαζί και αυτήν, αν έλειπε.
    }

review_rivals_title = Εσύ και ο υπολογιστής
review_you = Εσύ
review_computer = Υπολογιστής
review_computer_by_heart =
    { $basis ->
        [host] Υπολογιστής, που ξέρει απέξω τις λέξεις του Κατεργάρη
        [classic] Υπολογιστής, που ξέρει απέξω την Κλασική λίστα
        [dictionary] Υπολογιστής, που ξέρει απέξω το λεξικό και αυτή τη λέξη
       *[category] Υπολογιστής, που ξέρει απέξω τη λίστα μας
    }
review_won =
    { $misses ->
        [one] Νίκη, { $misses } λάθος
       *[other] Νίκη, { $misses } λάθη
    }
review_lost =
    { $misses ->
        [one] Ήττα, { $misses } λάθος
       *[other] Ήττα, { $misses } λάθη
    }
review_dodged = Ο Κατεργάρης ξέφυγε σε άλλη λέξη: { $word }.
review_move_separator = { ". " }

review_hit = Το { $letter } ήταν σωστό
review_miss = Το { $letter } ήταν λάθος
review_right_word = Η λέξη { $word } ήταν σωστή
review_wrong_word = Η λέξη { $word } ήταν λάθος
review_revealed = Η βοήθεια έδειξε το { $letter }
review_took_clue = Πήρες την περιγραφή
review_gave_up = Τα παράτησες

review_moves_title = Κίνηση προς κίνηση
review_chances_note =
    { $basis ->
        [dictionary] Κάθε πιθανότητα βγαίνει από τα γράμματα που έβλεπες και από τα καθημερινά αγγλικά. Δεν υπολογίζει τι ήξερες για τη λίστα ή για όποιον διάλεξε τη λέξη.
       *[category] Κανείς δεν ξέρει απέξω τη λίστα μας, γι’ αυτό κάθε πιθανότητα βγαίνει από τα γράμματα που έβλεπες και από κάθε λογής καθημερινές αγγλικές λέξεις, όχι μόνο τις δικές μας.
    }
review_grade_best = Άριστη
review_grade_good = Καλή
review_grade_risky = Με ρίσκο
review_grade_long_shot = Στα κουτουρού
review_grade_after_clue = Με περιγραφή
review_chance_best = Είχε πιθανότητα { $chance }, την καλύτερη που υπήρχε.
review_chance = Είχε πιθανότητα { $chance }. Το καλύτερο ήταν το { $best }, με { $best_chance }.
review_fitted_all =
    { $count ->
        [one] Ταίριαζε { $count } λέξη
       *[other] Ταίριαζαν { $count } λέξεις
    } { $basis ->
        [host] του Κατεργάρη
        [classic] της Κλασικής λίστας
        [dictionary] του λεξικού
       *[category] της λίστας μας
    }: { $words }
review_fitted_some =
    { $count ->
        [one] Ταίριαζε { $count } λέξη
       *[other] Ταίριαζαν { $count } λέξεις
    } { $basis ->
        [host] του Κατεργάρη
        [classic] της Κλασικής λίστας
        [dictionary] του λεξικού
       *[category] της λίστας μας
    }, όπως { $words }
