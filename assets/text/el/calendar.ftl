calendar_back = Λέξη ημέρας
calendar_next_word_in = Επόμενη λέξη σε { $countdown }
calendar_play_today = Παίξε τη σημερινή λέξη
calendar_see_today = Δες και μοιράσου το σημερινό αποτέλεσμα
calendar_help = Βρες μια λέξη τη μέρα της για να μεγαλώσει το σερί σου. Τις περασμένες μέρες μπορείς ακόμα να τις παίξεις για πόντους.

calendar_language = Λέξη της ημέρας στα

calendar_previous = Προηγούμενος μήνας
calendar_next = Επόμενος μήνας
calendar_day =
    { $state ->
        [won] { $date }, νίκη
        [won-late] { $date }, νίκη άλλη μέρα
        [lost] { $date }, ήττα
        [lost-late] { $date }, ήττα άλλη μέρα
        [unfinished] { $date }, έμεινε στη μέση
        [open] { $date }, δεν παίχτηκε
       *[other] { $date }
    }

calendar_won = Νίκη
calendar_won_late = Νίκη άλλη μέρα
calendar_lost = Ήττα
calendar_unfinished = Στη μέση
