dots_title = Knikkers

dots_board = Bord
dots_example_orchard = Boomgaard
dots_example_pyramid = Piramide
dots_example_hourglass = Zandloper
dots_example_carousel = Draaimolen
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Kolommen
dots_drop_in = Laat vallen in kolom { $column }
dots_picture =
    { $name }: { $width } breed en { $height } hoog, met { $pins ->
        [one] { $pins } spijker
       *[other] { $pins } spijkers
    } en { $dots ->
        [one] { $dots } knikker die stilligt
       *[other] { $dots } knikkers die stilliggen
    }.
dots_step = Stap
dots_fill = Vul het bord
dots_stop_filling = Stop met vullen
dots_clear = Knikkers weg
dots_undo = Herstel
dots_stepwise = Stap voor stap
dots_speed = Snelheid
dots_speed_name =
    { $speed ->
        [0] Heel langzaam
        [1] Langzaam
       *[2] Normaal
        [3] Snel
        [4] Heel snel
    }
dots_zoom = Inzoomen
dots_show_text = Toon als tekst
dots_text_legend = O is een knikker en ^ is een spijker.
dots_text_label = Het bord als tekst

dots_invitation = Kies een kolom en laat een knikker vallen.
dots_dropped = Er ligt een knikker boven in kolom { $column }. Druk op Stap om hem te laten zakken.
dots_moved = De knikker is nu in kolom { $column }, rij { $row }.
dots_falling = Er valt een knikker, in kolom { $column }, rij { $row }.
dots_rested = De knikker ligt stil in kolom { $column }, rij { $row }.
dots_blocked = Kolom { $column } zit dicht.
dots_still_falling = Er valt nog een knikker. Wacht tot hij stilligt.
dots_none_falling = Er valt geen knikker. Laat er eerst een vallen.
dots_cleared = De knikkers zijn weg.
dots_can_undo = Met Herstel haal je de knikkers terug.
dots_brought_back = { $name } is terug, met de knikkers.
dots_changed_elsewhere = Het bord is in een ander tabblad veranderd.
dots_filling = Het bord loopt vol…
dots_stopped = Gestopt met vullen.
dots_full = Het bord is vol.
dots_filled =
    { $dots ->
        [one] Het bord is vol. Er ligt { $dots } knikker in.
       *[other] Het bord is vol. Er liggen { $dots } knikkers in.
    }

