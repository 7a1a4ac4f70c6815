dots_title = Murmeln

dots_board = Brett
dots_example_orchard = Obstgarten
dots_example_pyramid = Pyramide
dots_example_hourglass = Sanduhr
dots_example_carousel = Karussell
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Spalten
dots_drop_in = In Spalte { $column } werfen
dots_picture =
    { $name }: { $width } breit und { $height } hoch, mit { $pins ->
        [one] { $pins } Nagel
       *[other] { $pins } Nägeln
    } und { $dots ->
        [one] { $dots } liegenden Murmel
       *[other] { $dots } liegenden Murmeln
    }.
dots_step = Schritt
dots_fill = Brett füllen
dots_stop_filling = Füllen stoppen
dots_clear = Brett leeren
dots_undo = Rückgängig
dots_stepwise = Schrittweise
dots_speed = Tempo
dots_speed_name =
    { $speed ->
        [0] Sehr langsam
        [1] Langsam
       *[2] Normal
        [3] Schnell
        [4] Sehr schnell
    }
dots_zoom = Vergrößern
dots_show_text = Als Text zeigen
dots_text_legend = O ist eine Murmel und ^ ein Nagel.
dots_text_label = Das Brett als Text

dots_invitation = Wähle eine Spalte für die Murmel.
dots_dropped = Eine Murmel ist oben in Spalte { $column }. Drücke „Schritt“, um sie zu bewegen.
dots_moved = Die Murmel ist jetzt in Spalte { $column }, Reihe { $row }.
dots_falling = Eine Murmel fällt gerade, in Spalte { $column }, Reihe { $row }.
dots_rested = Die Murmel liegt in Spalte { $column }, Reihe { $row }.
dots_blocked = Spalte { $column } ist versperrt.
dots_still_falling = Eine Murmel fällt noch. Warte, bis sie liegt.
dots_none_falling = Gerade fällt keine Murmel. Wirf erst eine ein.
dots_cleared = Die Murmeln sind weggeräumt.
dots_can_undo = „Rückgängig“ holt die Murmeln zurück.
dots_brought_back = „{ $name }“ ist wieder da, mit allen Murmeln.
dots_changed_elsewhere = Das Brett wurde in einem anderen Tab geändert.
dots_filling = Das Brett füllt sich …
dots_stopped = Füllen gestoppt.
dots_full = Das Brett ist voll.
dots_filled =
    { $dots ->
        [one] Das Brett ist voll. Darin liegt { $dots } Murmel.
       *[other] Das Brett ist voll. Darin liegen { $dots } Murmeln.
    }

