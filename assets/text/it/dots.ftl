dots_title = Palline

dots_board = Tabellone
dots_example_orchard = Frutteto
dots_example_pyramid = Piramide
dots_example_hourglass = Clessidra
dots_example_carousel = Giostra
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Colonne
dots_drop_in = Lancia nella colonna { $column }
dots_picture =
    { $name }: larghezza { $width } e altezza { $height }, con { $pins ->
        [one] { $pins } piolo
       *[other] { $pins } pioli
    } e { $dots ->
        [one] { $dots } pallina ferma
       *[other] { $dots } palline ferme
    }.
dots_step = Passo
dots_fill = Riempi
dots_stop_filling = Ferma
dots_clear = Svuota
dots_undo = Annulla
dots_stepwise = Passo passo
dots_speed = Velocità
dots_speed_name =
    { $speed ->
        [0] Minima
        [1] Bassa
       *[2] Normale
        [3] Alta
        [4] Massima
    }
dots_zoom = Ingrandisci
dots_show_text = Mostra come testo
dots_text_legend = O è una pallina e ^ è un piolo.
dots_text_label = Il tabellone come testo

dots_invitation = Scegli una colonna e lancia una pallina.
dots_dropped = C’è una pallina in cima alla colonna { $column }. Premi «Passo» per muoverla.
dots_moved = La pallina è passata alla colonna { $column }, riga { $row }.
dots_falling = Una pallina sta cadendo: colonna { $column }, riga { $row }.
dots_rested = La pallina si ferma nella colonna { $column }, riga { $row }.
dots_blocked = La colonna { $column } è bloccata.
dots_still_falling = Una pallina sta ancora cadendo. Aspetta che si fermi.
dots_none_falling = Nessuna pallina sta cadendo. Prima lanciane una.
dots_cleared = Le palline sono state tolte.
dots_can_undo = «Annulla» rimette le palline.
dots_brought_back = Ecco di nuovo «{ $name }», con le sue palline.
dots_changed_elsewhere = Il tabellone è stato modificato in un’altra scheda.
dots_filling = Riempio il tabellone…
dots_stopped = Riempimento fermato.
dots_full = Il tabellone è pieno.
dots_filled =
    { $dots ->
        [one] Il tabellone è pieno. Contiene { $dots } pallina.
       *[other] Il tabellone è pieno. Contiene { $dots } palline.
    }

