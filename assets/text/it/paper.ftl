paper_title = Stampa
paper_sheet = Scheda
paper_name =
    { $sheet ->
        [copy] Guarda, copri, scrivi, controlla
        [gaps] Lettere mancanti
        [search] Parole intrecciate
       *[slips] Foglietti per il compito
    }
paper_with_key = Con le soluzioni
paper_shuffle = Fanne un’altra
paper_print = Stampa o salva in PDF
paper_fits = Per fogli A4 o formato Lettera, in bianco e nero.
paper_preview = Anteprima
paper_first_words = Si stampano solo le prime { $most } parole.
paper_left_out = Nelle parole intrecciate entrano parole fino a { $most } lettere. Restano fuori: { $words }.
paper_no_slips = Questo compito è troppo lungo per un codice QR. Accorcia gli indizi o manda il link.

paper_pupil = Nome
paper_date = Data
paper_key = Soluzioni
paper_part = { $number } di { $count }
paper_copy_help = Guarda la parola e dilla. Coprila. Scrivila. Controllala e, se è giusta, fai un segno. Ripeti tre volte.
paper_copy_look = Guarda
paper_copy_try = Prova { $number }
paper_gaps_help = Scrivi nelle caselle le lettere che mancano.
paper_gap = vuoto
paper_search_help = Trova ogni parola una volta. Sono in orizzontale, in verticale e in diagonale.
paper_search_backwards = Trova ogni parola una volta. Sono in orizzontale, in verticale e in diagonale, e alcune al contrario.
paper_search_grid = Lettere
paper_slip_scan = Inquadra il codice per fare il compito.
paper_slip_code = Codice breve
