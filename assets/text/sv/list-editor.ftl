editor_title = Ändra listan
editor_name = Namn
editor_words = Ord
editor_example =
    måne - snurrar runt en planet
    komet - is, stoft och en svans
    Stora björnen
editor_help = Klistra in dem som de är: numrerade, med kommatecken eller från ett kalkylark, Anki eller Quizlet. Ledtråden står efter ett streck, ett kolon eller en tabb.
editor_unsaved = Det här skrev du tidigare. Det är inte sparat än.
editor_discard = Släng det
editor_discarded = Det du skrev tidigare är slängt.
editor_save = Spara listan

editor_clash_changed = Inte sparat än: listan ändrades i en annan flik. Vill du behålla båda versionerna eller ersätta den andra med den här?
editor_keep_both = Behåll båda
editor_replace = Ersätt den
editor_copy_name = { $name } (kopia)
editor_clash_deleted = Inte sparat än: listan raderades i en annan flik.
editor_save_again = Ta tillbaka den
editor_save_question = Spara ändringarna?
editor_loses_word = Ordet du håller på att gissa finns inte längre i listan, så den omgången avslutas.
editor_save_yes = Ja, spara

editor_no_words = Inga ord än.
editor_totals = { $words } ord att spara.
editor_totals_left_out =
    { $words } ord att spara, { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } hoppas över.
editor_to_check =
    { $rows ->
        [one] { $rows } rad att kolla.
       *[other] { $rows } rader att kolla.
    }
editor_title_line = Rad { $line } är titeln.
editor_header_line = Rad { $line } är tabellhuvudet.
editor_empty = Det finns inga ord att spara än.
editor_too_many = Det är för många ord: en lista rymmer högst { $most }. Dela upp den i flera.
editor_too_large = Det är för mycket: en lista rymmer högst { $megabytes } MB. Dela upp den i flera.
editor_name_too_long = Namnet är för långt: det får ha högst { $most } tecken.
editor_bad_json = Det börjar som JSON, men har en kommentar, eller så är en parentes, ett citattecken eller ett komma fel eller borta. Rätta det eller välj en annan avgränsare.
editor_unplayable = Ett ord går inte att spela med det här alfabetet.

