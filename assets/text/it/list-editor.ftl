editor_title = Modifica lista
editor_name = Nome
editor_words = Parole
editor_example =
    orbita - il giro di un pianeta
    cometa - astro con la coda
    Via Lattea
editor_help = Incollale così come sono: numerate, con le virgole, o da un foglio di calcolo, Anki o Quizlet. L’indizio va dopo un trattino, i due punti o una tabulazione.
editor_unsaved = Questo è ciò che avevi scritto prima. Non è ancora salvato.
editor_discard = Scartalo
editor_discarded = Ciò che avevi scritto prima è stato scartato.
editor_save = Salva la lista

editor_clash_changed = Non ancora salvata: questa lista è stata modificata in un’altra scheda. Vuoi tenere le due versioni o sostituire quella con questa?
editor_keep_both = Tieni entrambe
editor_replace = Sostituiscila
editor_copy_name = { $name } (copia)
editor_clash_deleted = Non ancora salvata: questa lista è stata eliminata in un’altra scheda.
editor_save_again = Recuperala
editor_save_question = Salvare queste modifiche?
editor_loses_word = La parola che stai indovinando non è più nella lista, quindi quella partita finirà.
editor_save_yes = Sì, salva

editor_no_words = Ancora nessuna parola.
editor_totals =
    { $words ->
        [one] { $words } parola da salvare.
       *[other] { $words } parole da salvare.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    } da salvare, { $rows ->
        [one] { $rows } riga esclusa
       *[other] { $rows } righe escluse
    }.
editor_to_check =
    { $rows ->
        [one] { $rows } riga da controllare.
       *[other] { $rows } righe da controllare.
    }
editor_title_line = La riga { $line } è il titolo.
editor_header_line = La riga { $line } è l’intestazione.
editor_empty = Non ci sono ancora parole da salvare.
editor_too_many = Le parole sono troppe: una lista ne contiene fino a { $most }. Dividile in più liste.
editor_too_large = Il testo è troppo grande: una lista contiene fino a { $megabytes } MB. Dividilo in più liste.
editor_name_too_long = Il nome è troppo lungo: al massimo { $most } caratteri.
editor_bad_json = Comincia come JSON, ma contiene un commento, oppure parentesi, virgolette o virgole sono sbagliate o mancano. Correggilo o scegli un altro separatore.
editor_unplayable = Una parola non si può giocare con questo alfabeto.

