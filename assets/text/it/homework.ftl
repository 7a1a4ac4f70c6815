homework_link = Link del compito
homework_link_note = L’alunno scrive il nome, gioca e riceve un risultato da consegnare. Nessun server vede le parole o i nomi.
homework_spelling_note = Verifica l’ortografia
homework_guessing_note = Parole da indovinare
homework_comes_back = Apri i link che ricevi, oppure incollali nei { $page }.
homework_results_page = risultati di questa lista
homework_too_many = Un compito ha al massimo { $most } parole, e questa lista ne ha { $count }. Duplicala e accorcia la copia.
homework_too_long = Questa lista è troppo lunga per un link. Accorcia gli indizi o dividila.
homework_no_code = Questo compito è troppo lungo per un codice QR. Manda il link o accorcia gli indizi.

results_title = Risultati
results_box = Risultati
results_box_help = Incolla i messaggi degli alunni, quanti vuoi e così come sono arrivati. Per un codice breve, metti nome e codice sulla stessa riga.
results_add = Aggiungi risultati
results_too_long = È troppo in una volta sola. Incolla fino a { $most } risultati, o 1 MB, per volta.
results_none_found = Qui non c’è né il link né il codice breve di un risultato.
results_added =
    { $count ->
        [0] Niente di nuovo.
        [one] Aggiunto { $count } risultato.
       *[other] Aggiunti { $count } risultati.
    }
results_repeats =
    { $count ->
        [one] { $count } era un doppione.
       *[other] { $count } erano doppioni.
    }
results_added_one = Aggiunto il risultato di { $name }: { $right } su { $count }.
results_repeat_one = Questo risultato di { $name } c’è già.
results_other_list = Il risultato di { $name } è di un’altra lista, «{ $list }», ed è conservato lì.
results_outdated = Il risultato di { $name } è di una versione precedente di questa lista, ed è conservato con quella versione.
results_unknown_list = Il risultato di { $name } è di un’altra lista, «{ $list }», che non è su questo dispositivo. Apri il suo link per vederlo.
results_full = Il risultato di { $name } non è stato aggiunto: una lista ne contiene al massimo { $most }. Eliminane qualcuno o duplica la lista.
results_no_name = «{ $quote }» ha un codice valido, ma il nome non è chiaro. Davanti al codice metti solo il nome dell’alunno, per intero.
results_bad_code = «{ $quote }» non è un codice di questa lista né delle altre che ci sono qui. Controlla ogni carattere. Nessun voto aggiunto.
results_list_link = «{ $quote }» è il link di una lista, non di un risultato. Chiedi il link dell’ultima schermata.
results_quote = «{ $quote }»:
results_link_cut_off = Il link di questo risultato è incompleto: nessun voto aggiunto. Chiedilo di nuovo.
results_link_damaged = Il link di questo risultato è danneggiato: nessun voto aggiunto. Chiedilo di nuovo.
results_link_newer = Questo risultato viene da una versione più nuova dell’Impiccato. Ricarica per aggiornare, poi riprova.

opened_title = Risultato di un compito
opened_unknown = Su questo dispositivo quella lista non c’è. Se sei l’insegnante, apri il link dove hai creato la lista, oppure conservala qui per raccoglierne i risultati.
opened_keep = Conserva lista e risultato

results_empty = Ancora nessun risultato. Il link da distribuire è nella pagina della lista, sotto «Compito».
results_empty_wording = Ancora nessun risultato per la lista com’è adesso.
results_self_reported = I risultati sono dichiarati dagli alunni: arrivano dai loro dispositivi e potrebbero essere inventati o ottenuti facendosi aiutare. Restano su questo dispositivo e nei suoi salvataggi.
results_wording = Versione
results_wording_now = Attuale ({ $count })
results_wording_older = Versione precedente { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } alunno ha consegnato
       *[other] { $count } alunni hanno consegnato
    }
results_grid = Esiti per alunno e parola
results_pupil = Nome
results_score = Punti
results_class_right = Giuste
results_right = giusta
results_wrong = sbagliata
results_later = poi { $mark }
results_legend = Il segno grande è la prima prova, quello piccolo l’ultima. Tocca un nome per correggerlo o per eliminare un risultato.
results_guessed = da indovinare
results_stranger = non nel registro
results_csv = Scarica CSV
results_file_name = { $list } risultati.csv
results_copy = Copia come link
results_copied = Copiati. Incollali nei risultati di questa lista su un altro dispositivo.
results_copy_failed = Questo browser non li ha copiati. Per spostarli usa un salvataggio.
results_delete_all = Elimina tutti i risultati
results_delete_question = Eliminare tutti i risultati di questa lista?
results_delete_detail =
    { $count ->
        [one] Sparirà { $count } risultato. Potrai riaverlo solo da un salvataggio o dal messaggio dell’alunno.
       *[other] Spariranno { $count } risultati. Potrai riaverli solo da un salvataggio o dai messaggi degli alunni.
    }
results_delete_yes = Sì, elimina
results_deleted = Eliminazione fatta.
csv_attempt = Prova
csv_out_of = Su
csv_spelling = ortografia
csv_guessing = da indovinare

pupil_attempt = Prova { $number }: { $right } su { $count }
pupil_by_code = con codice breve
pupil_name_label = Nome nella prova { $number }
pupil_rename = Rinomina
pupil_delete = Elimina
pupil_delete_question = Eliminare questo risultato di { $name }?
pupil_renamed = Ora il risultato è a nome di { $name }.
merge_title = Unisci due nomi
merge_from = Questo nome
merge_to = È la stessa persona di
merge_action = Unisci
merge_same = Scegli due nomi diversi.
merge_done = Ora i risultati di { $from } sono a nome di { $to }.

roll_missing =
    { $count ->
        [0] Hanno consegnato tutti
        [one] { $count } alunno non ha consegnato
       *[other] { $count } alunni non hanno consegnato
    }
roll_code_label = Codice breve di { $name }
roll_code_placeholder = Codice breve
roll_code_add = Aggiungi
roll_title = Registro
roll_box = Registro di classe, un nome per riga
roll_help = Facoltativo: mostra chi non ha consegnato. Lo ritroverai nelle tue prossime liste.
roll_save = Salva il registro
roll_forget = Elimina tutti i registri
roll_forget_question = Eliminare il registro di ogni lista?
roll_forget_detail = I risultati restano come sono.
roll_saved =
    { $count ->
        [0] Ora questa lista non ha un registro.
        [one] Salvato { $count } nome.
       *[other] Salvati { $count } nomi.
    }
roll_too_many = Un registro ha al massimo { $most } nomi.
roll_long_name = Il nome numero { $number } ha più di { $most } caratteri. Incolla solo i nomi.
roll_twice = I nomi numero { $first } e { $second } sono uguali. Aggiungi un’iniziale per distinguerli.

hardest_title = Le parole più difficili
hardest_none = Tutti hanno azzeccato ogni parola alla prima prova.
hardest_missed = sbagliata da { $count } su { $pupils }
hardest_slip_at = { $letter } invece di { $wanted }, lettera { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Fanne una lista
hardest_name = Le più difficili di { $list }
