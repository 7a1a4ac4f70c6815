editor_title = Επεξεργασία λίστας
editor_name = Όνομα
editor_words = Λέξεις
editor_example =
    τροχιά - η πορεία ενός πλανήτη
    κομήτης - πάγος, σκόνη και ουρά
    Μεγάλη Άρκτος
editor_help = Επικόλλησέ τες όπως είναι: με αρίθμηση, με κόμματα, ή από υπολογιστικό φύλλο, Anki ή Quizlet. Η περιγραφή μπαίνει μετά από παύλα, άνω κάτω τελεία ή στηλοθέτη.
editor_unsaved = Αυτά έγραψες νωρίτερα. Δεν έχουν αποθηκευτεί ακόμα.
editor_discard = Πέταξέ τα
editor_discarded = Όσα έγραψες νωρίτερα πετάχτηκαν.
editor_save = Σώσε τη λίστα

editor_clash_changed = Δεν αποθηκεύτηκε ακόμα: η λίστα άλλαξε σε άλλη καρτέλα. Να μείνουν και οι δύο μορφές ή να μπει αυτή στη θέση της άλλης;
editor_keep_both = Και οι δύο
editor_replace = Αντικατάσταση
editor_copy_name = { $name } (διπλότυπο)
editor_clash_deleted = Δεν αποθηκεύτηκε ακόμα: η λίστα διαγράφηκε σε άλλη καρτέλα.
editor_save_again = Φέρε την πίσω
editor_save_question = Να αποθηκευτούν οι αλλαγές;
editor_loses_word = Η λέξη που μαντεύεις δεν είναι πια στη λίστα, άρα εκείνο το παιχνίδι θα τελειώσει.
editor_save_yes = Ναι, αποθήκευση

editor_no_words = Καμία λέξη ακόμα.
editor_totals =
    { $words ->
        [one] { $words } λέξη για αποθήκευση.
       *[other] { $words } λέξεις για αποθήκευση.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } λέξη
       *[other] { $words } λέξεις
    } για αποθήκευση, { $rows ->
        [one] { $rows } σειρά μένει
       *[other] { $rows } σειρές μένουν
    } έξω.
editor_to_check =
    { $rows ->
        [one] { $rows } σειρά για έλεγχο.
       *[other] { $rows } σειρές για έλεγχο.
    }
editor_title_line = Η γραμμή { $line } είναι ο τίτλος.
editor_header_line = Η γραμμή { $line } είναι η κεφαλίδα.
editor_empty = Δεν υπάρχουν ακόμα λέξεις για αποθήκευση.
editor_too_many = Είναι πάρα πολλές λέξεις: μια λίστα χωρά ως { $most }. Χώρισέ τες σε πιο πολλές λίστες.
editor_too_large = Είναι πολύ μεγάλη: μια λίστα χωρά ως { $megabytes } MB. Χώρισέ τη σε μικρότερες.
editor_name_too_long = Το όνομα είναι πολύ μεγάλο: χωράνε ως { $most } χαρακτήρες.
editor_bad_json = Αρχίζει σαν JSON, αλλά έχει σχόλιο, ή κάποια αγκύλη, εισαγωγικό ή κόμμα λείπει ή είναι λάθος. Διόρθωσέ το ή διάλεξε άλλο διαχωριστικό.
editor_unplayable = Μια λέξη δεν παίζεται με αυτό το αλφάβητο.

