paper_title = Drucken
paper_sheet = Arbeitsblatt
paper_name =
    { $sheet ->
        [copy] Lesen, abdecken, schreiben, prüfen
        [gaps] Lückenwörter
        [search] Wortgitter
       *[slips] Hausaufgaben-Zettel
    }
paper_with_key = Mit Lösungsblatt
paper_shuffle = Neu mischen
paper_print = Drucken oder als PDF speichern
paper_fits = Für A4 oder US-Letter, in Schwarz-Weiß.
paper_preview = Vorschau
paper_first_words = Nur die ersten { $most } Wörter werden gedruckt.
paper_left_out = In ein Wortgitter passen Wörter mit bis zu { $most } Buchstaben. Ausgelassen: { $words }.
paper_no_slips = Diese Hausaufgabe ist zu lang für einen QR-Code. Kürze die Hinweise oder schicke den Link.

paper_pupil = Name
paper_date = Datum
paper_key = Lösungsblatt
paper_part = { $number } von { $count }
paper_copy_help = Lies das Wort laut. Decke es ab. Schreibe es auf. Prüfe es und hake es ab, wenn es stimmt. Mach das dreimal.
paper_copy_look = Lesen
paper_copy_try = { $number }. Versuch
paper_gaps_help = Schreibe die fehlenden Buchstaben in die Kästchen.
paper_gap = Lücke
paper_search_help = Finde jedes Wort einmal. Die Wörter stehen waagerecht, senkrecht und schräg.
paper_search_backwards = Finde jedes Wort einmal. Die Wörter stehen waagerecht, senkrecht und schräg, manche auch rückwärts.
paper_search_grid = Buchstaben
paper_slip_scan = Scanne das, um deine Hausaufgabe zu machen.
paper_slip_code = Kurzcode
