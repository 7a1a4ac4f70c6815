submit_title = Βάλε λέξη
submit_word = Λέξη
submit_button = Προσθήκη
submit_help = { $fewest } ως { $most } αγγλικά γράμματα, από το A ως το Z. Για ελληνικές λέξεις, φράσεις, τόνους και περιγραφές, φτιάξε μια { $link }.
submit_help_link = λίστα
submit_added = Η λέξη «{ $word }» μπήκε στις δικές σου.

submit_bad_length = Η λέξη πρέπει να έχει από { $fewest } ως { $most } χαρακτήρες.
submit_bad_letters = Επιτρέπονται μόνο αγγλικά γράμματα!
submit_repeat = Αυτή τη λέξη την έχεις ήδη.

submit_empty = Οι λέξεις που βάζεις θα εμφανίζονται στα παιχνίδια σου. Μένουν σε αυτή τη συσκευή.
submit_own_words = Δικές σου: { $count }
submit_remove = Αφαίρεση: { $word }
submit_removed = Η λέξη «{ $word }» αφαιρέθηκε.
submit_undo = Αναίρεση
submit_put_back = Φέρε πίσω το «{ $word }»
submit_restored = Η λέξη «{ $word }» γύρισε.
submit_play = Παίξε μόνο με αυτές
submit_back_up = Κράτα αντίγραφο
submit_back_up_help = Ο φυλλομετρητής μπορεί να τις σβήσει αν αργήσεις να ξαναμπείς. Ένα αντίγραφο ασφαλείας φυλάει τις λέξεις σου.
