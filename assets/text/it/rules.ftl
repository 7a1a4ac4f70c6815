rules_title = Regole

rules_how = Come si gioca
rules_aim = Trova la parola nascosta, una lettera alla volta. Una lettera giusta compare in tutti i posti in cui si trova.
rules_misses = Una lettera sbagliata è un errore. Puoi provare la parola intera quando vuoi: se la sbagli, è un errore anche quello.
rules_quitting = Se esci, la partita ti aspetta. Se rinunci, o ne inizi una nuova dopo un tentativo o un aiuto, il gioco chiede conferma e poi la conta come persa.

rules_words = Livelli e vocabolario
rules_vocabulary = Il vocabolario dice quanto sono conosciute le parole. In «Nuova partita» scegli «Piccoli lettori» per parole che un bambino sa scrivere, o «Grandi lettori» per quelle più rare.

rules_hints = Aiuti
rules_hint_clue = Se la parola ha un indizio nascosto, il primo aiuto lo mostra e non costa errori. Lo stregone invece svela la categoria.
rules_hint_letter = Ogni altro aiuto mostra una lettera e costa un errore, ma mai l’ultima lettera o l’ultimo errore.
rules_hint_no_clue = Le tue parole non hanno indizio, e può mancare anche a quelle di una lista o di un amico: lì anche il primo aiuto costa un errore. Una lista può anche vietare gli aiuti.
rules_hint_points = Ogni aiuto, anche il primo, toglie { $per_hint } punti a una vittoria che dà punti.

rules_spelling_order = Scrivi la parola dalla prima lettera all’ultima. Una lettera giusta riempie solo il prossimo posto vuoto, e gli accenti contano.
rules_spelling_prompt = Se questo dispositivo ha una voce, senti la parola. Altrimenti ricevi l’indizio, o puoi guardarla prima che venga coperta.
rules_spelling_right = Una parola è scritta bene solo senza errori né aiuti. In una lista, le altre tornano ancora una volta. «Ortografia» non conta nelle tue statistiche.
rules_spelling_keys = Ogni lettera si può riusare, e una sbagliata costa un errore ogni volta.
rules_limit = Perdi all’errore numero { $misses }.
rules_chosen_limit = Perdi all’errore numero { $misses }, se non scegli un altro limite.
rules_blank = Una lettera nascosta appare così: «{ $blank }».
rules_repeats_cost = Una lettera o una parola sbagliata costa un errore ogni volta. Ripetere una lettera giusta non costa niente.
rules_repeats_free = Ripetere un tentativo non costa niente.
rules_words_evil = Lo stregone non sceglie una parola. Salta da una all’altra della nostra raccolta finché può, ma non dice mai bugie.
rules_words_classic = Le parole vengono dalla lista Classica, che ne ha { $count } in inglese, se non ne scegli altre.
rules_words_by_level = Prima di ogni parola della nostra raccolta scegli facile o difficile, se non hai appena indicato un livello.
rules_words_pack = Le parole vengono dalla nostra raccolta. In inglese, se non scegli livello, vocabolario o categoria, ne capita anche qualcuna delle tue: puoi evitarlo in «Impostazioni».
rules_scene =
    { $scene ->
        [gallows] Di solito la scena è la forca.
        [tornado] Di solito la scena è il tornado.
        [balloons] Di solito la scena è quella dei palloncini.
        [snowman] Di solito la scena è il pupazzo di neve.
        [rocket] Di solito la scena è il razzo.
        [sandcastle] Di solito la scena è il castello di sabbia.
       *[other] Di solito la scena è «{ $name }».
    }

rules_score = Punteggio
rules_score_win = Una vittoria vale { $easy } punti con una parola facile, { $medium } con una media e { $hard } con una difficile o contro lo stregone.
rules_score_extras = Ogni errore che ti avanza ne aggiunge { $per_miss } (contano fino a { $most } errori) e ogni aiuto ne toglie { $per_hint }. Una vittoria ne vale almeno { $least }.
rules_score_nothing = Danno punti la nostra raccolta, la lista Classica e la parola del giorno. Non ne danno le sconfitte, «Ortografia», le tue parole, le liste e la parola di un amico.

rules_keys = Tasti
rules_keys_help = Tocca una lettera o scrivila, con o senza lettore di schermo. Con le frecce ti muovi tra le lettere, con Esc ne esci. Premi ? per far leggere tutta la partita al lettore di schermo. «Indovina» accetta anche lettere singole.
