solver_title = Computer rät
knowledge_loading = Der Computer liest sein Wörterbuch …
knowledge_failed = Die Wörter des Computers ließen sich nicht laden.

solver_invitation =
    Denk an ein englisches Wort und verrate es nicht. { $misses ->
        [1] Ich frage nach Buchstaben. Mache ich einen Fehler, gewinnst du.
       *[other] Ich frage nach Buchstaben. Mache ich { $misses } Fehler, gewinnst du.
    }
solver_ask_length = Wie viele Buchstaben hat es?
solver_length =
    { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }

solver_question = Kommt ein { $letter } vor?
solver_how_to_answer = Tippe auf jede Stelle mit { $letter }, dann auf „Fertig“.
solver_nothing_marked = Tippe erst auf die Stellen mit { $letter } oder sag „Nein“.
solver_no = Nein
solver_done = Fertig
solver_undo = Zurück
solver_new_word = Neues Wort
solver_word_question = Ist dein Wort { $word }?
solver_word_help = Wenn nicht, ist das ein Fehler für mich.
solver_yes = Ja
solver_leave_question = Ein neues Wort beginnen?
solver_leave_detail = Deine Antworten zu diesem Wort gehen verloren.
solver_leave = Ja, neues Wort
solver_stay = Weiterspielen

solver_places = Stellen
solver_place = Stelle { $place }
solver_place_found = An Stelle { $place } steht { $letter }
solver_spoken_word = Das Wort: { $pattern }.

solver_won =
    { $misses ->
        [0] Ich hab’s, ganz ohne Fehler!
        [one] Ich hab’s, mit einem Fehler!
       *[other] Ich hab’s, mit { $misses } Fehlern!
    }
solver_lost = Du gewinnst! Was war dein Wort?
solver_your_word = Dein Wort
solver_check = Prüfen
solver_wrong_length =
    { $typed ->
        [one] Das ist ein Buchstabe, aber dein Wort hatte { $expected }.
       *[other] Das sind { $typed } Buchstaben, aber dein Wort hatte { $expected }.
    }
solver_not_a_word = Gib ein einzelnes Wort ein, nur mit den Buchstaben A bis Z.
solver_no_slips = Alle Antworten haben gestimmt. Du hast mich ehrlich besiegt!
solver_slips =
    { $count ->
        [one] Hm, eine Antwort passt nicht zu diesem Wort.
       *[other] Hm, { $count } Antworten passen nicht zu diesem Wort.
    }

solver_slip_word = Du hast gesagt, das Wort ist nicht { $word }.
solver_slip_denied =
    { $count ->
        [one] Du hast gesagt, es gibt kein { $letter }, aber es steht an Stelle { $places }.
       *[other] Du hast gesagt, es gibt kein { $letter }, aber es steht an den Stellen { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Du hast gesagt, { $letter } steht an Stelle { $said }, aber das Wort hat kein { $letter }.
       *[other] Du hast gesagt, { $letter } steht an den Stellen { $said }, aber das Wort hat kein { $letter }.
    }
solver_slip_misplaced =
    Du hast gesagt, { $letter } steht an { $said_count ->
        [one] Stelle { $said }
       *[other] den Stellen { $said }
    }, aber es steht an { $count ->
        [one] Stelle { $places }
       *[other] den Stellen { $places }
    }.
