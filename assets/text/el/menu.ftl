menu_misses_left =
    { $count ->
        [one] Μένει { $count } λάθος
       *[other] Μένουν { $count } λάθη
    }
menu_game_over =
    { $outcome ->
        [won] Τη βρήκες τη λέξη. Άλλη μία;
       *[lost] Η λέξη σού ξέφυγε. Άλλη μία;
    }

menu_daily_waiting = Η σημερινή σε περιμένει
menu_daily_begun = Τελείωσε τη σημερινή
menu_daily_won = Σήμερα τη βρήκες!
menu_daily_lost = Τέλος για σήμερα
menu_daily_streak =
    { $count ->
        [one] { $count } μέρα σερί
       *[other] { $count } μέρες σερί
    }
menu_journey_place = Συνέχισε: λέξη { $number } από { $total }
menu_journey_lives =
    { $count ->
        [one] { $count } ζωή
       *[other] { $count } ζωές
    }
menu_journey_best = Ρεκόρ: { $words } από { $total } λέξεις
menu_journey_won =
    { $lives ->
        [one] Ρεκόρ: νίκη με { $lives } ζωή
       *[other] Ρεκόρ: νίκη με { $lives } ζωές
    }
menu_learn_done = Δεν έχεις επαναλήψεις
menu_list_count =
    { $count ->
        [one] Έχεις { $count } λίστα
       *[other] Έχεις { $count } λίστες
    }
menu_list_place = { $number } από { $total }
menu_continue = Συνέχισε
menu_continue_list = Συνέχισε { $name }

more_title = Άλλα
more_games = Κι άλλα παιχνίδια
more_yours = Στα μέτρα σου
more_duel = Δύο παίκτες
more_duel_line = Ο ένας κρύβει μια λέξη, ο άλλος τη μαντεύει, και αλλάζετε.
more_solver = Μαντεύει ο υπολογιστής
more_solver_line = Σκέψου μια λέξη. Θα τη βρει ο υπολογιστής;
more_dots = Μπίλιες
more_dots_line = Ρίξε μπίλιες ανάμεσα στα καρφιά και δες πού πέφτουν.
more_stats_line = Οι νίκες σου, τα σερί σου και οι λέξεις που έχασες.
more_settings = Ρυθμίσεις
more_settings_line = Άλλαξε πώς φαίνεται και πώς δουλεύει το παιχνίδι.
more_players = Παίκτες
more_players_line = Γράψε το όνομά σου ή δώσε σε άλλον τη σειρά.
more_backup = Αντίγραφο ασφαλείας
more_backup_line = Φύλαξε τα πάντα ή μετάφερέ τα σε νέα συσκευή.