dots_odds_title = Probabilità
dots_odds_help = Punta una colonna, fai scorrere un dito sul tabellone o usa le frecce per vedere dove si fermerebbe una pallina.
dots_odds = Dalla colonna { $column }: { $chances }.
dots_odds_cell = { $chance } nella colonna { $column }, riga { $row }
dots_odds_target = { $chance } nella colonna { $column }, riga { $row } (un bersaglio)
dots_odds_others =
    { $cells ->
        [one] { $chance } in { $cells } altra casella
       *[other] { $chance } in altre { $cells } caselle
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Sfida
dots_start_again = Ricomincia
dots_goal =
    { $targets ->
        [1] Fai fermare una pallina sul bersaglio.
       *[other] Fai fermare una pallina su ogni bersaglio: sono { $targets }.
    } { $dots ->
        [one] Hai { $dots } pallina.
       *[other] Hai { $dots } palline.
    }
dots_targets =
    { $count ->
        [one] Il bersaglio è in { $cells }.
       *[other] I bersagli sono in { $cells }.
    }
dots_target_cell = colonna { $column }, riga { $row }
dots_hit = Centro!
dots_standing =
    Bersagli centrati: { $hits } su { $targets }. { $dots ->
        [one] Resta { $dots } pallina.
       *[other] Restano { $dots } palline.
    }
dots_perfect =
    { $dots ->
        [one] Hai centrato tutti i bersagli con { $dots } pallina!
       *[other] Hai centrato tutti i bersagli con { $dots } palline!
    }
dots_out_of_dots = Palline finite. Bersagli centrati: { $hits } su { $targets }.
dots_best_yet = È il tuo nuovo record.
dots_challenge_over = Questa sfida è finita. Ricomincia per riprovare.
dots_best =
    Il tuo record: { $hits } su { $targets ->
        [one] { $targets } bersaglio
       *[other] { $targets } bersagli
    } con { $dots ->
        [one] { $dots } pallina
       *[other] { $dots } palline
    }.
dots_no_result = Ancora nessun risultato.

dots_own_boards = I tuoi tabelloni
dots_new_board = Nuovo tabellone
dots_edit_board = Modifica
dots_open_file = Apri un file
dots_save_file = Salva come file
dots_keep_board = Conserva
dots_delete_board = Elimina tabellone
dots_new_name = Il mio tabellone
dots_copy_name = { $example } a modo mio
dots_kept = «{ $name }» ora è tra i tuoi tabelloni.
dots_kept_beside = Il tabellone «{ $old }» è stato modificato altrove, quindi il tuo è salvato accanto come «{ $name }».
dots_name_blank = Dai un nome al tabellone.
dots_name_taken = Hai già un tabellone con questo nome.
dots_name_too_long = Questo nome è troppo lungo.
dots_delete_question = Eliminare «{ $name }»?
dots_delete_detail = Sparirà da questo dispositivo. Se pensi che ti servirà ancora, prima salvalo come file.
dots_delete = Elimina
dots_deleted = Hai eliminato «{ $name }».
dots_not_deleted = Il tabellone «{ $name }» è stato modificato altrove, quindi non è stato eliminato. Ecco com’è adesso.
dots_resume_drawing = Continua il tuo disegno
dots_replace_question = Scartare il tuo disegno?
dots_replace_detail = Stai disegnando un tabellone che non è salvato. Se ne inizi un altro, prenderà il suo posto.
dots_closed_elsewhere = Il disegno è stato salvato o scartato in un’altra scheda.

dots_not_opened = Il file { $file } non è stato aperto.
dots_file_unreadable = Il browser non è riuscito a leggerlo.
dots_file_too_large = È troppo grande.
dots_too_wide = Il tabellone è troppo grande: la riga { $line } è troppo lunga.
dots_too_tall = Il tabellone è troppo grande: la riga { $line } è di troppo.
dots_size_limit = I tabelloni arrivano fino a { $most }×{ $most }.
dots_bad_size = Larghezza e altezza sono numeri interi da 1 a { $most }.
dots_no_rows = La riga 1 è vuota, quindi il tabellone non ha righe.
dots_uneven_row =
    Le righe non sono lunghe uguali: la riga { $line } ha { $found ->
        [one] { $found } carattere
       *[other] { $found } caratteri
    }, ma la riga 1 ne ha { $expected }. Forse un programma ha tolto gli spazi alla fine.
dots_pad_rows = Allunga le righe corte
dots_found_tab = La riga { $line } ha una tabulazione nella colonna { $column }.
dots_found_no_break_space = La riga { $line } ha uno spazio unificatore nella colonna { $column }.
dots_found_not_text = La riga { $line } ha qualcosa che non è testo semplice nella colonna { $column }.
dots_found_character = La riga { $line } ha il carattere «{ $found }» nella colonna { $column }.
dots_found_code = La riga { $line } ha il carattere «{ $found }» ({ $code }) nella colonna { $column }.
dots_allowed_characters = Un tabellone accetta solo O maiuscole, ^ e spazi.

dots_editor_title = Disegna il tabellone
dots_editor_help = Tocca una casella per mettere o togliere un piolo, oppure usa le frecce e Spazio.
dots_width = Larghezza
dots_height = Altezza
dots_name = Nome
dots_save_and_play = Salva e gioca
dots_rows_of_pins = Righe di pioli
dots_no_pins = Niente pioli
dots_type_board = Oppure scrivilo, con ^ per ogni piolo
dots_pin_count =
    { $pins ->
        [one] Il tabellone ha { $pins } piolo.
       *[other] Il tabellone ha { $pins } pioli.
    }
dots_grid_label = Pioli. Con le frecce ti muovi, con Spazio metti o togli un piolo.
dots_pin_label = Piolo nella colonna { $column }, riga { $row }
dots_pin_placed = Piolo messo nella colonna { $column }, riga { $row }.
dots_pin_removed = Piolo tolto dalla colonna { $column }, riga { $row }.
dots_undone = L’ultima modifica è stata annullata.
dots_nothing_to_undo = Non c’è niente da annullare.
dots_discard_question = Scartare le modifiche?
dots_discard_detail = Il tabellone ha modifiche non salvate.
dots_discard = Scarta
dots_keep_editing = Continua a disegnare
