backup_title = Salvataggio

backup_heading = Tieni una copia
backup_help = Le tue partite sono solo in questo browser, che può cancellare i dati di un sito non usato da tempo. Un unico file contiene ciò che vedi qui sotto, con le partite all’impiccato lasciate a metà da ogni giocatore. Restano fuori il punteggio a due giocatori, le partite a «Palline» e a «Tocca al computer» e le bozze.
backup_download = Scarica il salvataggio
backup_file_name = impiccato-salvataggio-{ $date }
backup_offered = Il gioco ha chiesto al browser di scaricare { $file }.
backup_keep_safe = Se arriva, tienilo in un posto sicuro.
backup_leaves_out = Il salvataggio lascia fuori ciò che è danneggiato o viene da una versione più nuova, in { $keys }.
backup_too_large = Un salvataggio di tutto supererebbe { $megabytes } MB e non si potrebbe ripristinare. Prima esporta ed elimina qualche lista.

damaged_heading = Dati danneggiati
damaged_help = Alcuni dati salvati sono illeggibili. Il gioco ne conserva il testo, che potrebbe ancora servirti ma occupa spazio.
backup_download_damaged = Scarica i dati danneggiati
damaged_delete = Elimina i dati danneggiati
damaged_question = Eliminare i dati danneggiati?
damaged_detail = Non si torna indietro, quindi prima scaricali. Tutto ciò che il gioco riesce a leggere resta.
damaged_yes = Sì, eliminali
damaged_deleted = I dati danneggiati sono stati eliminati.

backup_players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
backup_games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
backup_own_words =
    { $count ->
        [one] { $count } parola tua
       *[other] { $count } parole tue
    }
backup_lists =
    { $count ->
        [one] { $count } lista
       *[other] { $count } liste
    }
backup_boards =
    { $count ->
        [one] { $count } tabellone
       *[other] { $count } tabelloni
    }
backup_results =
    { $count ->
        [one] { $count } risultato di un compito
       *[other] { $count } risultati di compiti
    }
backup_progress = Collezioni e medaglie
backup_cards =
    { $count ->
        [one] { $count } parola in «Impara»
       *[other] { $count } parole in «Impara»
    }
backup_journeys = Viaggi

restore_heading = Recupera una copia
restore_help = Prima vedi che cosa contiene il salvataggio, poi viene unito a quello che c’è qui. Le partite in corso qui restano come sono.
restore_open = Apri un salvataggio
restore_preview = Salvataggio: { $date }
restore_player =
    { $games ->
        [0] { $name }: ancora nessuna partita
        [one] { $name }: { $games } partita, punteggio { $score }
       *[other] { $name }: { $games } partite, punteggio { $score }
    }
restore_who = Chi è { $name } su questo dispositivo?
restore_as_new = Una persona nuova
restore_as_player = La stessa persona di { $name }
restore_merges = Si unisce a { $name } su questo dispositivo
restore_merges_and_names = Su questo dispositivo si unisce a { $ours }, che prende il nome { $name }
restore_joins = Entra come nuovo giocatore
restore_joins_renamed = Entra come nuovo giocatore, con il nome { $name }
restore_merge_is_final = I giocatori uniti non si possono più separare.
restore_renames = «{ $old }» non è uguale alla versione che c’è qui, e si aggiunge come «{ $new }».
restore_renames_more =
    { $count ->
        [one] Riceve un numero anche { $count } altro elemento (lista o tabellone).
       *[other] Ricevono un numero anche altri { $count } elementi (liste e tabelloni).
    }
restore_take_settings = Usa le impostazioni del salvataggio
restore_takes_settings = Prenderanno il posto di quelle attuali.
restore_keeps_settings = Le impostazioni attuali restano come sono.
restore_confirm = Ripristina
restore_done = Il salvataggio è stato ripristinato.

restore_unchanged = Non è cambiato niente.
restore_nothing_new = Partite, parole, liste e tabelloni di quel salvataggio sono già tutti qui.
restore_unreadable = Impossibile aprire quel file.
restore_too_large = Quel file è troppo grande per essere un salvataggio: supera { $megabytes } MB.
restore_foreign = Quel file non è un salvataggio dell’Impiccato.
restore_newer_file = Quel salvataggio viene da una versione più nuova dell’Impiccato. Ricarica per aggiornare, poi riprova.
restore_damaged = Quel salvataggio è danneggiato: è incompleto o è stato modificato.
restore_newer_here = Alcuni dati su questo dispositivo vengono da una versione più nuova dell’Impiccato. Ricarica per aggiornare, poi riprova.
restore_too_many_players = I giocatori sarebbero più di { $most }. Prima togline qualcuno.
restore_no_room = Nella memoria di questo browser non c’è abbastanza spazio per quel salvataggio.

erase_heading = Riparti da zero
erase_help = Toglie da questo browser ogni giocatore, statistica, collezione, medaglia, parola, lista, risultato dei compiti, tabellone e impostazione.
erase_everything = Cancella tutto
erase_question = Cancellare tutto?
erase_detail = Non si torna indietro, se non con un salvataggio.
erase_yes = Sì, cancella tutto
erase_done = È stato cancellato tutto.
