journey_title = Il Viaggio

journey_headline = Dieci parole. Fin dove arriverai?
journey_rule_pick = Prima di ogni parola scegli un sentiero. Le parole si fanno più difficili.
journey_rule_lives = Hai { $lives } vite. Un errore ne toglie una, una parola trovata ne ridà { $refill }.
journey_rule_host = Alla fine ti aspetta lo stregone.
journey_start = Inizia il viaggio
journey_loading = Carico le parole…
journey_failed = Impossibile caricare le parole.
journey_too_few_words = Questa lingua ha troppo poche parole per un viaggio. Scegline un’altra in «Nuova partita».
journey_best = Il tuo record: { $words } su { $stages } parole
journey_best_finished =
    { $lives ->
        [one] Il tuo record: tutte e { $stages } le parole, con { $lives } vita rimasta
       *[other] Il tuo record: tutte e { $stages } le parole, con { $lives } vite rimaste
    }
journey_replace_question = Interrompere il viaggio in corso?
journey_replace_detail = Sei alla parola { $stage } di { $stages }. Non potrai più riprenderlo.
journey_replace_detail_word = Sei alla parola { $stage } di { $stages }. Conterà come persa e non potrai più riprendere il viaggio.
journey_replace_yes = Sì, nuovo viaggio

journey_invitation = Un amico ti ha mandato un viaggio!
journey_invitation_words = Avrete gli stessi sentieri. Lingua: { $language }.
journey_invitation_known = Hai già fatto questo viaggio, quindi non vale per il record.
journey_invitation_in_hand = È il viaggio che stai facendo.
journey_go_on = Continua il viaggio

journey_map = Un sentiero tutto curve porta alla torre dello stregone. L’orso è alla tappa { $stage } di { $stages }.
journey_fork = Parola { $stage } di { $stages }
journey_fork_prompt = Da che parte vai?
journey_fork_last = Lo stregone!
journey_fork_last_prompt = Cambia parola per sfuggirti. Dove lo incastrerai?
journey_offer = { $level } · { $letters } lettere
journey_start_again = Ricomincia
journey_heading = Viaggio
journey_standing = { $stage } di { $stages }
journey_word_opening =
    { $lives ->
        [one] È la tua ultima vita. Attenzione!
       *[other] Scegli una lettera. Ogni errore costa una vita.
    }
journey_give_up_detail = Vedrai la parola, ma conterà come persa e il tuo viaggio finirà qui.
journey_note_won =
    { $lives ->
        [0] Hai ancora tutte le vite.
        [one] Recuperi { $lives } vita.
       *[other] Recuperi { $lives } vite.
    }
journey_note_lost = Il tuo viaggio finisce qui.
journey_see_result = Risultato

journey_won = Hai battuto lo stregone!
journey_won_detail =
    { $lives ->
        [one] Hai trovato tutte e { $stages } le parole, e ti resta { $lives } vita.
       *[other] Hai trovato tutte e { $stages } le parole, e ti restano { $lives } vite.
    }
journey_lost = Il tuo viaggio finisce qui
journey_lost_detail =
    { $solved ->
        [0] La prima parola ti è sfuggita. Sul prossimo sentiero può andare meglio.
        [one] Hai trovato { $solved } parola su { $stages }.
       *[other] Hai trovato { $solved } parole su { $stages }.
    }
journey_new_best = Nuovo record personale!
journey_replayed = Avevi già fatto questo viaggio, quindi non vale per il record.
journey_words = Le parole del viaggio
journey_leg_clean = Senza errori
journey_leg_won =
    { $lives ->
        [one] { $lives } vita persa
       *[other] { $lives } vite perse
    }
journey_leg_lost = Non trovata
journey_friend = Sfida un amico
journey_friend_detail = Con questo link un amico farà il tuo stesso viaggio. «Condividi» lo manda con il tuo risultato, senza svelare le parole.
journey_link = Link
journey_share_line =
    { $lives ->
        [0] L’impiccato, Viaggio { $solved }/{ $stages } { $marks } Sai arrivare più lontano? { $link }
       *[other] L’impiccato, Viaggio { $solved }/{ $stages } { $marks } ❤️{ $lives } Sai fare di meglio? { $link }
    }
journey_share_replay = L’impiccato, Viaggio { $solved }/{ $stages } { $marks } (rigiocato) { $link }