dots_odds_title = Chancen
dots_odds_help = Zeige auf eine Spalte, wische über das Brett oder nimm die Pfeiltasten. So siehst du, wo eine Murmel landen würde.
dots_odds = Aus Spalte { $column }: { $chances }.
dots_odds_cell = { $chance } in Spalte { $column }, Reihe { $row }
dots_odds_target = { $chance } in Spalte { $column }, Reihe { $row } (ein Ziel)
dots_odds_others =
    { $cells ->
        [one] { $chance } in { $cells } anderen Feld
       *[other] { $chance } in { $cells } anderen Feldern
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Zielspiel
dots_start_again = Von vorn
dots_goal =
    { $targets ->
        [1] Bring eine Murmel ins Ziel.
       *[other] Bring eine Murmel in jedes der { $targets } Ziele.
    } { $dots ->
        [one] Du hast { $dots } Murmel.
       *[other] Du hast { $dots } Murmeln.
    }
dots_targets =
    { $count ->
        [one] Das Ziel ist in { $cells }.
       *[other] Die Ziele sind in { $cells }.
    }
dots_target_cell = Spalte { $column }, Reihe { $row }
dots_hit = Treffer!
dots_standing =
    { $hits } von { $targets ->
        [one] { $targets } Ziel
       *[other] { $targets } Zielen
    } getroffen, noch { $dots ->
        [one] { $dots } Murmel
       *[other] { $dots } Murmeln
    }.
dots_perfect =
    { $dots ->
        [one] Du hast alle Ziele mit { $dots } Murmel getroffen!
       *[other] Du hast alle Ziele mit { $dots } Murmeln getroffen!
    }
dots_out_of_dots =
    { $targets ->
        [one] Keine Murmeln mehr. { $hits } von { $targets } Ziel getroffen.
       *[other] Keine Murmeln mehr. { $hits } von { $targets } Zielen getroffen.
    }
dots_best_yet = Das ist dein neuer Rekord.
dots_challenge_over = Dieses Zielspiel ist vorbei. Mit „Von vorn“ versuchst du es noch mal.
dots_best =
    Dein Rekord: { $hits } von { $targets ->
        [one] { $targets } Ziel
       *[other] { $targets } Zielen
    } mit { $dots ->
        [one] { $dots } Murmel
       *[other] { $dots } Murmeln
    }.
dots_no_result = Noch kein Ergebnis.

dots_own_boards = Deine eigenen Bretter
dots_new_board = Neues Brett
dots_edit_board = Brett ändern
dots_open_file = Datei öffnen
dots_save_file = Als Datei speichern
dots_keep_board = Brett behalten
dots_delete_board = Brett löschen
dots_new_name = Mein Brett
dots_copy_name = { $example } (Kopie)
dots_kept = „{ $name }“ ist bei deinen Brettern gespeichert.
dots_kept_beside = „{ $old }“ wurde woanders geändert. Darum ist dein Brett daneben als „{ $name }“ gespeichert.
dots_name_blank = Gib dem Brett einen Namen.
dots_name_taken = Du hast schon ein Brett mit diesem Namen.
dots_name_too_long = Dieser Name ist zu lang.
dots_delete_question = „{ $name }“ löschen?
dots_delete_detail = Das Brett verschwindet von diesem Gerät. Speichere es vorher als Datei, falls du es noch brauchst.
dots_delete = Löschen
dots_deleted = „{ $name }“ ist gelöscht.
dots_not_deleted = „{ $name }“ wurde woanders geändert und darum nicht gelöscht. So sieht das Brett jetzt aus.
dots_resume_drawing = Am Entwurf weiterbauen
dots_replace_question = Deinen Entwurf verwerfen?
dots_replace_detail = In der Werkstatt liegt ein Brett, das nicht gespeichert ist. Ein neues würde es ersetzen.
dots_closed_elsewhere = Der Entwurf wurde in einem anderen Tab gespeichert oder verworfen.

dots_not_opened = { $file } wurde nicht geöffnet.
dots_file_unreadable = Der Browser konnte die Datei nicht lesen.
dots_file_too_large = Die Datei ist zu groß.
dots_too_wide = Das Brett ist zu groß: Zeile { $line } ist zu lang.
dots_too_tall = Das Brett ist zu groß: Zeile { $line } ist eine Reihe zu viel.
dots_size_limit = Ein Brett ist höchstens { $most }×{ $most } groß.
dots_bad_size = Breite und Höhe sind ganze Zahlen von 1 bis { $most }.
dots_no_rows = Zeile 1 ist leer, also gibt es keine Reihen.
dots_uneven_row = Die Reihen sind verschieden lang: Zeile { $line } hat { $found } Zeichen, aber Zeile 1 hat { $expected }. Vielleicht hat ein Textprogramm die Leerzeichen am Ende entfernt.
dots_pad_rows = Kurze Reihen auffüllen
dots_found_tab = Zeile { $line } hat in Spalte { $column } einen Tabulator.
dots_found_no_break_space = Zeile { $line } hat in Spalte { $column } ein geschütztes Leerzeichen.
dots_found_not_text = Zeile { $line } hat in Spalte { $column } etwas, das kein reiner Text ist.
dots_found_character = Zeile { $line } hat in Spalte { $column } das Zeichen „{ $found }“.
dots_found_code = Zeile { $line } hat in Spalte { $column } das Zeichen „{ $found }“ ({ $code }).
dots_allowed_characters = Auf ein Brett gehören nur das große O, ^ und Leerzeichen.

dots_editor_title = Brett-Werkstatt
dots_editor_help = Tippe auf ein Feld, um einen Nagel zu setzen oder zu entfernen. Es geht auch mit Pfeiltasten und Leertaste.
dots_width = Breite
dots_height = Höhe
dots_name = Name
dots_save_and_play = Speichern und spielen
dots_rows_of_pins = Nagelreihen
dots_no_pins = Keine Nägel
dots_type_board = Oder schreib es auf, mit ^ als Nagel
dots_pin_count =
    { $pins ->
        [one] Das Brett hat { $pins } Nagel.
       *[other] Das Brett hat { $pins } Nägel.
    }
dots_grid_label = Nägel. Die Pfeiltasten wählen ein Feld, die Leertaste setzt oder entfernt einen Nagel.
dots_pin_label = Nagel in Spalte { $column }, Reihe { $row }
dots_pin_placed = Nagel in Spalte { $column }, Reihe { $row } gesetzt.
dots_pin_removed = Nagel in Spalte { $column }, Reihe { $row } entfernt.
dots_undone = Die letzte Änderung ist rückgängig gemacht.
dots_nothing_to_undo = Es gibt nichts rückgängig zu machen.
dots_discard_question = Deine Änderungen verwerfen?
dots_discard_detail = Das Brett hat Änderungen, die nicht gespeichert sind.
dots_discard = Verwerfen
dots_keep_editing = Weiterbauen