editor_choose_file = Välj en fil
editor_drop_file = eller släpp en här: text, CSV eller kalkylark
editor_opening = Öppnar ”{ $file }”…
editor_reader_failed = Den del av spelet som öppnar filer gick inte att ladda.
editor_sheet = Blad
editor_opened = Öppnade ”{ $file }”.
editor_put_back = Ta tillbaka det som stod här
editor_file_unreadable = Filen gick inte att öppna. Öppna den själv, kopiera orden och klistra in dem här.
editor_file_workbook = Den sortens arbetsbok går inte att öppna här. Kopiera cellerna och klistra in dem, eller spara den som .xlsx, .ods eller CSV.
editor_file_inflated = Arbetsboken är för stor: uppackad blir den över { $megabytes } MB. Kopiera cellerna du behöver och klistra in dem här.
editor_file_damaged = Arbetsboken är skadad. Om den går att öppna någon annanstans kan du kopiera cellerna och klistra in dem här, eller spara den som CSV.
editor_file_password = Filen är skyddad med lösenord. Öppna den själv, kopiera orden och klistra in dem här.
editor_file_document = Det där är ett dokument. Öppna det, kopiera orden och klistra in dem här, eller spara det som ren text eller CSV.
editor_file_picture = Det där är en bild, och ord går inte att läsa från bilder. Skriv eller klistra in dem här.
editor_file_too_large = Filen är för stor: en lista rymmer högst { $megabytes } MB. Dela upp den i flera.
editor_file_not_text = Filen innehåller inte text. Klistra in orden här, eller välj en textfil eller CSV-fil.
editor_encoding = Teckenkodning
editor_encoding_help = Filen anger inte hur å, ä, ö och accenter är lagrade. Prova en annan teckenkodning om de ser fel ut.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 (BE)
        [windows-1252] Västerländsk (Windows-1252)
        [macintosh] Västerländsk (Mac)
        [windows-1250] Centraleuropeisk (Windows-1250)
        [iso-8859-2] Centraleuropeisk (ISO-8859-2)
        [windows-1257] Baltisk (Windows-1257)
        [iso-8859-13] Baltisk (ISO-8859-13)
        [iso-8859-4] Baltisk (ISO-8859-4)
        [windows-1254] Turkisk (Windows-1254)
        [windows-1258] Vietnamesisk (Windows-1258)
        [windows-1253] Grekisk (Windows-1253)
        [iso-8859-7] Grekisk (ISO-8859-7)
        [windows-1251] Kyrillisk (Windows-1251)
        [koi8-u] Kyrillisk (KOI8)
        [ibm866] Kyrillisk (DOS)
        [iso-8859-5] Kyrillisk (ISO-8859-5)
        [windows-1255] Hebreisk (Windows-1255)
        [windows-1256] Arabisk (Windows-1256)
        [iso-8859-6] Arabisk (ISO-8859-6)
        [windows-874] Thailändsk (Windows-874)
        [gbk] Förenklad kinesisk (GBK)
        [big5] Traditionell kinesisk (Big5)
        [shift_jis] Japansk (Shift JIS)
        [euc-jp] Japansk (EUC-JP)
        [euc-kr] Koreansk (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Avgränsare
editor_split_name =
    { $split ->
        [whole] Ingen: ett ord eller en fras per rad
        [lines] Streck eller kolon
        [tabs] Tabb
        [commas] Komma
        [semicolons] Semikolon
        [bars] Lodstreck |
        [aligned] Flera mellanslag
        [next-line] Ledtråden står på nästa rad
        [words] Komma mellan ord, inga ledtrådar
        [spaces] Mellanslag mellan ord, inga ledtrådar
        [json] JSON
        [own] Något annat…
       *[other] { $split }
    }
editor_between_cells = Mellan kolumner
editor_between_rows = Mellan rader
editor_new_line = Ny rad
editor_word_column = Kolumn med ord
editor_clue_column = Kolumn med ledtrådar
editor_no_column = Inga ledtrådar
editor_column = { $number }: { $text }
editor_unsuited = Orden har en skrift som inte passar för bokstavstangenter. De kan vara ledtrådar, med orden att gissa i en annan kolumn.
editor_unsuited_alone = Orden har en skrift som inte passar för bokstavstangenter. De kan vara ledtrådar: skriv ett ord att gissa och ett streck före vart och ett.
editor_use_as_clues = Använd kolumnen som ledtrådar
editor_cut_short = { $start }…

editor_preview = Så blir det
editor_preview_empty = Dina ord visas här i en tabell, precis som de kommer att sparas.
editor_only_odd = Visa bara rader med anmärkning
editor_odd_rows = { $count } av { $total }
editor_skip_table = Hoppa över tabellen
editor_ticks_help = Rader med bock sparas.
editor_use = Ta med
editor_word = Ord
editor_clue = Ledtråd
editor_unused = Används inte
editor_use_row = Ta med rad { $row }
editor_join_row = Hör till raden ovanför

editor_remark =
    { $line ->
        [0] Före posterna: { $remark }
       *[other] { $unit ->
            [item] Post { $line }: { $remark }
           *[line] Rad { $line }: { $remark }
        }
    }
editor_row_title = används som titel.
editor_row_header = används som tabellhuvud.
editor_row_joined = har slagits ihop med raden ovanför.
editor_row_heading = ser ut som en rubrik.
editor_row_note = ser ut som en anteckning.
editor_row_unticked = du valde bort den.
editor_row_repeat =
    { $unit ->
        [item] samma som post { $line }.
       *[line] samma som rad { $line }.
    }
editor_row_no_word = har inget ord.
editor_row_digits = har siffror, och det får bara en titel eller en fras ha.
editor_row_no_letters = har inga bokstäver.
editor_row_unreadable = har ett tecken som inte gick att läsa.
editor_row_foreign = har ”{ $character }”, som inte finns i alfabetet ({ $language }).
editor_row_too_short = för kort. Det behövs { $fewest } bokstäver.
editor_row_too_long = för lång. Gränsen är { $most } bokstäver.
editor_row_clue_too_long = har för lång ledtråd. Gränsen är { $most } tecken.
editor_row_unplayable = går inte att spela.
editor_doubt =
    { $doubt ->
        [header] ta bort bocken om det är ett tabellhuvud.
        [heading] olik de andra. Ta bort bocken om det är en rubrik eller anteckning.
        [no-clue] saknar ledtråd, till skillnad från de andra. Är det ett ord?
        [other-layout] inte uppställd som de andra. Kolla den.
        [uncut] behålls som en fras. Är det ett ord och en ledtråd?
        [extra-cells] har fler kolumner än de andra. Är hela ledtråden med?
        [several-lines] en cell med flera rader slogs ihop.
        [garbled] ser trasig ut. Kolla accenter och tecken.
       *[other] kolla den.
    }

editor_setup = Så spelas listan
editor_order = Ordning
editor_show_clues = Visa ledtrådar från början
editor_allow_hints = Tillåt tips
editor_hearing = Visa knappen ”Hör ordet”
editor_hearing_note = En röst säger svaret, som på ett stavningsprov.
editor_hearing_teams = Visa den i lagspel också
