lists_title = Liste di parole
lists_welcome = Porta le tue parole
lists_help = Incolla una lista da un documento o da un foglio di calcolo. Giocala qui, assegnala come compito, stampala o proiettala.
lists_new = Nuova lista
lists_empty = Qui troverai le liste che salvi. Restano su questo dispositivo.
lists_size =
    { $count ->
        [one] { $count } parola · { $language }
       *[other] { $count } parole · { $language }
    }
lists_play = Gioca { $name }
lists_continue = Continua { $name }
lists_deleted = Hai eliminato «{ $name }».
lists_undo = Annulla
lists_undeleted = Ecco di nuovo «{ $name }».
lists_challenge_under_way = Non hai finito la sfida di un amico.
lists_link_under_way = Hai lasciato a metà «{ $name }», aperta da un link.
lists_homework_done = Il tuo risultato di «{ $name }» è pronto da consegnare.
lists_continue_link = Continua
lists_search = Cerca tra nomi e parole
lists_search_short = Cerca
lists_found =
    { $count ->
        [0] Nessuna lista trovata.
        [one] { $count } lista trovata.
       *[other] { $count } liste trovate.
    }

combine_open = Unisci
combine_help = Spunta due o più liste. Restano come sono, e quella nuova prende le impostazioni della prima che spunti.
combine_action = Fai una lista unica
combine_too_few = Spunta almeno due liste.
combine_joiner = { " + " }
combine_other_language = «{ $name }» è in un’altra lingua ({ $language }) rispetto a «{ $first }». Una lista ha un solo alfabeto.
combine_too_large = Insieme sono troppo grandi: una lista contiene fino a { $most } parole, o 1 MB.

list_projector = Proiettore
list_print = Stampa
list_results =
    { $count ->
        [0] Risultati
       *[other] Risultati ({ $count })
    }
list_handouts = Distribuiscila
list_send = Invia
list_homework = Compito
list_embed = Incorpora
list_all_words = Mostra tutte ({ $count })
list_duplicate = Duplica
list_delete_question = Eliminare questa lista e i suoi risultati?
list_delete_results =
    { $count ->
        [one] Sparirà anche il risultato del compito. «Annulla» recupera solo le parole.
       *[other] Spariranno anche { $count } risultati dei compiti. «Annulla» recupera solo le parole.
    }
list_delete_yes = Sì, elimina tutto

list_word_count =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list_misses_allowed =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
list_shuffled = Mescolate
list_in_order = In ordine
list_clues_shown = Indizi visibili
list_accents_count = Gli accenti contano
list_accents_free = Gli accenti non contano
list_no_hints = Senza aiuti
list_always_heard = Parole da ascoltare
list_never_heard = Senza ascolto
list_progress = Sei alla parola { $number } di { $total }.
list_start_over = Ricomincia
list_edit = Modifica
list_export = Esporta CSV
list_delete = Elimina

sharing_link = Link
sharing_copy = Copia il link
sharing_copy_by_hand = Copia il testo selezionato.
sharing_not_secret = Le parole sono dentro il link, quindi nessun server le vede. Non si leggono a colpo d’occhio, ma non sono segrete: chiunque abbia il link può ricavarle.
sharing_language = Lingua dei pulsanti
sharing_language_own = Quella di chi gioca
sharing_code = Codice QR
sharing_enlarge = Ingrandisci per la classe
sharing_too_long_for_code = Questa lista è troppo lunga per un codice QR da inquadrare in classe. Manda il link o il file.
sharing_too_long_for_link = Questa lista è troppo lunga per un link o un codice QR. Manda il file: si apre da «Liste di parole», «Nuova lista».
sharing_download = Scarica il file

embed_code = Codice da incorporare
embed_copy = Copia il codice
embed_try = Provalo
embed_note = Incollalo dove il sito della scuola accetta HTML. Il gioco resta su questa lista e non ha bisogno di cookie né di salvare dati. Dopo una modifica, incolla il nuovo codice.
embed_too_long = Questa lista è troppo lunga da incorporare, perché le parole viaggiano nell’indirizzo. Fanne una più corta.

projector_title = Proiettore
projector_teams = Squadre
team_count =
    { $count ->
        [0] Senza squadre
        [one] { $count } squadra
       *[other] { $count } squadre
    }
team_rules = Le squadre fanno un tentativo a turno. Ogni lettera trovata vale un punto, e completare la parola ne vale { $points } in più.
team_name_label = Nome della squadra { $number }
team_colour_label = Colore della squadra { $number }
team_colour =
    { $colour ->
        [red] Rosso
        [blue] Blu
        [green] Verde
        [yellow] Giallo
        [purple] Viola
        [orange] Arancione
       *[other] { $colour }
    }
team_twice = Due squadre si chiamano { $name }. Dai a ognuna un nome diverso.
projector_start = Inizia la partita
projector_continue = Continua la partita in corso

challenge_a_friend = Sfida un amico
challenge_help = Nascondi una parola in un link e vedi se la indovina.
challenge_make = Crea il link
challenge_ready = Chi apre questo link deve indovinare { $word }.
challenge_another = Scrivi un’altra parola
