paper_title = Εκτύπωση
paper_sheet = Φύλλο
paper_name =
    { $sheet ->
        [copy] Κοίτα, κρύψε, γράψε, έλεγξε
        [gaps] Γράμματα που λείπουν
        [search] Κρυπτόλεξο
       *[slips] Χαρτάκια εργασίας
    }
paper_with_key = Με τις λύσεις
paper_shuffle = Φτιάξε άλλο
paper_print = Εκτύπωση ή PDF
paper_fits = Για χαρτί A4 ή αμερικανικό, ασπρόμαυρο.
paper_preview = Προεπισκόπηση
paper_first_words = Τυπώνονται μόνο οι πρώτες { $most } λέξεις.
paper_left_out = Το κρυπτόλεξο χωρά λέξεις ως { $most } γράμματα. Έμειναν έξω: { $words }.
paper_no_slips = Η εργασία είναι πολύ μεγάλη για κωδικό QR. Μίκρυνε τις περιγραφές ή στείλε τον σύνδεσμό της.

paper_pupil = Όνομα
paper_date = Ημερομηνία
paper_key = Λύσεις
paper_part = { $number } από { $count }
paper_copy_help = Κοίτα τη λέξη και πες τη. Κρύψε τη. Γράψε τη. Έλεγξέ τη και, αν είναι σωστή, βάλε ένα τικ. Κάνε το τρεις φορές.
paper_copy_look = Κοίτα
paper_copy_try = { $number }η φορά
paper_gaps_help = Γράψε στα κουτάκια τα γράμματα που λείπουν.
paper_gap = κενό
paper_search_help = Βρες κάθε λέξη μία φορά. Οι λέξεις είναι οριζόντια, κάθετα και διαγώνια.
paper_search_backwards = Βρες κάθε λέξη μία φορά. Οι λέξεις είναι οριζόντια, κάθετα και διαγώνια, και μερικές ανάποδα.
paper_search_grid = Γράμματα
paper_slip_scan = Σάρωσέ το για να κάνεις την εργασία σου.
paper_slip_code = Σύντομος κωδικός
