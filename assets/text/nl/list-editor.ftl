editor_title = Lijst bewerken
editor_name = Naam
editor_words = Woorden
editor_example =
    baan - de weg rond een planeet
    komeet - ijs, stof en een staart
    Grote Beer
editor_help = Plak ze zoals ze zijn: genummerd, met komma’s, of uit een rekenblad, Anki of Quizlet. Een omschrijving komt na een streepje, een dubbele punt of een tab.
editor_unsaved = Dit heb je eerder getypt. Het is nog niet opgeslagen.
editor_discard = Weggooien
editor_discarded = Wat je eerder typte, is weggegooid.
editor_save = Lijst opslaan

editor_clash_changed = Nog niet opgeslagen: deze lijst is in een ander tabblad veranderd. Wil je beide versies bewaren, of die versie door deze vervangen?
editor_keep_both = Bewaar beide
editor_replace = Vervangen
editor_copy_name = { $name } (kopie)
editor_clash_deleted = Nog niet opgeslagen: deze lijst is in een ander tabblad verwijderd.
editor_save_again = Terughalen
editor_save_question = Deze wijzigingen opslaan?
editor_loses_word = Het woord dat je aan het raden bent, staat niet meer in de lijst. Dat spel stopt dus.
editor_save_yes = Ja, opslaan

editor_no_words = Nog geen woorden.
editor_totals =
    { $words ->
        [one] { $words } woord om op te slaan.
       *[other] { $words } woorden om op te slaan.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    } om op te slaan, { $rows ->
        [one] { $rows } rij
       *[other] { $rows } rijen
    } weggelaten.
editor_to_check =
    { $rows ->
        [one] { $rows } rij om na te kijken.
       *[other] { $rows } rijen om na te kijken.
    }
editor_title_line = Regel { $line } is de titel.
editor_header_line = Regel { $line } is de kopregel.
editor_empty = Er zijn nog geen woorden om op te slaan.
editor_too_many = Dat zijn te veel woorden: in een lijst passen er { $most }. Maak er meerdere lijsten van.
editor_too_large = Dat is te groot: in een lijst past { $megabytes } MB. Maak er meerdere lijsten van.
editor_name_too_long = De naam is te lang: hoogstens { $most } tekens.
editor_bad_json = Dat begint als JSON, maar er staat commentaar in, of een haakje, aanhalingsteken of komma klopt niet of ontbreekt. Verbeter het, of kies een ander scheidingsteken.
editor_unplayable = Een van de woorden kun je in dit alfabet niet spelen.

