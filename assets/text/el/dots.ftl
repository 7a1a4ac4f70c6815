dots_title = Μπίλιες

dots_board = Ταμπλό
dots_example_orchard = Περιβόλι
dots_example_pyramid = Πυραμίδα
dots_example_hourglass = Κλεψύδρα
dots_example_carousel = Καρουζέλ
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Στήλες
dots_drop_in = Ρίξε στη στήλη { $column }
dots_picture =
    { $name }: πλάτος { $width } και ύψος { $height }, με { $pins ->
        [one] { $pins } καρφί
       *[other] { $pins } καρφιά
    } και { $dots ->
        [one] { $dots } ακίνητη μπίλια
       *[other] { $dots } ακίνητες μπίλιες
    }.
dots_step = Βήμα
dots_fill = Γέμισε το ταμπλό
dots_stop_filling = Σταμάτα
dots_clear = Βγάλε τις μπίλιες
dots_undo = Αναίρεση
dots_stepwise = Βήμα βήμα
dots_speed = Ταχύτητα
dots_speed_name =
    { $speed ->
        [0] Πολύ αργά
        [1] Αργά
       *[2] Κανονικά
        [3] Γρήγορα
        [4] Πολύ γρήγορα
    }
dots_zoom = Μεγέθυνση
dots_show_text = Δείξε ως κείμενο
dots_text_legend = Το O είναι μπίλια και το ^ είναι καρφί.
dots_text_label = Το ταμπλό ως κείμενο

dots_invitation = Διάλεξε στήλη για να ρίξεις μια μπίλια.
dots_dropped = Μια μπίλια είναι στην κορυφή της στήλης { $column }. Πάτα «Βήμα» για να κινηθεί.
dots_moved = Η μπίλια πήγε στη στήλη { $column }, σειρά { $row }.
dots_falling = Μια μπίλια πέφτει, στη στήλη { $column }, σειρά { $row }.
dots_rested = Η μπίλια σταμάτησε στη στήλη { $column }, σειρά { $row }.
dots_blocked = Η στήλη { $column } είναι κλειστή.
dots_still_falling = Μια μπίλια πέφτει ακόμα. Άσε την πρώτα να σταματήσει.
dots_none_falling = Δεν πέφτει καμία μπίλια. Ρίξε πρώτα μία.
dots_cleared = Οι μπίλιες βγήκαν.
dots_can_undo = Η «Αναίρεση» φέρνει πίσω τις μπίλιες.
dots_brought_back = Το ταμπλό «{ $name }» γύρισε, με τις μπίλιες του.
dots_changed_elsewhere = Το ταμπλό άλλαξε σε άλλη καρτέλα.
dots_filling = Το ταμπλό γεμίζει…
dots_stopped = Το γέμισμα σταμάτησε.
dots_full = Το ταμπλό γέμισε.
dots_filled =
    { $dots ->
        [one] Το ταμπλό γέμισε. Έχει { $dots } μπίλια.
       *[other] Το ταμπλό γέμισε. Έχει { $dots } μπίλιες.
    }

dots_odds_title = Πιθανότητες
dots_odds_help = Δείξε μια στήλη, σύρε το δάχτυλο στο ταμπλό ή πάτα τα βελάκια για να δεις πού θα σταματούσε μια μπίλια.
dots_odds = Από τη στήλη { $column }: { $chances }.
dots_odds_cell = { $chance } στη στήλη { $column }, σειρά { $row }
dots_odds_target = { $chance } στη στήλη { $column }, σειρά { $row } (στόχος)
dots_odds_others =
    { $cells ->
        [one] { $chance } σε { $cells } άλλο κουτάκι
       *[other] { $chance } σε { $cells } άλλα κουτάκια
    }
