paper_title = Skriv ut
paper_sheet = Blad
paper_name =
    { $sheet ->
        [copy] Titta, täck, skriv, rätta
        [gaps] Bokstäver som fattas
        [search] Ordjakt
       *[slips] Läxlappar
    }
paper_with_key = Med facit
paper_shuffle = Gör ett nytt
paper_print = Skriv ut eller spara som PDF
paper_fits = För A4 eller Letter, i svartvitt.
paper_preview = Så blir det
paper_first_words = Bara de första { $most } orden skrivs ut.
paper_left_out = I en ordjakt ryms ord med högst { $most } bokstäver. Inte med: { $words }.
paper_no_slips = Läxan är för lång för en QR-kod. Korta ner ledtrådarna eller skicka länken.

paper_pupil = Namn
paper_date = Datum
paper_key = Facit
paper_part = { $number } av { $count }
paper_copy_help = Titta på ordet och säg det. Täck över det. Skriv det. Rätta, och rita en stjärna om det blev rätt. Gör så tre gånger.
paper_copy_look = Titta
paper_copy_try = Försök { $number }
paper_gaps_help = Skriv bokstäverna som fattas i rutorna.
paper_gap = lucka
paper_search_help = Hitta varje ord en gång. Orden går åt sidan, nedåt och på snedden.
paper_search_backwards = Hitta varje ord en gång. Orden går åt sidan, nedåt och på snedden, och några står baklänges.
paper_search_grid = Bokstäver
paper_slip_scan = Skanna här för att göra läxan.
paper_slip_code = Kortkod
