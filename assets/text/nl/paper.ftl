paper_title = Afdrukken
paper_sheet = Werkblad
paper_name =
    { $sheet ->
        [copy] Kijk, dek af, schrijf, kijk na
        [gaps] Letters invullen
        [search] Woordzoeker
       *[slips] Huiswerkbriefjes
    }
paper_with_key = Met antwoordblad
paper_shuffle = Maak een andere
paper_print = Afdrukken of opslaan als pdf
paper_fits = Voor A4 of het Amerikaanse formaat Letter, in zwart-wit.
paper_preview = Voorbeeld
paper_first_words = Alleen de eerste { $most } woorden worden afgedrukt.
paper_left_out = In een woordzoeker passen woorden van hoogstens { $most } letters. Weggelaten: { $words }.
paper_no_slips = Dit huiswerk is te lang voor een QR-code. Kort de omschrijvingen in, of stuur de link.

paper_pupil = Naam
paper_date = Datum
paper_key = Antwoordblad
paper_part = { $number } van { $count }
paper_copy_help = Kijk naar het woord en zeg het. Dek het af. Schrijf het op. Kijk het na en zet een vinkje als het goed is. Doe dat drie keer.
paper_copy_look = Kijk
paper_copy_try = Poging { $number }
paper_gaps_help = Schrijf de letters die ontbreken in de vakjes.
paper_gap = leeg
paper_search_help = Zoek elk woord één keer. De woorden staan van links naar rechts, van boven naar beneden en schuin.
paper_search_backwards = Zoek elk woord één keer. De woorden staan van links naar rechts, van boven naar beneden en schuin, en soms achterstevoren.
paper_search_grid = Letters
paper_slip_scan = Scan dit om je huiswerk te maken.
paper_slip_code = Korte code
