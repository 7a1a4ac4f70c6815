list_untitled = Λίστα χωρίς όνομα
back_to_lists = Λίστες
back_to_list = Λίστα
list_gone_title = Δεν υπάρχει τέτοια λίστα
list_gone = Η λίστα δεν είναι σε αυτή τη συσκευή. Για να δώσεις μια λίστα σε άλλον, στείλε τον σύνδεσμο που δείχνει η σελίδα της.
run_place = { $number } από { $total }
run_second_try = 2η φορά
run_comes_again = Αυτή η λέξη θα ξανάρθει.
hear_word = Άκου τη λέξη
projector_view = Για προβολέα
see_summary = Δες πώς πήγε
practice = Εξάσκηση
practice_empty = Δεν έχεις ακόμα λέξεις για εξάσκηση. Σε όσες χάνεις μπορείς να εξασκηθείς στο τέλος μιας λίστας ή από τα { $statistics }.

restart_question = Να αρχίσει η λίστα από την αρχή;
restart_loses_place = Θα χαθεί το σημείο όπου έφτασες.
restart_loses_points = Η λίστα θα αρχίσει από την πρώτη λέξη και οι πόντοι των ομάδων θα χαθούν.
restart_yes = Ναι, από την αρχή
replace_practice_question = Να αρχίσει νέα εξάσκηση;
replace_practice_detail = Θα πάρει τη θέση της προηγούμενης και θα χαθεί το σημείο όπου είχες φτάσει.
replace_practice_yes = Ναι, νέα εξάσκηση

challenge_title = Πρόκληση
challenge_opening = Ένας φίλος σού έκρυψε μια λέξη. Διάλεξε γράμμα.
send_one_back = Στείλε κι εσύ μία
keep_list = Κράτα τη λίστα
list_kept = Την κράτησες. Είναι πια στις λίστες σου.
open_your_copy = Άνοιξε τη δική σου
bad_link_title = Ο σύνδεσμος δεν ανοίγει
bad_link_cut_off = Ο σύνδεσμος είναι κομμένος: λείπει το τέλος του. Αντίγραψέ τον ολόκληρο ή ζήτα τον ξανά.
bad_link_too_large = Ο σύνδεσμος είναι πολύ μεγάλος για να ανοίξει. Ζήτα τη λίστα σε αρχείο.
bad_link_newer = Ο σύνδεσμος φτιάχτηκε με νεότερη έκδοση της Κρεμάλας.
link_update = Ενημέρωση και άνοιγμα
link_update_fetching = Ψάχνουμε τη νέα έκδοση…
link_update_none = Ο ιστότοπος δεν έχει ακόμα νεότερη έκδοση. Δοκίμασε αργότερα ή ζήτα τη λίστα σε αρχείο.
link_update_failed = Η νέα έκδοση δεν κατέβηκε. Έλεγξε τη σύνδεσή σου και δοκίμασε ξανά.
bad_link_damaged = Ο σύνδεσμος είναι χαλασμένος και οι λέξεις του μπορεί να μην είναι σωστές. Ζήτα τον ξανά.
play_another_word = Παίξε άλλη λέξη

team = Ομάδα { $number }
scores = Σκορ
turn_to_guess = Σειρά έχει: { $side }.
team_winners =
    { $count ->
        [1] Νίκη: { $teams }!
       *[other] Ισοπαλία: { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } πόντος
       *[other] { $points } πόντοι
    }

summary = Πώς πήγε
run_result =
    { $played ->
        [one] Βρήκες { $won } από { $played } λέξη.
       *[other] Βρήκες { $won } από τις { $played } λέξεις.
    }
run_spelled =
    { $played ->
        [one] Έγραψες σωστά με την πρώτη { $won } από { $played } λέξη.
       *[other] Έγραψες σωστά με την πρώτη { $won } από τις { $played } λέξεις.
    }
play_without_teams = Παίξε χωρίς ομάδες
practise_missed_together = Εξάσκηση σε όσες χάσαμε
summary_spelled = Γράφτηκαν σωστά
practise_missed = Εξάσκηση σε όσες έχασα
summary_missed = Χάθηκαν
summary_guessed = Βρέθηκαν