dots_list_separator = { "· " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Πρόκληση
dots_start_again = Από την αρχή
dots_goal =
    { $targets ->
        [1] Ρίξε μια μπίλια στον στόχο.
       *[other] Ρίξε μια μπίλια σε καθέναν από τους { $targets } στόχους.
    } { $dots ->
        [one] Έχεις { $dots } μπίλια.
       *[other] Έχεις { $dots } μπίλιες.
    }
dots_targets =
    { $count ->
        [one] Ο στόχος είναι εδώ: { $cells }.
       *[other] Οι στόχοι είναι εδώ: { $cells }.
    }
dots_target_cell = στήλη { $column }, σειρά { $row }
dots_hit = Το πέτυχες!
dots_standing =
    Πέτυχες { $hits } από { $targets ->
        [one] { $targets } στόχο
       *[other] { $targets } στόχους
    }, { $dots ->
        [one] μένει { $dots } μπίλια
       *[other] μένουν { $dots } μπίλιες
    }.
dots_perfect =
    { $dots ->
        [one] Πέτυχες όλους τους στόχους με { $dots } μπίλια!
       *[other] Πέτυχες όλους τους στόχους με { $dots } μπίλιες!
    }
dots_out_of_dots =
    { $targets ->
        [one] Τέλος οι μπίλιες. Πέτυχες { $hits } από { $targets } στόχο.
       *[other] Τέλος οι μπίλιες. Πέτυχες { $hits } από { $targets } στόχους.
    }
dots_best_yet = Είναι το νέο σου ρεκόρ.
dots_challenge_over = Η πρόκληση τελείωσε. Πάτα «Από την αρχή» για να ξαναδοκιμάσεις.
dots_best =
    Το ρεκόρ σου: { $hits } από { $targets ->
        [one] { $targets } στόχο
       *[other] { $targets } στόχους
    } με { $dots ->
        [one] { $dots } μπίλια
       *[other] { $dots } μπίλιες
    }.
dots_no_result = Κανένα αποτέλεσμα ακόμα.

dots_own_boards = Τα δικά σου ταμπλό
dots_new_board = Νέο ταμπλό
dots_edit_board = Επεξεργασία
dots_open_file = Άνοιξε αρχείο
dots_save_file = Σώσε ως αρχείο
dots_keep_board = Κράτα το ταμπλό
dots_delete_board = Διαγραφή ταμπλό
dots_new_name = Το ταμπλό μου
dots_copy_name = { $example } αλλιώς
dots_kept = Το «{ $name }» αποθηκεύτηκε στα ταμπλό σου.
dots_kept_beside = Το ταμπλό «{ $old }» άλλαξε αλλού, γι’ αυτό το δικό σου αποθηκεύτηκε δίπλα του ως «{ $name }».
dots_name_blank = Δώσε ένα όνομα στο ταμπλό.
dots_name_taken = Έχεις ήδη ταμπλό με αυτό το όνομα.
dots_name_too_long = Το όνομα είναι πολύ μεγάλο.
dots_delete_question = Να διαγραφεί το ταμπλό «{ $name }»;
dots_delete_detail = Θα χαθεί από αυτή τη συσκευή. Αν μπορεί να το ξαναχρειαστείς, σώσε το πρώτα ως αρχείο.
dots_delete = Διαγραφή
dots_deleted = Το ταμπλό «{ $name }» διαγράφηκε.
dots_not_deleted = Το ταμπλό «{ $name }» άλλαξε αλλού, γι’ αυτό δεν διαγράφηκε. Έτσι είναι τώρα.
dots_resume_drawing = Συνέχισε το σχέδιό σου
dots_replace_question = Να πεταχτεί το σχέδιό σου;
dots_replace_detail = Στο εργαστήρι υπάρχει ένα ταμπλό που δεν αποθηκεύτηκε. Αν αρχίσεις άλλο, θα πάρει τη θέση του.
dots_closed_elsewhere = Το σχέδιο αποθηκεύτηκε ή πετάχτηκε σε άλλη καρτέλα.

dots_not_opened = Το αρχείο { $file } δεν άνοιξε.
dots_file_unreadable = Ο φυλλομετρητής δεν μπόρεσε να το διαβάσει.
dots_file_too_large = Είναι πολύ μεγάλο.
dots_too_wide = Το ταμπλό είναι πολύ μεγάλο: η γραμμή { $line } είναι πολύ μακριά.
dots_too_tall = Το ταμπλό είναι πολύ μεγάλο: η γραμμή { $line } περισσεύει.
dots_size_limit = Τα ταμπλό φτάνουν ως { $most }×{ $most }.
dots_bad_size = Το πλάτος και το ύψος είναι ακέραιοι από 1 ως { $most }.
dots_no_rows = Η γραμμή 1 είναι άδεια, άρα δεν υπάρχουν σειρές.
dots_uneven_row =
    Οι σειρές δεν έχουν ίδιο μήκος: η γραμμή { $line } έχει { $found ->
        [one] { $found } χαρακτήρα
       *[other] { $found } χαρακτήρες
    }, ενώ η γραμμή 1 έχει { $expected }. Ίσως κάποιο πρόγραμμα έσβησε τα κενά στο τέλος.
dots_pad_rows = Συμπλήρωσε τις κοντές σειρές
dots_found_tab = Η γραμμή { $line } έχει στηλοθέτη στη στήλη { $column }.
dots_found_no_break_space = Η γραμμή { $line } έχει αδιάσπαστο κενό στη στήλη { $column }.
dots_found_not_text = Η γραμμή { $line } έχει κάτι που δεν είναι απλό κείμενο στη στήλη { $column }.
dots_found_character = Η γραμμή { $line } έχει τον χαρακτήρα «{ $found }» στη στήλη { $column }.
dots_found_code = Η γραμμή { $line } έχει τον χαρακτήρα «{ $found }» ({ $code }) στη στήλη { $column }.
dots_allowed_characters = Ένα ταμπλό δέχεται μόνο το λατινικό κεφαλαίο O, το ^ και κενά.

dots_editor_title = Εργαστήρι ταμπλό
dots_editor_help = Πάτα ένα κουτάκι για να βάλεις ή να βγάλεις καρφί, ή χρησιμοποίησε τα βελάκια και το πλήκτρο διαστήματος.
dots_width = Πλάτος
dots_height = Ύψος
dots_name = Όνομα
dots_save_and_play = Σώσε και παίξε
dots_rows_of_pins = Σειρές καρφιών
dots_no_pins = Χωρίς καρφιά
dots_type_board = Ή γράψε το, με ^ για κάθε καρφί
dots_pin_count =
    { $pins ->
        [one] Το ταμπλό έχει { $pins } καρφί.
       *[other] Το ταμπλό έχει { $pins } καρφιά.
    }
dots_grid_label = Καρφιά. Με τα βελάκια κινείσαι και με το πλήκτρο διαστήματος βάζεις ή βγάζεις καρφί.
dots_pin_label = Καρφί στη στήλη { $column }, σειρά { $row }
dots_pin_placed = Μπήκε καρφί στη στήλη { $column }, σειρά { $row }.
dots_pin_removed = Βγήκε το καρφί από τη στήλη { $column }, σειρά { $row }.
dots_undone = Η τελευταία αλλαγή αναιρέθηκε.
dots_nothing_to_undo = Δεν υπάρχει κάτι για αναίρεση.
dots_discard_question = Να πεταχτούν οι αλλαγές σου;
dots_discard_detail = Το ταμπλό έχει αλλαγές που δεν αποθηκεύτηκαν.
dots_discard = Πέταξέ τα
dots_keep_editing = Συνεχίζω το σχέδιο
