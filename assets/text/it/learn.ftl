learn_title = Impara
learn_course = Parole da imparare
learn_clues = Indizi in
learn_missed_course = { $language }, parole sbagliate
learn_loading = Carico le parole…
learn_failed = Impossibile caricare le parole.

learn_today = Oggi: { $words }
learn_to_review =
    { $count ->
        [one] { $count } parola da ripassare
       *[other] { $count } parole da ripassare
    }
learn_new_words =
    { $count ->
        [one] { $count } parola nuova
       *[other] { $count } parole nuove
    }
learn_to_repeat =
    { $count ->
        [one] { $count } seconda prova
       *[other] { $count } seconde prove
    }
learn_reviewed =
    { $count ->
        [one] { $count } ripasso
       *[other] { $count } ripassi
    }
learn_minutes =
    { $count ->
        [one] Circa un minuto.
       *[other] Circa { $count } minuti.
    }
learn_waiting =
    { $count ->
        [one] Ne resta { $count } per un altro giorno.
       *[other] Ne restano { $count } per i prossimi giorni.
    }
learn_start = Comincia
learn_done = Per oggi hai finito!
learn_done_detail = Hai fatto { $words }.
learn_nothing_due = Oggi niente da ripassare
learn_tomorrow =
    { $count ->
        [0] Domani non torna nessuna parola.
        [one] Domani torna { $count } parola.
       *[other] Domani tornano { $count } parole.
    }
learn_more = Imparane altre
learn_review_more = Ripassane altre
learn_also_due = Altri ripassi:
learn_other_course = { $name }: { $count }
learn_see_progress = Guarda i tuoi progressi

learn_progress = I tuoi progressi
learn_new = Da iniziare
learn_learning = In corso
learn_known = A memoria
learn_week = Ripassi dei prossimi sette giorni
learn_week_today = Oggi
learn_words = Parole che studi ({ $count })
learn_more_words = Mostra altre
learn_word_state =
    { $days ->
        [0] { $stage }, ripasso adesso
        [1] { $stage }, ripasso domani
       *[other] { $stage }, ripasso tra { $days } giorni
    }
learn_remove = Togli
learn_remove_word = Togli { $word }
learn_remove_question = Togliere «{ $word }»?
learn_remove_detail = Non tornerà per il ripasso.
learn_remove_yes = Sì, toglila

learn_how = Come funziona
learn_how_new = Guardi ogni parola nuova, poi la indovini dal suo significato.
learn_how_back = La parola torna il giorno dopo. Ogni volta che la ricordi, sta via più a lungo. Errori e aiuti la fanno tornare prima.
learn_how_known = Quando sai una parola, la scrivi dalla prima lettera, accenti compresi.
learn_how_missed = Quando sbagli una parola in qualsiasi partita, tocca «Impara la parola» per aggiungerla qui.

learn_new_word = Parola nuova
learn_look_again = Prima guarda
learn_games_left =
    { $count ->
        [0] Ultima parola
       *[other] Ancora { $count }
    }
learn_opening = Significa «{ $meaning }».
learn_give_up_detail = Vedrai la parola, che tornerà presto.
learn_back_today = Oggi torna ancora una volta.
learn_back_in =
    { $days ->
        [0] È da ripassare di nuovo oggi.
        [1] Torna domani.
       *[other] Torna tra { $days } giorni.
    }

learn_add =
    { $count ->
        [one] Impara la parola
       *[other] Impara le parole
    }
learn_add_done = In «Impara»
learn_added =
    { $count ->
        [one] Questa parola è in «Impara», nel menù.
       *[other] Queste parole sono in «Impara», nel menù.
    }