editor_choose_file = Scegli un file
editor_drop_file = o trascinalo qui: testo, CSV o foglio di calcolo
editor_opening = Apro «{ $file }»…
editor_reader_failed = Impossibile caricare la parte del gioco che apre i file.
editor_sheet = Foglio
editor_opened = Hai aperto «{ $file }».
editor_put_back = Rimetti quello che c’era
editor_file_unreadable = Impossibile aprire quel file. Aprilo tu, copia le parole e incollale qui.
editor_file_workbook = Questo tipo di foglio di calcolo qui non si apre. Copia le celle e incollale, oppure salvalo come .xlsx, .ods o CSV.
editor_file_inflated = Quel foglio di calcolo è troppo grande: decompresso supera { $megabytes } MB. Copia le celle che ti servono e incollale qui.
editor_file_damaged = Quel foglio di calcolo è danneggiato. Se si apre altrove, copia le celle e incollale qui, oppure salvalo come CSV.
editor_file_password = Quel file è protetto da una password. Aprilo tu, copia le parole e incollale qui.
editor_file_document = Quello è un documento. Aprilo, copia le parole e incollale qui, oppure salvalo come testo semplice o CSV.
editor_file_picture = Quella è un’immagine, e il gioco non sa leggerne le parole. Scrivile o incollale qui.
editor_file_too_large = Quel file è troppo grande: una lista contiene fino a { $megabytes } MB. Dividilo in più liste.
editor_file_not_text = Quel file non è un testo. Incolla qui le parole, oppure scegli un file di testo semplice o CSV.
editor_encoding = Codifica
editor_encoding_help = Il file non dice come sono salvati gli accenti. Se sembrano sbagliati, prova un’altra codifica.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Occidentale (Windows-1252)
        [macintosh] Occidentale (Mac)
        [windows-1250] Europa centrale (Windows-1250)
        [iso-8859-2] Europa centrale (ISO-8859-2)
        [windows-1257] Baltico (Windows-1257)
        [iso-8859-13] Baltico (ISO-8859-13)
        [iso-8859-4] Baltico (ISO-8859-4)
        [windows-1254] Turco (Windows-1254)
        [windows-1258] Vietnamita (Windows-1258)
        [windows-1253] Greco (Windows-1253)
        [iso-8859-7] Greco (ISO-8859-7)
        [windows-1251] Cirillico (Windows-1251)
        [koi8-u] Cirillico (KOI8)
        [ibm866] Cirillico (DOS)
        [iso-8859-5] Cirillico (ISO-8859-5)
        [windows-1255] Ebraico (Windows-1255)
        [windows-1256] Arabo (Windows-1256)
        [iso-8859-6] Arabo (ISO-8859-6)
        [windows-874] Thailandese (Windows-874)
        [gbk] Cinese semplificato (GBK)
        [big5] Cinese tradizionale (Big5)
        [shift_jis] Giapponese (Shift JIS)
        [euc-jp] Giapponese (EUC-JP)
        [euc-kr] Coreano (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Separatore
editor_split_name =
    { $split ->
        [whole] Nessuno: una parola o frase per riga
        [lines] Trattino o due punti
        [tabs] Tabulazione
        [commas] Virgola
        [semicolons] Punto e virgola
        [bars] Barra |
        [aligned] Più spazi
        [next-line] L’indizio è nella riga dopo
        [words] Virgole tra le parole, senza indizi
        [spaces] Spazi tra le parole, senza indizi
        [json] JSON
        [own] Altro…
       *[other] { $split }
    }
editor_between_cells = Tra le colonne
editor_between_rows = Tra le righe
editor_new_line = A capo
editor_word_column = Colonna delle parole
editor_clue_column = Colonna degli indizi
editor_no_column = Senza indizi
editor_column = { $number }: { $text }
editor_unsuited = La scrittura di queste parole non è adatta ai tasti con le lettere. Possono fare da indizi, con le parole da indovinare in un’altra colonna.
editor_unsuited_alone = La scrittura di queste parole non è adatta ai tasti con le lettere. Possono fare da indizi: davanti a ognuna metti una parola da indovinare e un trattino.
editor_use_as_clues = Usa questa colonna per gli indizi
editor_cut_short = { $start }…

editor_preview = Anteprima
editor_preview_empty = Qui vedrai le parole in una tabella, proprio come saranno salvate.
editor_only_odd = Mostra solo le righe con un avviso
editor_odd_rows = { $count } su { $total }
editor_skip_table = Salta la tabella
editor_ticks_help = Le righe spuntate vengono salvate.
editor_use = Usa
editor_word = Parola
editor_clue = Indizio
editor_unused = Non usata
editor_use_row = Usa la riga { $row }
editor_join_row = Fa parte della riga sopra

editor_remark =
    { $line ->
        [0] Prima delle voci: { $remark }
       *[other] { $unit ->
            [item] Voce { $line }: { $remark }
           *[line] Riga { $line }: { $remark }
        }
    }
editor_row_title = usata come titolo.
editor_row_header = usata come intestazione.
editor_row_joined = unita alla riga sopra.
editor_row_heading = sembra un titoletto.
editor_row_note = sembra una nota.
editor_row_unticked = l’hai esclusa tu.
editor_row_repeat =
    { $unit ->
        [item] ripete la voce { $line }.
       *[line] ripete la riga { $line }.
    }
editor_row_no_word = manca la parola.
editor_row_digits = contiene cifre, ammesse solo in un titolo o in una frase.
editor_row_no_letters = non ha lettere.
editor_row_unreadable = ha un carattere illeggibile.
editor_row_foreign = contiene «{ $character }», che non è nell’alfabeto scelto ({ $language }).
editor_row_too_short = troppo corta. Servono { $fewest } lettere.
editor_row_too_long = troppo lunga. Al massimo { $most } lettere.
editor_row_clue_too_long = l’indizio è troppo lungo. Al massimo { $most } caratteri.
editor_row_unplayable = non si può giocare.
editor_doubt =
    { $doubt ->
        [header] togli la spunta se è un’intestazione.
        [heading] è diversa dalle altre. Togli la spunta se è un titoletto o una nota.
        [no-clue] non ha un indizio, ma le altre sì. È una parola?
        [other-layout] non è disposta come le altre. Controllala.
        [uncut] tenuta come frase unica. È una parola con un indizio?
        [extra-cells] ha più colonne delle altre. L’indizio è intero?
        [several-lines] le righe di una cella sono state unite.
        [garbled] sembra rovinata. Controlla accenti e simboli.
       *[other] controllala.
    }

editor_setup = Come si gioca
editor_order = Ordine
editor_show_clues = Mostra subito gli indizi
editor_allow_hints = Permetti gli aiuti
editor_hearing = Mostra «Ascolta la parola»
editor_hearing_note = Una voce dice la soluzione, come in un dettato.
editor_hearing_teams = Anche nelle partite a squadre
