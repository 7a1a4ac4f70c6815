### Model-written. docs/text.md says how to correct it.
###
### Hangman = Κρεμάλα; miss = λάθος; hint = βοήθεια; clue = περιγραφή; guess = μαντεύω, μαντεψιά
### word = λέξη; letter = γράμμα; list = λίστα; homework = εργασία; result = αποτέλεσμα
### streak = σερί; score = σκορ; points = πόντοι; life = ζωή; Journey = Ταξίδι
### host = ο Κατεργάρης; Evil = Πονηριά; rules = κανόνες; level = επίπεδο; badge = σήμα
### collection = συλλογή; backup = αντίγραφο (ασφαλείας); player = παίκτης; pupil = μαθητής
### link = σύνδεσμος; review (of a game) = ανάλυση; review (in Learn) = επανάληψη; Learn = Μαθαίνω
### Spelling = Ορθογραφία; practice = εξάσκηση; challenge = πρόκληση; browser = φυλλομετρητής
### Dots = Μπίλιες; dot = μπίλια; pin = καρφί; board = ταμπλό

language = el
locale = el-GR
direction = ltr
language_itself = Ελληνικά
name = Κρεμάλα
tagline = Βρες τη λέξη, γράμμα γράμμα.
description = Κρεμάλα για κινητά, σχολικές τάξεις και αναγνώστες οθόνης. Παίζει και εκτός σύνδεσης, χωρίς λογαριασμό, διαφημίσεις ή παρακολούθηση.
no_such_file = Δεν υπάρχει τίποτα σε αυτή τη διεύθυνση.

menu_main_label = Μενού
menu_play = Παίξε
menu_new_game = Νέο παιχνίδι
menu_rules = Κανόνες
menu_submit = Βάλε λέξη
menu_daily = Λέξη της ημέρας
menu_daily_line = Μια νέα λέξη κάθε μέρα
menu_journey = Ταξίδι
menu_journey_line = Δέκα λέξεις. Θα τις βρεις;
menu_learn = Μαθαίνω
menu_learn_line = Λέξεις που σου μένουν
menu_lists = Λίστες λέξεων
menu_lists_line = Φτιάξε και στείλε δικές σου
menu_streak = Σερί
menu_points = Πόντοι
menu_words = Λέξεις
menu_badges = Σήματα
menu_more = Άλλα
menu_language = Γλώσσα

boot_loading = Φορτώνει…
boot_slow = Η φόρτωση αργεί πιο πολύ από το συνηθισμένο.
boot_connection = Το παιχνίδι δεν φόρτωσε. Έλεγξε τη σύνδεσή σου.
boot_broken = Το παιχνίδι δεν φόρτωσε. Ένα αρχείο του ιστότοπου λείπει ή έχει χαλάσει.
boot_outdated = Το παιχνίδι δεν φόρτωσε, γιατί μόλις ενημερώθηκε. Ανανέωσε τη σελίδα για να πάρεις τη νέα έκδοση.
boot_framed = Η σελίδα γύρω από το παιχνίδι δεν το αφήνει να φορτώσει. Άνοιξέ το σε δική του καρτέλα:
boot_from_file = Η Κρεμάλα δεν ξεκινά από αρχείο αυτής της συσκευής. Άνοιξέ την από έναν διακομιστή.
boot_crashed = Κάτι πήγε στραβά και το παιχνίδι σταμάτησε. Ανανέωσε τη σελίδα για να συνεχίσεις.
boot_too_old = Αυτός ο φυλλομετρητής είναι πολύ παλιός για την Κρεμάλα. Χρειάζεται iOS ή iPadOS 16, Safari 16, Chrome 105, Firefox 115 ή κάτι νεότερο.
boot_no_wasm = Η Κρεμάλα χρειάζεται WebAssembly, που σε αυτόν τον φυλλομετρητή λείπει ή έχει απενεργοποιηθεί.
boot_no_script = Η Κρεμάλα χρειάζεται JavaScript. Ενεργοποίησέ την για αυτή τη σελίδα και κάνε ανανέωση.
boot_try_again = Δοκίμασε ξανά
boot_reload = Ανανέωση

offline_ready = Παίζεις πια και χωρίς σύνδεση.
update_ready = Υπάρχει νέα έκδοση.
update_now = Ενημέρωση
update_later = Αργότερα

frame_download = Το παιχνίδι είναι μέσα σε άλλη σελίδα, που ίσως εμποδίζει τις λήψεις. Αν δεν ήρθε το αρχείο, αντίγραψε το κείμενό του από εδώ.
frame_file_text = Το κείμενο του αρχείου
frame_close = Κλείσιμο
