lists_title = Λίστες λέξεων
lists_welcome = Φέρε τις δικές σου λέξεις
lists_help = Επικόλλησε μια λίστα από έγγραφο ή υπολογιστικό φύλλο. Παίξε την εδώ, βάλε τη για εργασία, τύπωσέ την ή δείξε τη στον προβολέα.
lists_new = Νέα λίστα
lists_empty = Εδώ θα είναι οι λίστες που αποθηκεύεις. Μένουν σε αυτή τη συσκευή.
lists_size =
    { $count ->
        [one] { $count } λέξη · { $language }
       *[other] { $count } λέξεις · { $language }
    }
lists_play = Παίξε { $name }
lists_continue = Συνέχισε { $name }
lists_deleted = Η λίστα «{ $name }» διαγράφηκε.
lists_undo = Αναίρεση
lists_undeleted = Η λίστα «{ $name }» γύρισε.
lists_challenge_under_way = Δεν τελείωσες την πρόκληση ενός φίλου.
lists_link_under_way = Άφησες στη μέση τη λίστα «{ $name }», από σύνδεσμο.
lists_homework_done = Το αποτέλεσμά σου στη λίστα «{ $name }» είναι έτοιμο για παράδοση.
lists_continue_link = Συνέχισε
lists_search = Ψάξε σε ονόματα και λέξεις
lists_search_short = Αναζήτηση
lists_found =
    { $count ->
        [0] Δεν το έχει καμία λίστα.
        [one] Το έχει { $count } λίστα.
       *[other] Το έχουν { $count } λίστες.
    }

combine_open = Ένωση
combine_help = Τσέκαρε δύο ή πιο πολλές λίστες. Μένουν όπως είναι, και η νέα παίρνει τις ρυθμίσεις της πρώτης που θα τσεκάρεις.
combine_action = Κάνε τες μία λίστα
combine_too_few = Τσέκαρε τουλάχιστον δύο λίστες.
combine_joiner = { " + " }
combine_other_language = Η λίστα «{ $name }» είναι στα { $language }, ενώ η «{ $first }» όχι. Κάθε λίστα έχει ένα αλφάβητο.
combine_too_large = Μαζί είναι πολύ μεγάλες: μια λίστα χωρά { $most } λέξεις, ή 1 MB.

list_projector = Προβολέας
list_print = Εκτύπωση
list_results =
    { $count ->
        [0] Αποτελέσματα
       *[other] Αποτελέσματα ({ $count })
    }
list_handouts = Μοίρασέ τη
list_send = Στείλε
list_homework = Εργασία
list_embed = Ενσωμάτωση
list_all_words = Δείξε όλες ({ $count })
list_duplicate = Διπλότυπο
list_delete_question = Να διαγραφεί η λίστα και τα αποτελέσματά της;
list_delete_results =
    { $count ->
        [one] Θα χαθεί και το αποτέλεσμα της εργασίας. Η «Αναίρεση» φέρνει πίσω μόνο τις λέξεις.
       *[other] Θα χαθούν και τα { $count } αποτελέσματα της εργασίας. Η «Αναίρεση» φέρνει πίσω μόνο τις λέξεις.
    }
list_delete_yes = Ναι, και τα δύο

list_word_count =
    { $count ->
        [one] { $count } λέξη
       *[other] { $count } λέξεις
    }
list_misses_allowed =
    { $count ->
        [one] { $count } λάθος
       *[other] { $count } λάθη
    }
list_shuffled = Ανακατεμένες
list_in_order = Με τη σειρά
list_clues_shown = Με περιγραφές
list_accents_count = Οι τόνοι μετράνε
list_accents_free = Οι τόνοι δεν μετράνε
list_no_hints = Χωρίς βοήθειες
list_always_heard = Οι λέξεις ακούγονται
list_never_heard = Οι λέξεις δεν ακούγονται
list_progress = Είσαι στη λέξη { $number } από { $total }.
list_start_over = Από την αρχή
list_edit = Επεξεργασία
list_export = Εξαγωγή CSV
list_delete = Διαγραφή

sharing_link = Σύνδεσμος
sharing_copy = Αντιγραφή συνδέσμου
sharing_copy_by_hand = Αντίγραψε το επιλεγμένο κείμενο.
sharing_not_secret = Οι λέξεις είναι μέσα στον σύνδεσμο, άρα δεν τις βλέπει κανένας διακομιστής. Δεν διαβάζονται με μια ματιά, αλλά δεν είναι και μυστικές: όποιος έχει τον σύνδεσμο μπορεί να τις ανακαλύψει.
sharing_language = Γλώσσα των κουμπιών
sharing_language_own = Του κάθε παίκτη
sharing_code = Κωδικός QR
sharing_enlarge = Μεγέθυνση για την τάξη
sharing_too_long_for_code = Η λίστα είναι πολύ μεγάλη για κωδικό QR που να σαρώνεται από όλη την τάξη. Στείλε τον σύνδεσμο ή το αρχείο.
sharing_too_long_for_link = Η λίστα είναι πολύ μεγάλη για σύνδεσμο ή κωδικό QR. Στείλε το αρχείο: ανοίγει από το «Λίστες λέξεων», «Νέα λίστα».
sharing_download = Κατέβασε το αρχείο

embed_code = Κώδικας ενσωμάτωσης
embed_copy = Αντιγραφή κώδικα
embed_try = Δοκιμή
embed_note = Επικόλλησέ τον εκεί όπου ο ιστότοπος του σχολείου σου δέχεται HTML. Το παιχνίδι μένει σε αυτή τη λίστα και δεν χρειάζεται κούκις ή αποθήκευση. Αν αλλάξεις τη λίστα, επικόλλησε τον νέο κώδικα.
embed_too_long = Η λίστα είναι πολύ μεγάλη για ενσωμάτωση, γιατί οι λέξεις της μπαίνουν στη διεύθυνση. Φτιάξε μια μικρότερη.

projector_title = Προβολέας
projector_teams = Ομάδες
team_count =
    { $count ->
        [0] Χωρίς ομάδες
        [one] { $count } ομάδα
       *[other] { $count } ομάδες
    }
team_rules = Οι ομάδες μαντεύουν με τη σειρά. Κάθε γράμμα που βρίσκουν δίνει έναν πόντο, και όποια τελειώσει τη λέξη παίρνει { $points } ακόμα.
team_name_label = Όνομα της ομάδας { $number }
team_colour_label = Χρώμα της ομάδας { $number }
team_colour =
    { $colour ->
        [red] Κόκκινο
        [blue] Μπλε
        [green] Πράσινο
        [yellow] Κίτρινο
        [purple] Μοβ
        [orange] Πορτοκαλί
       *[other] { $colour }
    }
team_twice = Δύο ομάδες λέγονται «{ $name }». Δώσε σε καθεμία δικό της όνομα.
projector_start = Ξεκίνα το παιχνίδι
projector_continue = Συνέχισε το παιχνίδι που άρχισε

challenge_a_friend = Προκάλεσε έναν φίλο
challenge_help = Κρύψε μια λέξη σε έναν σύνδεσμο και δες αν θα τη μαντέψει.
challenge_make = Φτιάξε τον σύνδεσμο
challenge_ready = Όποιος ανοίξει τον σύνδεσμο πρέπει να μαντέψει τη λέξη { $word }.
challenge_another = Γράψε άλλη λέξη
