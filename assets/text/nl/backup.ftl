backup_title = Reservekopie

backup_heading = Bewaar een kopie
backup_help = Je spellen staan alleen in deze browser, en die kan een site wissen die je lang niet gebruikt. Alles hieronder komt in één bestand, met de spellen Galgje die elke speler nog niet af heeft. De stand van Twee spelers, rondes van Knikkers en Computer raadt, en kladversies gaan niet mee.
backup_download = Download reservekopie
backup_file_name = galgje-reservekopie-{ $date }
backup_offered = Aan je browser is gevraagd om { $file } te downloaden.
backup_keep_safe = Komt het bestand binnen? Bewaar het dan op een veilige plek.
backup_leaves_out = Wat beschadigd is of uit een nieuwere versie komt, gaat niet mee in de reservekopie. Dat staat in { $keys }.
backup_too_large = Een reservekopie van dit alles zou groter zijn dan { $megabytes } MB, en is dan niet terug te zetten. Exporteer en verwijder eerst een paar lijsten.

damaged_heading = Beschadigde gegevens
damaged_help = Sommige opgeslagen gegevens waren niet te lezen. Het spel bewaart de tekst ervan. Misschien heb je er nog iets aan, maar het neemt wel ruimte in.
backup_download_damaged = Download beschadigde gegevens
damaged_delete = Verwijder beschadigde gegevens
damaged_question = De beschadigde gegevens verwijderen?
damaged_detail = Dit kun je niet ongedaan maken, dus download ze eerst. Wat het spel nog kan lezen, blijft staan.
damaged_yes = Ja, verwijderen
damaged_deleted = De beschadigde gegevens zijn verwijderd.

backup_players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
backup_games =
    { $count ->
        [one] { $count } spel
       *[other] { $count } spellen
    }
backup_own_words =
    { $count ->
        [one] { $count } eigen woord
       *[other] { $count } eigen woorden
    }
backup_lists =
    { $count ->
        [one] { $count } lijst
       *[other] { $count } lijsten
    }
backup_boards =
    { $count ->
        [one] { $count } bord
       *[other] { $count } borden
    }
backup_results =
    { $count ->
        [one] { $count } resultaat van huiswerk
       *[other] { $count } resultaten van huiswerk
    }
backup_progress = Verzamelingen en trofeeën
backup_cards =
    { $count ->
        [one] { $count } woord in Leren
       *[other] { $count } woorden in Leren
    }
backup_journeys = Reizen

restore_heading = Zet een kopie terug
restore_help = Je ziet eerst wat er in een reservekopie zit. Daarna wordt die samengevoegd met wat hier staat. Spellen die hier bezig zijn, blijven zoals ze zijn.
restore_open = Open een reservekopie
restore_preview = Reservekopie van { $date }
restore_player =
    { $games ->
        [0] { $name }: nog geen spellen
        [one] { $name }: { $games } spel, score { $score }
       *[other] { $name }: { $games } spellen, score { $score }
    }
restore_who = Wie is { $name } op dit apparaat?
restore_as_new = Een nieuwe speler
restore_as_player = Dezelfde persoon als { $name }
restore_merges = Wordt samengevoegd met { $name } op dit apparaat
restore_merges_and_names = Wordt samengevoegd met { $ours } op dit apparaat, die dan { $name } heet
restore_joins = Komt erbij als nieuwe speler
restore_joins_renamed = Komt erbij als nieuwe speler, met de naam { $name }
restore_merge_is_final = Samengevoegde spelers kun je niet meer scheiden.
restore_renames = ‘{ $old }’ is anders dan de versie hier, en komt erbij als ‘{ $new }’.
restore_renames_more =
    { $count ->
        [one] Nog { $count } lijst of bord krijgt ook een nummer.
       *[other] Nog { $count } lijsten en borden krijgen ook een nummer.
    }
restore_take_settings = Gebruik de instellingen uit de reservekopie
restore_takes_settings = Die vervangen de instellingen hier.
restore_keeps_settings = De instellingen hier blijven zoals ze zijn.
restore_confirm = Terugzetten
restore_done = De reservekopie is teruggezet.

restore_unchanged = Er is niets veranderd.
restore_nothing_new = Alle spellen, woorden, lijsten en borden uit die reservekopie staan hier al.
restore_unreadable = Dat bestand kon niet worden geopend.
restore_too_large = Dat bestand is te groot voor een reservekopie: meer dan { $megabytes } MB.
restore_foreign = Dat bestand is geen reservekopie van Galgje.
restore_newer_file = Die reservekopie komt uit een nieuwere versie van Galgje. Laad opnieuw om bij te werken en probeer het nog eens.
restore_damaged = Die reservekopie is beschadigd: er ontbreekt een stuk of er is iets aan veranderd.
restore_newer_here = Sommige gegevens op dit apparaat komen uit een nieuwere versie van Galgje. Laad opnieuw om bij te werken en probeer het nog eens.
restore_too_many_players = Dan zouden er meer dan { $most } spelers zijn. Verwijder er eerst een paar.
restore_no_room = In de opslag van deze browser is niet genoeg ruimte voor die reservekopie.

erase_heading = Begin helemaal opnieuw
erase_help = Wist alle spelers, statistieken, verzamelingen, trofeeën, woorden, lijsten, resultaten van huiswerk, borden en instellingen uit deze browser.
erase_everything = Alles wissen
erase_question = Alles wissen?
erase_detail = Je krijgt het alleen terug met een reservekopie.
erase_yes = Ja, alles wissen
erase_done = Alles is gewist.
