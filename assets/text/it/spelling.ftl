spelling_show = Guarda la parola
spelling_look = Guardala bene, poi coprila.
spelling_ready = Ci sono
spelling_spelled = { $word }: { $letters }
study_words = Studia le parole
study_hear = Ascolta
study_hear_word = Ascolta { $word }
words_and_more = E ancora { $count }.

homework_to_spell =
    { $count ->
        [one] Compito: { $count } parola da scrivere
       *[other] Compito: { $count } parole da scrivere
    }
homework_to_guess =
    { $count ->
        [one] Compito: { $count } parola da indovinare
       *[other] Compito: { $count } parole da indovinare
    }
homework_how_spelling = Scrivi ogni parola dalla prima lettera. Vale solo la prima prova. Alla fine avrai un risultato da dare all’insegnante.
homework_how_guessing = Indovina ogni parola, una lettera alla volta. Alla fine avrai un risultato da dare all’insegnante.
homework_your_name = Il tuo nome
homework_name_note = Scrivilo come lo scrive l’insegnante. Finisce solo nel tuo risultato.
homework_start = Inizia
homework_no_name = Prima scrivi il nome.
homework_long_name = Questo nome è troppo lungo. Usa al massimo { $most } lettere.
homework_not_you = Non sei { $name }?
homework_replaces = Su questo dispositivo c’è il lavoro di { $name }. Se ricominci sparirà, quindi prima va consegnato.
homework_go_back = Torna a quel lavoro

homework_now_send = Ora consegnalo: manda il link, mostra il codice QR o copia il codice breve sul quaderno.
homework_result = Risultato
homework_result_note = Contiene il nome { $name } e la tua prima prova per ogni parola. Non parte niente finché non lo mandi tu.
homework_result_line = { $name }: { $right } su { $count } in «{ $list }»
homework_show_teacher = Ingrandisci per l’insegnante
homework_code = Codice breve
homework_code_note = Scrivi accanto il tuo nome.
homework_again = Ricomincia
homework_wrong_name = Il nome è sbagliato?
homework_right_name = Il nome giusto
homework_correct = Correggilo
homework_renamed = Ora nel link e nel codice QR c’è il nome { $name }.