dots_odds_title = Kansen
dots_odds_help = Wijs een kolom aan, schuif met je vinger over het bord of gebruik de pijltjestoetsen om te zien waar een knikker terecht kan komen.
dots_odds = Vanuit kolom { $column }: { $chances }.
dots_odds_cell = { $chance } in kolom { $column }, rij { $row }
dots_odds_target = { $chance } in kolom { $column }, rij { $row } (een doel)
dots_odds_others =
    { $cells ->
        [one] { $chance } in { $cells } ander vakje
       *[other] { $chance } in { $cells } andere vakjes
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Uitdaging
dots_start_again = Begin opnieuw
dots_goal =
    { $targets ->
        [1] Laat een knikker op het doel landen.
       *[other] Laat op elk van de { $targets } doelen een knikker landen.
    } { $dots ->
        [one] Je hebt { $dots } knikker.
       *[other] Je hebt { $dots } knikkers.
    }
dots_targets =
    { $count ->
        [one] Het doel ligt in { $cells }.
       *[other] De doelen liggen in { $cells }.
    }
dots_target_cell = kolom { $column }, rij { $row }
dots_hit = Raak!
dots_standing =
    { $hits } van { $targets ->
        [one] { $targets } doel
       *[other] de { $targets } doelen
    } geraakt, nog { $dots ->
        [one] { $dots } knikker
       *[other] { $dots } knikkers
    }.
dots_perfect =
    { $dots ->
        [one] Je hebt elk doel geraakt met { $dots } knikker!
       *[other] Je hebt elk doel geraakt met { $dots } knikkers!
    }
dots_out_of_dots =
    { $targets ->
        [one] De knikkers zijn op. Je raakte { $hits } van { $targets } doel.
       *[other] De knikkers zijn op. Je raakte { $hits } van de { $targets } doelen.
    }
dots_best_yet = Dat is een nieuw record.
dots_challenge_over = Deze uitdaging is voorbij. Begin opnieuw om het nog eens te proberen.
dots_best =
    Je record: { $hits } van { $targets ->
        [one] { $targets } doel
       *[other] de { $targets } doelen
    } met { $dots ->
        [one] { $dots } knikker
       *[other] { $dots } knikkers
    }.
dots_no_result = Nog geen resultaat.

dots_own_boards = Je eigen borden
dots_new_board = Nieuw bord
dots_edit_board = Bewerk bord
dots_open_file = Open bestand
dots_save_file = Opslaan als bestand
dots_keep_board = Bewaar bord
dots_delete_board = Verwijder bord
dots_new_name = Mijn bord
dots_copy_name = Mijn { $example }
dots_kept = { $name } is opgeslagen bij je borden.
dots_kept_beside = { $old } is ergens anders veranderd, dus jouw bord is ernaast opgeslagen als { $name }.
dots_name_blank = Geef het bord een naam.
dots_name_taken = Je hebt al een bord met die naam.
dots_name_too_long = Die naam is te lang.
dots_delete_question = { $name } verwijderen?
dots_delete_detail = Het verdwijnt van dit apparaat. Sla het eerst op als bestand als je het later misschien terug wilt.
dots_delete = Verwijderen
dots_deleted = { $name } is verwijderd.
dots_not_deleted = { $name } is ergens anders veranderd, en is daarom niet verwijderd. Zo ziet het er nu uit.
dots_resume_drawing = Ga verder met je ontwerp
dots_replace_question = Je ontwerp weggooien?
dots_replace_detail = In de bordenmaker staat een bord dat niet is opgeslagen. Een nieuw bord komt daarvoor in de plaats.
dots_closed_elsewhere = Het ontwerp is in een ander tabblad opgeslagen of weggegooid.

dots_not_opened = { $file } is niet geopend.
dots_file_unreadable = De browser kon het niet lezen.
dots_file_too_large = Het is te groot.
dots_too_wide = Het bord is te groot: regel { $line } is te lang.
dots_too_tall = Het bord is te groot: regel { $line } is een rij te veel.
dots_size_limit = Een bord is hoogstens { $most }×{ $most }.
dots_bad_size = Breedte en hoogte zijn hele getallen van 1 tot en met { $most }.
dots_no_rows = Regel 1 is leeg, dus er zijn geen rijen.
dots_uneven_row =
    De rijen zijn niet even lang: regel { $line } heeft { $found ->
        [one] { $found } teken
       *[other] { $found } tekens
    }, maar regel 1 heeft er { $expected }. Misschien heeft een tekstprogramma de spaties aan het eind weggehaald.
dots_pad_rows = Vul korte rijen aan
dots_found_tab = Regel { $line } heeft een tab in kolom { $column }.
dots_found_no_break_space = Regel { $line } heeft een harde spatie in kolom { $column }.
dots_found_not_text = Regel { $line } heeft in kolom { $column } iets wat geen gewone tekst is.
dots_found_character = Regel { $line } heeft het teken ‘{ $found }’ in kolom { $column }.
dots_found_code = Regel { $line } heeft het teken ‘{ $found }’ ({ $code }) in kolom { $column }.
dots_allowed_characters = In een bord mogen alleen de hoofdletter O, ^ en spaties staan.

dots_editor_title = Bordenmaker
dots_editor_help = Tik op een vakje om een spijker te plaatsen of weg te halen, of gebruik de pijltjestoetsen en de spatiebalk.
dots_width = Breedte
dots_height = Hoogte
dots_name = Naam
dots_save_and_play = Opslaan en spelen
dots_rows_of_pins = Rijen spijkers
dots_no_pins = Geen spijkers
dots_type_board = Of typ het, met ^ voor een spijker
dots_pin_count =
    { $pins ->
        [one] Het bord heeft { $pins } spijker.
       *[other] Het bord heeft { $pins } spijkers.
    }
dots_grid_label = Spijkers. Beweeg met de pijltjestoetsen. De spatiebalk plaatst een spijker of haalt hem weg.
dots_pin_label = Spijker in kolom { $column }, rij { $row }
dots_pin_placed = Spijker geplaatst in kolom { $column }, rij { $row }.
dots_pin_removed = Spijker weggehaald uit kolom { $column }, rij { $row }.
dots_undone = De laatste wijziging is teruggedraaid.
dots_nothing_to_undo = Er is niets te herstellen.
dots_discard_question = Je wijzigingen weggooien?
dots_discard_detail = Het bord heeft wijzigingen die niet zijn opgeslagen.
dots_discard = Weggooien
dots_keep_editing = Verder bewerken
