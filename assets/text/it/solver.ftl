solver_title = Tocca al computer
knowledge_loading = Il computer sta leggendo il suo dizionario…
knowledge_failed = Impossibile caricare le parole del computer.

solver_invitation =
    Pensa una parola inglese e tienila segreta. { $misses ->
        [1] Io ti chiedo le lettere, e vinci tu se faccio un errore.
       *[other] Io ti chiedo le lettere, e vinci tu se faccio { $misses } errori.
    }
solver_ask_length = Quante lettere ha?
solver_length =
    { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }

solver_question = C’è una { $letter }?
solver_how_to_answer = Tocca ogni posto in cui c’è una { $letter }, poi «Fatto».
solver_nothing_marked = Prima tocca dove c’è una { $letter }, oppure rispondi «No».
solver_no = No
solver_done = Fatto
solver_undo = Annulla
solver_new_word = Nuova parola
solver_word_question = La tua parola è { $word }?
solver_word_help = Se non lo è, per me è un errore.
solver_yes = Sì
solver_leave_question = Iniziare una nuova parola?
solver_leave_detail = Le tue risposte su questa parola andranno perse.
solver_leave = Sì, nuova parola
solver_stay = Continua a giocare

solver_places = Posizioni
solver_place = Lettera { $place }
solver_place_found = La lettera { $place } è { $letter }
solver_spoken_word = La parola: { $pattern }.

solver_won =
    { $misses ->
        [0] Trovata, senza errori!
        [one] Trovata, con { $misses } errore!
       *[other] Trovata, con { $misses } errori!
    }
solver_lost = Hai vinto! Qual era la tua parola?
solver_your_word = La tua parola
solver_check = Controlla
solver_wrong_length =
    { $typed ->
        [one] Questa ha { $typed } lettera, ma la tua parola ne aveva { $expected }.
       *[other] Questa ha { $typed } lettere, ma la tua parola ne aveva { $expected }.
    }
solver_not_a_word = Scrivi una sola parola, usando solo le lettere dalla A alla Z.
solver_no_slips = Tutte le risposte tornano. Una vittoria meritata!
solver_slips =
    { $count ->
        [one] Mmm, { $count } risposta non torna con questa parola.
       *[other] Mmm, { $count } risposte non tornano con questa parola.
    }

solver_slip_word = Hai detto che la parola non era { $word }.
solver_slip_denied =
    { $count ->
        [one] Hai detto che non c’era nessuna { $letter }, ma è in posizione { $places }.
       *[other] Hai detto che non c’era nessuna { $letter }, ma è nelle posizioni { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Hai detto che { $letter } era in posizione { $said }, ma la parola non ha nessuna { $letter }.
       *[other] Hai detto che { $letter } era nelle posizioni { $said }, ma la parola non ha nessuna { $letter }.
    }
solver_slip_misplaced =
    Hai detto che { $letter } era { $said_count ->
        [one] in posizione { $said }
       *[other] nelle posizioni { $said }
    }, ma è { $count ->
        [one] in posizione { $places }
       *[other] nelle posizioni { $places }
    }.
