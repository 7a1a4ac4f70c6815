backup_title = Säkerhetskopia

backup_heading = Spara en kopia
backup_help = Dina spel finns bara i den här webbläsaren, som kan rensa en webbplats som inte används. En enda fil rymmer det som står här nedanför, och varje spelares påbörjade omgångar av Hänga gubbe. Ställningen i Två spelare, omgångar av Kulspel och Datorn gissar samt utkast följer inte med.
backup_download = Ladda ner kopian
backup_file_name = hanga-gubbe-kopia-{ $date }
backup_offered = Webbläsaren har ombetts att ladda ner { $file }.
backup_keep_safe = Spara filen på ett säkert ställe om den kommer.
backup_leaves_out = Kopian tar inte med det som är skadat eller kommer från en nyare version, i { $keys }.
backup_too_large = En säkerhetskopia av allt det här skulle bli större än { $megabytes } MB och inte gå att återställa. Exportera och radera några listor först.

damaged_heading = Skadade data
damaged_help = En del sparade data gick inte att läsa. Spelet behåller texten, som du kanske kan ha nytta av, men den tar plats.
backup_download_damaged = Ladda ner skadade data
damaged_delete = Radera skadade data
damaged_question = Radera skadade data?
damaged_detail = Det går inte att ångra, så ladda ner dem först. Allt som spelet kan läsa finns kvar.
damaged_yes = Ja, radera
damaged_deleted = Skadade data har raderats.

backup_players = { $count } spelare
backup_games =
    { $count ->
        [one] { $count } omgång
       *[other] { $count } omgångar
    }
backup_own_words =
    { $count ->
        [one] { $count } eget ord
       *[other] { $count } egna ord
    }
backup_lists =
    { $count ->
        [one] { $count } lista
       *[other] { $count } listor
    }
backup_boards =
    { $count ->
        [one] { $count } bräde
       *[other] { $count } bräden
    }
backup_results = { $count } läxresultat
backup_progress = Samlingar och märken
backup_cards = { $count } ord i Lär dig
backup_journeys = Resor

restore_heading = Ta tillbaka en kopia
restore_help = Först får du se vad kopian innehåller. Sedan slås den ihop med det som finns här. Omgångar som pågår här påverkas inte.
restore_open = Öppna en kopia
restore_preview = Säkerhetskopia från { $date }
restore_player =
    { $games ->
        [0] { $name }: inga omgångar än
        [one] { $name }: { $games } omgång, { $score } poäng
       *[other] { $name }: { $games } omgångar, { $score } poäng
    }
restore_who = Vem är { $name } på den här enheten?
restore_as_new = Någon ny
restore_as_player = Samma person som { $name }
restore_merges = Slås ihop med { $name } på den här enheten
restore_merges_and_names = Slås ihop med { $ours } på den här enheten, som får namnet { $name }
restore_joins = Läggs till som ny spelare
restore_joins_renamed = Läggs till som ny spelare med namnet { $name }
restore_merge_is_final = Spelare som slagits ihop går inte att skilja åt igen.
restore_renames = ”{ $old }” skiljer sig från versionen här och läggs till som ”{ $new }”.
restore_renames_more =
    { $count ->
        [one] Ytterligare { $count } lista eller bräde får också ett nummer.
       *[other] Ytterligare { $count } listor och bräden får också ett nummer.
    }
restore_take_settings = Använd kopians inställningar
restore_takes_settings = De ersätter inställningarna här.
restore_keeps_settings = Inställningarna här ändras inte.
restore_confirm = Återställ
restore_done = Säkerhetskopian har återställts.

restore_unchanged = Ingenting ändrades.
restore_nothing_new = Alla omgångar, ord, listor och bräden i kopian finns redan här.
restore_unreadable = Filen gick inte att öppna.
restore_too_large = Filen är för stor för att vara en säkerhetskopia: den är över { $megabytes } MB.
restore_foreign = Filen är ingen säkerhetskopia från Hänga gubbe.
restore_newer_file = Kopian kommer från en nyare version av Hänga gubbe. Ladda om för att uppdatera och försök igen.
restore_damaged = Kopian är skadad: den är avklippt eller ändrad.
restore_newer_here = En del data på enheten kommer från en nyare version av Hänga gubbe. Ladda om för att uppdatera och försök igen.
restore_too_many_players = Det skulle bli fler än { $most } spelare. Ta bort några först.
restore_no_room = Kopian får inte plats i webbläsarens lagring.

erase_heading = Börja om från början
erase_help = Raderar alla spelare, all statistik och alla samlingar, märken, ord, listor, läxresultat, bräden och inställningar i den här webbläsaren.
erase_everything = Radera allt
erase_question = Radera allt?
erase_detail = Det går bara att ångra med en säkerhetskopia.
erase_yes = Ja, radera allt
erase_done = Allt har raderats.