editor_choose_file = Kies een bestand
editor_drop_file = of sleep er een hierheen: tekst, CSV of een rekenblad
editor_opening = ‘{ $file }’ openen…
editor_reader_failed = Het deel van het spel dat bestanden opent, kon niet worden geladen.
editor_sheet = Blad
editor_opened = ‘{ $file }’ is geopend.
editor_put_back = Zet terug wat hier stond
editor_file_unreadable = Dat bestand kon niet worden geopend. Open het zelf, kopieer de woorden en plak ze hier.
editor_file_workbook = Zo’n werkmap kun je hier niet openen. Kopieer en plak de cellen, of sla hem op als .xlsx, .ods of CSV.
editor_file_inflated = Die werkmap is te groot: uitgepakt meer dan { $megabytes } MB. Kopieer de cellen die je nodig hebt en plak ze hier.
editor_file_damaged = Die werkmap is beschadigd. Gaat hij ergens anders wel open? Kopieer dan de cellen en plak ze hier, of sla hem op als CSV.
editor_file_password = Dat bestand is beveiligd met een wachtwoord. Open het zelf, kopieer de woorden en plak ze hier.
editor_file_document = Dat is een document. Open het, kopieer de woorden en plak ze hier, of sla het op als platte tekst of CSV.
editor_file_picture = Dat is een afbeelding, en daaruit kan het spel geen woorden lezen. Typ of plak ze hier.
editor_file_too_large = Dat bestand is te groot: in een lijst past { $megabytes } MB. Maak er meerdere van.
editor_file_not_text = Dat bestand is geen tekst. Plak de woorden hier, of kies een bestand met platte tekst of CSV.
editor_encoding = Codering
editor_encoding_help = In het bestand staat niet hoe accenten zijn opgeslagen. Zien ze er raar uit? Probeer dan een andere codering.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Westers (Windows-1252)
        [macintosh] Westers (Mac)
        [windows-1250] Midden-Europees (Windows-1250)
        [iso-8859-2] Midden-Europees (ISO-8859-2)
        [windows-1257] Baltisch (Windows-1257)
        [iso-8859-13] Baltisch (ISO-8859-13)
        [iso-8859-4] Baltisch (ISO-8859-4)
        [windows-1254] Turks (Windows-1254)
        [windows-1258] Vietnamees (Windows-1258)
        [windows-1253] Grieks (Windows-1253)
        [iso-8859-7] Grieks (ISO-8859-7)
        [windows-1251] Cyrillisch (Windows-1251)
        [koi8-u] Cyrillisch (KOI8)
        [ibm866] Cyrillisch (DOS)
        [iso-8859-5] Cyrillisch (ISO-8859-5)
        [windows-1255] Hebreeuws (Windows-1255)
        [windows-1256] Arabisch (Windows-1256)
        [iso-8859-6] Arabisch (ISO-8859-6)
        [windows-874] Thai (Windows-874)
        [gbk] Vereenvoudigd Chinees (GBK)
        [big5] Traditioneel Chinees (Big5)
        [shift_jis] Japans (Shift JIS)
        [euc-jp] Japans (EUC-JP)
        [euc-kr] Koreaans (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Scheidingsteken
editor_split_name =
    { $split ->
        [whole] Geen: één woord of zinnetje per regel
        [lines] Streepje of dubbele punt
        [tabs] Tab
        [commas] Komma
        [semicolons] Puntkomma
        [bars] Rechte streep |
        [aligned] Meerdere spaties
        [next-line] Omschrijving op de volgende regel
        [words] Alleen woorden, met komma’s
        [spaces] Alleen woorden, met spaties
        [json] JSON
        [own] Iets anders…
       *[other] { $split }
    }
editor_between_cells = Tussen kolommen
editor_between_rows = Tussen rijen
editor_new_line = Een nieuwe regel
editor_word_column = Kolom met woorden
editor_clue_column = Kolom met omschrijvingen
editor_no_column = Geen omschrijvingen
editor_column = { $number }: { $text }
editor_unsuited = Deze woorden staan in een schrift dat niet werkt met lettertoetsen. Ze kunnen wel de omschrijvingen zijn, met de woorden om te raden in een andere kolom.
editor_unsuited_alone = Deze woorden staan in een schrift dat niet werkt met lettertoetsen. Ze kunnen wel de omschrijvingen zijn: zet er telkens een woord om te raden en een streepje voor.
editor_use_as_clues = Gebruik deze kolom als omschrijving
editor_cut_short = { $start }…

editor_preview = Voorbeeld
editor_preview_empty = Je woorden komen hier in een tabel, precies zoals ze worden opgeslagen.
editor_only_odd = Toon alleen rijen met een opmerking
editor_odd_rows = { $count } van { $total }
editor_skip_table = Sla de tabel over
editor_ticks_help = Aangevinkte rijen worden opgeslagen.
editor_use = Mee
editor_word = Woord
editor_clue = Omschrijving
editor_unused = Niet gebruikt
editor_use_row = Neem rij { $row } mee
editor_join_row = Hoort bij de rij erboven

editor_remark =
    { $line ->
        [0] Vóór de onderdelen: { $remark }
       *[other] { $unit ->
            [item] Onderdeel { $line }: { $remark }
           *[line] Regel { $line }: { $remark }
        }
    }
editor_row_title = gebruikt als titel.
editor_row_header = gebruikt als kopregel.
editor_row_joined = bij de rij erboven gevoegd.
editor_row_heading = lijkt op een kopje.
editor_row_note = lijkt op een notitie.
editor_row_unticked = door jou weggelaten.
editor_row_repeat =
    { $unit ->
        [item] hetzelfde als onderdeel { $line }.
       *[line] hetzelfde als regel { $line }.
    }
editor_row_no_word = heeft geen woord.
editor_row_digits = bevat cijfers. Dat mag alleen in een titel of zinnetje.
editor_row_no_letters = heeft geen letters.
editor_row_unreadable = bevat een teken dat niet te lezen is.
editor_row_foreign = bevat ‘{ $character }’, en dat zit niet in het alfabet van het { $language }.
editor_row_too_short = te kort. Minstens { $fewest } letters.
editor_row_too_long = te lang. Hoogstens { $most } letters.
editor_row_clue_too_long = de omschrijving is te lang. Hoogstens { $most } tekens.
editor_row_unplayable = kun je niet spelen.
editor_doubt =
    { $doubt ->
        [header] haal het vinkje weg als dit een kopregel is.
        [heading] anders dan de rest. Haal het vinkje weg als dit een kopje of notitie is.
        [no-clue] heeft geen omschrijving, de rest wel. Is het een woord?
        [other-layout] anders ingedeeld dan de rest. Kijk het na.
        [uncut] als één zinnetje gehouden. Is het een woord met een omschrijving?
        [extra-cells] heeft meer kolommen dan de rest. Is de omschrijving compleet?
        [several-lines] een cel met meerdere regels is samengevoegd.
        [garbled] lijkt verhaspeld. Kijk de accenten en tekens na.
       *[other] kijk het na.
    }

editor_setup = Zo wordt het gespeeld
editor_order = Volgorde
editor_show_clues = Toon omschrijvingen meteen
editor_allow_hints = Hints toestaan
editor_hearing = Toon de knop ‘Hoor het woord’
editor_hearing_note = Een stem zegt het antwoord, net als bij een dictee.
editor_hearing_teams = Ook bij spellen met teams