editor_choose_file = Διάλεξε αρχείο
editor_drop_file = ή σύρε ένα εδώ: κείμενο, CSV ή υπολογιστικό φύλλο
editor_opening = Ανοίγει το «{ $file }»…
editor_reader_failed = Το κομμάτι του παιχνιδιού που ανοίγει αρχεία δεν φόρτωσε.
editor_sheet = Φύλλο
editor_opened = Άνοιξε το «{ $file }».
editor_put_back = Φέρε πίσω ό,τι υπήρχε
editor_file_unreadable = Αυτό το αρχείο δεν ανοίγει. Άνοιξέ το εσύ, αντίγραψε τις λέξεις και επικόλλησέ τες εδώ.
editor_file_workbook = Τέτοια υπολογιστικά φύλλα δεν ανοίγουν εδώ. Αντίγραψε και επικόλλησε τα κελιά, ή αποθήκευσε το αρχείο ως .xlsx, .ods ή CSV.
editor_file_inflated = Το υπολογιστικό φύλλο είναι πολύ μεγάλο: αποσυμπιεσμένο ξεπερνά τα { $megabytes } MB. Αντίγραψε τα κελιά που θέλεις και επικόλλησέ τα εδώ.
editor_file_damaged = Το υπολογιστικό φύλλο είναι χαλασμένο. Αν ανοίγει αλλού, αντίγραψε τα κελιά του και επικόλλησέ τα εδώ, ή αποθήκευσέ το ως CSV.
editor_file_password = Το αρχείο προστατεύεται με κωδικό. Άνοιξέ το εσύ, αντίγραψε τις λέξεις και επικόλλησέ τες εδώ.
editor_file_document = Αυτό είναι έγγραφο. Άνοιξέ το, αντίγραψε τις λέξεις και επικόλλησέ τες εδώ, ή αποθήκευσέ το ως απλό κείμενο ή CSV.
editor_file_picture = Αυτό είναι εικόνα, και από εικόνα δεν διαβάζονται λέξεις. Γράψε ή επικόλλησέ τες εδώ.
editor_file_too_large = Το αρχείο είναι πολύ μεγάλο: μια λίστα χωρά ως { $megabytes } MB. Χώρισέ το σε μικρότερα.
editor_file_not_text = Το αρχείο δεν είναι κείμενο. Επικόλλησε τις λέξεις εδώ, ή διάλεξε αρχείο απλού κειμένου ή CSV.
editor_encoding = Κωδικοποίηση
editor_encoding_help = Το αρχείο δεν λέει πώς αποθηκεύει τα γράμματα και τους τόνους. Αν φαίνονται λάθος, δοκίμασε άλλη κωδικοποίηση.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16BE
        [windows-1252] Δυτική (Windows-1252)
        [macintosh] Δυτική (Mac)
        [windows-1250] Κεντρικής Ευρώπης (Windows-1250)
        [iso-8859-2] Κεντρικής Ευρώπης (ISO-8859-2)
        [windows-1257] Βαλτική (Windows-1257)
        [iso-8859-13] Βαλτική (ISO-8859-13)
        [iso-8859-4] Βαλτική (ISO-8859-4)
        [windows-1254] Τουρκική (Windows-1254)
        [windows-1258] Βιετναμέζικη (Windows-1258)
        [windows-1253] Ελληνική (Windows-1253)
        [iso-8859-7] Ελληνική (ISO-8859-7)
        [windows-1251] Κυριλλική (Windows-1251)
        [koi8-u] Κυριλλική (KOI8)
        [ibm866] Κυριλλική (DOS)
        [iso-8859-5] Κυριλλική (ISO-8859-5)
        [windows-1255] Εβραϊκή (Windows-1255)
        [windows-1256] Αραβική (Windows-1256)
        [iso-8859-6] Αραβική (ISO-8859-6)
        [windows-874] Ταϊλανδική (Windows-874)
        [gbk] Απλοποιημένη κινεζική (GBK)
        [big5] Παραδοσιακή κινεζική (Big5)
        [shift_jis] Ιαπωνική (Shift JIS)
        [euc-jp] Ιαπωνική (EUC-JP)
        [euc-kr] Κορεατική (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Διαχωριστικό
editor_split_name =
    { $split ->
        [whole] Κανένα: μία λέξη ή φράση ανά γραμμή
        [lines] Παύλα ή άνω κάτω τελεία
        [tabs] Στηλοθέτης
        [commas] Κόμμα
        [semicolons] Ερωτηματικό (;)
        [bars] Κάθετη γραμμή |
        [aligned] Πολλά κενά
        [next-line] Περιγραφή στην επόμενη γραμμή
        [words] Λέξεις με κόμματα, χωρίς περιγραφές
        [spaces] Λέξεις με κενά, χωρίς περιγραφές
        [json] JSON
        [own] Κάτι άλλο…
       *[other] { $split }
    }
editor_between_cells = Ανάμεσα σε στήλες
editor_between_rows = Ανάμεσα σε σειρές
editor_new_line = Νέα γραμμή
editor_word_column = Στήλη λέξεων
editor_clue_column = Στήλη περιγραφών
editor_no_column = Χωρίς περιγραφές
editor_column = { $number }: { $text }
editor_unsuited = Η γραφή αυτών των λέξεων δεν παίζεται με πλήκτρα γραμμάτων. Μπορούν να γίνουν οι περιγραφές, με τις κρυφές λέξεις από άλλη στήλη.
editor_unsuited_alone = Η γραφή αυτών των λέξεων δεν παίζεται με πλήκτρα γραμμάτων. Μπορούν να γίνουν οι περιγραφές: βάλε πριν από καθεμία την κρυφή λέξη και μια παύλα.
editor_use_as_clues = Κάνε αυτή τη στήλη περιγραφές
editor_cut_short = { $start }…

editor_preview = Προεπισκόπηση
editor_preview_empty = Οι λέξεις σου θα φανούν εδώ σε πίνακα, όπως ακριβώς θα αποθηκευτούν.
editor_only_odd = Μόνο οι σειρές με παρατήρηση
editor_odd_rows = { $count } από { $total }
editor_skip_table = Προσπέρασε τον πίνακα
editor_ticks_help = Αποθηκεύονται οι τσεκαρισμένες σειρές.
editor_use = Χρήση
editor_word = Λέξη
editor_clue = Περιγραφή
editor_unused = Μένει έξω
editor_use_row = Χρήση της σειράς { $row }
editor_join_row = Συνέχεια της από πάνω σειράς

editor_remark =
    { $line ->
        [0] Πριν από τα στοιχεία: { $remark }
       *[other] { $unit ->
            [item] Στοιχείο { $line }: { $remark }
           *[line] Γραμμή { $line }: { $remark }
        }
    }
editor_row_title = μπήκε ως τίτλος.
editor_row_header = μπήκε ως κεφαλίδα.
editor_row_joined = ενώθηκε με την από πάνω σειρά.
editor_row_heading = μοιάζει με τίτλο ενότητας.
editor_row_note = μοιάζει με σημείωση.
editor_row_unticked = επέλεξες να μείνει έξω.
editor_row_repeat =
    { $unit ->
        [item] ίδιο με το στοιχείο { $line }.
       *[line] ίδια με τη γραμμή { $line }.
    }
editor_row_no_word = δεν έχει λέξη.
editor_row_digits = έχει ψηφία, που επιτρέπονται μόνο σε τίτλο ή φράση.
editor_row_no_letters = δεν έχει γράμματα.
editor_row_unreadable = έχει έναν χαρακτήρα που δεν διαβάζεται.
editor_row_foreign = έχει το «{ $character }», που δεν υπάρχει στα { $language }.
editor_row_too_short = πολύ μικρή λέξη. Θέλει τουλάχιστον { $fewest } γράμματα.
editor_row_too_long = πολύ μεγάλη λέξη. Χωράνε ως { $most } γράμματα.
editor_row_clue_too_long = έχει πολύ μεγάλη περιγραφή. Χωράνε ως { $most } χαρακτήρες.
editor_row_unplayable = δεν παίζεται.
editor_doubt =
    { $doubt ->
        [header] αν είναι κεφαλίδα, βγάλε το τσεκάρισμα.
        [heading] διαφέρει από τα υπόλοιπα. Αν είναι τίτλος ενότητας ή σημείωση, βγάλε το τσεκάρισμα.
        [no-clue] δεν έχει περιγραφή, ενώ τα υπόλοιπα έχουν. Είναι λέξη;
        [other-layout] έχει άλλη διάταξη από τα υπόλοιπα. Ρίξε μια ματιά.
        [uncut] κρατήθηκε ως μία φράση. Μήπως είναι λέξη και περιγραφή;
        [extra-cells] έχει πιο πολλές στήλες από τα υπόλοιπα. Είναι ολόκληρη η περιγραφή;
        [several-lines] ενώθηκαν οι γραμμές ενός κελιού.
        [garbled] μοιάζει με αλαμπουρνέζικα. Έλεγξε τους τόνους και τα σύμβολα.
       *[other] ρίξε μια ματιά.
    }

editor_setup = Πώς παίζεται
editor_order = Σειρά λέξεων
editor_show_clues = Περιγραφές από την αρχή
editor_allow_hints = Με βοήθειες
editor_hearing = Με το κουμπί «Άκου τη λέξη»
editor_hearing_note = Μια φωνή λέει την απάντηση, όπως στην υπαγόρευση.
editor_hearing_teams = Και στα παιχνίδια με ομάδες
