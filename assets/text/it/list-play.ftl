list_untitled = Lista senza nome
back_to_lists = Liste
back_to_list = Lista
list_gone_title = Lista non trovata
list_gone = Questa lista non è su questo dispositivo. Per passare una lista a qualcuno, manda il link che trovi nella sua pagina.
run_place = { $number } di { $total }
run_second_try = 2ª prova
run_comes_again = Questa parola tornerà.
hear_word = Ascolta la parola
projector_view = Vista proiettore
see_summary = Riepilogo
practice = Allenamento
practice_empty = Non c’è ancora niente su cui allenarsi. Puoi allenarti sulle parole sbagliate dal riepilogo di una lista o da { $statistics }.

restart_question = Ricominciare questa lista?
restart_loses_place = Perderai il segno e ripartirai da capo.
restart_loses_points = La lista ripartirà dalla prima parola e le squadre perderanno i loro punti.
restart_yes = Sì, ricomincia
replace_practice_question = Iniziare un nuovo allenamento?
replace_practice_detail = Prenderà il posto dell’ultimo allenamento, e di quello perderai i progressi.
replace_practice_yes = Sì, inizia

challenge_title = Sfida
challenge_opening = Un amico ha nascosto una parola per te. Scegli una lettera.
send_one_back = Ricambia la sfida
keep_list = Conserva la lista
list_kept = Fatto. Ora è tra le tue liste di parole.
open_your_copy = Apri la tua copia
bad_link_title = Questo link non si apre
bad_link_cut_off = Questo link è incompleto: manca la fine. Copialo per intero o chiedilo di nuovo.
bad_link_too_large = Questo link è troppo grande da aprire. Chiedi la lista come file.
bad_link_newer = Questo link è stato creato con una versione più nuova dell’Impiccato.
link_update = Aggiorna e aprilo
link_update_fetching = Cerco la nuova versione…
link_update_none = Questo sito non ha ancora una versione più nuova. Riprova più tardi o chiedi la lista come file.
link_update_failed = Impossibile scaricare la nuova versione. Controlla la connessione e riprova.
bad_link_damaged = Questo link è danneggiato: le sue parole potrebbero essere sbagliate. Chiedilo di nuovo.
play_another_word = Gioca un’altra parola

team = Squadra { $number }
scores = Punteggi
turn_to_guess = Tocca a: { $side }.
team_winners =
    { $count ->
        [1] Vittoria per { $teams }!
       *[other] Pareggio tra { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }

summary = Riepilogo
run_result = Parole indovinate: { $won } su { $played }.
run_spelled = Parole scritte bene al primo colpo: { $won } su { $played }.
play_without_teams = Gioca senza squadre
practise_missed_together = Alleniamoci su quelle sbagliate
summary_spelled = Scritte bene
practise_missed = Allenati su quelle sbagliate
summary_missed = Sbagliate
summary_guessed = Indovinate
