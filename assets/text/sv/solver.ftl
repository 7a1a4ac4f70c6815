solver_title = Datorn gissar
knowledge_loading = Datorn läser sin ordbok…
knowledge_failed = Datorns ord gick inte att ladda.

solver_invitation =
    Tänk på ett engelskt ord och håll det hemligt. { $misses ->
        [1] Jag frågar efter bokstäver, och du vinner om jag missar en gång.
       *[other] Jag frågar efter bokstäver, och du vinner om jag missar { $misses } gånger.
    }
solver_ask_length = Hur många bokstäver har det?
solver_length =
    { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    }

solver_question = Finns det något { $letter }?
solver_how_to_answer = Tryck på alla platser där { $letter } står, och sedan på Klar.
solver_nothing_marked = Tryck först där { $letter } står, eller svara Nej.
solver_no = Nej
solver_done = Klar
solver_undo = Ångra
solver_new_word = Nytt ord
solver_word_question = Är ditt ord { $word }?
solver_word_help = Annars blir det en miss för mig.
solver_yes = Ja
solver_leave_question = Börja med ett nytt ord?
solver_leave_detail = Dina svar om det här ordet försvinner.
solver_leave = Ja, nytt ord
solver_stay = Spela vidare

solver_places = Platser
solver_place = Bokstav { $place }
solver_place_found = Bokstav { $place } är { $letter }
solver_spoken_word = Ordet: { $pattern }.

solver_won =
    { $misses ->
        [0] Jag klarade det utan en enda miss!
        [one] Jag klarade det med { $misses } miss!
       *[other] Jag klarade det med { $misses } missar!
    }
solver_lost = Du vinner! Vilket var ditt ord?
solver_your_word = Ditt ord
solver_check = Kolla
solver_wrong_length =
    { $typed ->
        [one] Det där har { $typed } bokstav, men ditt ord hade { $expected }.
       *[other] Det där har { $typed } bokstäver, men ditt ord hade { $expected }.
    }
solver_not_a_word = Skriv ett enda ord, med bara bokstäverna A till Z.
solver_no_slips = Alla svar stämde. Du slog mig helt ärligt!
solver_slips = Hmm, { $count } svar stämde inte med det ordet.

solver_slip_word = Du sa att ordet inte var { $word }.
solver_slip_denied =
    { $count ->
        [one] Du sa att det inte fanns något { $letter }, men det står på plats { $places }.
       *[other] Du sa att det inte fanns något { $letter }, men det står på platserna { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Du sa att { $letter } stod på plats { $said }, men ordet har inget { $letter }.
       *[other] Du sa att { $letter } stod på platserna { $said }, men ordet har inget { $letter }.
    }
solver_slip_misplaced =
    Du sa att { $letter } stod på { $said_count ->
        [one] plats { $said }
       *[other] platserna { $said }
    }, men det står på { $count ->
        [one] plats { $places }
       *[other] platserna { $places }
    }.
