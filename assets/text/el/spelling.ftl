spelling_show = Δες τη λέξη
spelling_look = Κοίτα την καλά και μετά κρύψε τη.
spelling_ready = Πάμε
spelling_spelled = { $word }: { $letters }
study_words = Μελέτησε τις λέξεις
study_hear = Άκου
study_hear_word = Άκου: { $word }
words_and_more = Και { $count } ακόμα.

homework_to_spell =
    { $count ->
        [one] Εργασία: γράψε σωστά { $count } λέξη
       *[other] Εργασία: γράψε σωστά { $count } λέξεις
    }
homework_to_guess =
    { $count ->
        [one] Εργασία: μάντεψε { $count } λέξη
       *[other] Εργασία: μάντεψε { $count } λέξεις
    }
homework_how_spelling = Γράψε κάθε λέξη από το πρώτο της γράμμα. Μετρά η πρώτη σου προσπάθεια. Στο τέλος παίρνεις ένα αποτέλεσμα για να το δώσεις στη δασκάλα ή στον δάσκαλό σου.
homework_how_guessing = Μάντεψε κάθε λέξη, γράμμα γράμμα. Στο τέλος παίρνεις ένα αποτέλεσμα για να το δώσεις στη δασκάλα ή στον δάσκαλό σου.
homework_your_name = Το όνομά σου
homework_name_note = Γράψε το όπως το γράφουν στο σχολείο. Μπαίνει μόνο στο αποτέλεσμά σου.
homework_start = Ξεκίνα
homework_no_name = Γράψε πρώτα το όνομα.
homework_long_name = Το όνομα είναι πολύ μεγάλο. Βάλε ως { $most } γράμματα.
homework_not_you = Δεν είσαι { $name };
homework_replaces = Η συσκευή έχει μια εργασία με το όνομα «{ $name }». Αν αρχίσεις από την αρχή, θα χαθεί, γι’ αυτό παράδωσέ την πρώτα.
homework_go_back = Γύρνα σε αυτήν

homework_now_send = Τώρα παράδωσέ την: στείλε τον σύνδεσμο, δείξε τον κωδικό QR ή αντίγραψε τον σύντομο κωδικό στο τετράδιό σου.
homework_result = Αποτέλεσμα
homework_result_note = Έχει το όνομα «{ $name }» και την πρώτη σου προσπάθεια σε κάθε λέξη. Δεν στέλνεται τίποτα αν δεν το στείλεις εσύ.
homework_result_line = { $name }: { $right } από { $count } στη λίστα «{ $list }»
homework_show_teacher = Μεγάλωσέ τον για να τον δείξεις
homework_code = Σύντομος κωδικός
homework_code_note = Γράψε δίπλα του το όνομά σου.
homework_again = Από την αρχή
homework_wrong_name = Είναι λάθος το όνομα;
homework_right_name = Το σωστό όνομα
homework_correct = Διόρθωσέ το
homework_renamed = Ο σύνδεσμος και ο κωδικός QR γράφουν τώρα «{ $name }».
