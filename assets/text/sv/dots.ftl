dots_title = Kulspel

dots_board = Bräde
dots_example_orchard = Trädgård
dots_example_pyramid = Pyramid
dots_example_hourglass = Timglas
dots_example_carousel = Karusell
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Kolumner
dots_drop_in = Släpp i kolumn { $column }
dots_picture =
    { $name }: bredd { $width } och höjd { $height }, med { $pins ->
        [one] { $pins } spik
       *[other] { $pins } spikar
    } och { $dots ->
        [one] { $dots } kula
       *[other] { $dots } kulor
    } som ligger stilla.
dots_step = Steg
dots_fill = Fyll brädet
dots_stop_filling = Sluta fylla
dots_clear = Töm brädet
dots_undo = Ångra
dots_stepwise = Steg för steg
dots_speed = Fart
dots_speed_name =
    { $speed ->
        [0] Långsammast
        [1] Långsam
       *[2] Lagom
        [3] Snabb
        [4] Snabbast
    }
dots_zoom = Zooma in
dots_show_text = Visa som text
dots_text_legend = O är en kula och ^ är en spik.
dots_text_label = Brädet som text

dots_invitation = Välj en kolumn att släppa en kula i.
dots_dropped = En kula är högst upp i kolumn { $column }. Tryck på Steg för att flytta den.
dots_moved = Kulan rullade till kolumn { $column }, rad { $row }.
dots_falling = En kula faller, i kolumn { $column }, rad { $row }.
dots_rested = Kulan stannade i kolumn { $column }, rad { $row }.
dots_blocked = Det är stopp i kolumn { $column }.
dots_still_falling = En kula faller fortfarande. Låt den stanna först.
dots_none_falling = Ingen kula faller. Släpp en först.
dots_cleared = Kulorna är borta.
dots_can_undo = Med Ångra får du tillbaka kulorna.
dots_brought_back = { $name } är tillbaka, med sina kulor.
dots_changed_elsewhere = Brädet ändrades i en annan flik.
dots_filling = Fyller brädet…
dots_stopped = Slutade fylla.
dots_full = Brädet är fullt.
dots_filled =
    { $dots ->
        [one] Brädet är fullt. Det rymmer { $dots } kula.
       *[other] Brädet är fullt. Det rymmer { $dots } kulor.
    }

dots_odds_title = Chanser
dots_odds_help = Peka på en kolumn, dra fingret över brädet eller använd pilarna för att se var en kula skulle stanna.
dots_odds = Från kolumn { $column }: { $chances }.
dots_odds_cell = { $chance } i kolumn { $column }, rad { $row }
dots_odds_target = { $chance } i kolumn { $column }, rad { $row } (ett mål)
dots_odds_others =
    { $cells ->
        [one] { $chance } i { $cells } annan ruta
       *[other] { $chance } i { $cells } andra rutor
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Utmaning
dots_start_again = Börja om
dots_goal =
    { $targets ->
        [1] Få en kula att stanna på målet.
       *[other] Få en kula att stanna på vart och ett av de { $targets } målen.
    } { $dots ->
        [one] Du har { $dots } kula.
       *[other] Du har { $dots } kulor.
    }
dots_targets =
    { $count ->
        [one] Målet är i { $cells }.
       *[other] Målen är i { $cells }.
    }
dots_target_cell = kolumn { $column }, rad { $row }
dots_hit = Träff!
dots_standing =
    Träff på { $hits } av { $targets } mål, { $dots ->
        [one] { $dots } kula
       *[other] { $dots } kulor
    } kvar.
dots_perfect =
    { $dots ->
        [one] Du träffade alla mål med { $dots } kula!
       *[other] Du träffade alla mål med { $dots } kulor!
    }
dots_out_of_dots = Slut på kulor. Du träffade { $hits } av { $targets } mål.
dots_best_yet = Det är ditt bästa hittills.
dots_challenge_over = Utmaningen är slut. Börja om för att försöka igen.
dots_best =
    Ditt rekord: { $hits } av { $targets } mål med { $dots ->
        [one] { $dots } kula
       *[other] { $dots } kulor
    }.
dots_no_result = Inget resultat än.

dots_own_boards = Dina egna bräden
dots_new_board = Nytt bräde
dots_edit_board = Ändra brädet
dots_open_file = Öppna en fil
dots_save_file = Spara som fil
dots_keep_board = Behåll brädet
dots_delete_board = Radera brädet
dots_new_name = Mitt bräde
dots_copy_name = { $example } (min kopia)
dots_kept = { $name } har sparats bland dina bräden.
dots_kept_beside = { $old } har ändrats någon annanstans, så ditt bräde sparas bredvid som { $name }.
dots_name_blank = Ge brädet ett namn.
dots_name_taken = Du har redan ett bräde med det namnet.
dots_name_too_long = Namnet är för långt.
dots_delete_question = Radera { $name }?
dots_delete_detail = Brädet försvinner från enheten. Spara det som fil först om du kanske vill ha det igen.
dots_delete = Radera
dots_deleted = { $name } har raderats.
dots_not_deleted = { $name } har ändrats någon annanstans och raderades därför inte. Så här ser brädet ut nu.
dots_resume_drawing = Fortsätt på din ritning
dots_replace_question = Slänga din ritning?
dots_replace_detail = I verkstaden finns ett bräde som inte är sparat. Det försvinner om du börjar på ett nytt.
dots_closed_elsewhere = Ritningen sparades eller slängdes i en annan flik.

dots_not_opened = { $file } öppnades inte.
dots_file_unreadable = Webbläsaren kunde inte läsa filen.
dots_file_too_large = Filen är för stor.
dots_too_wide = Brädet är för stort: rad { $line } är för lång.
dots_too_tall = Brädet är för stort: rad { $line } är en rad för mycket.
dots_size_limit = Ett bräde kan vara högst { $most }×{ $most }.
dots_bad_size = Bredd och höjd ska vara hela tal från 1 till { $most }.
dots_no_rows = Rad 1 är tom, så det finns inga rader.
dots_uneven_row = Raderna är olika långa: rad { $line } har { $found } tecken, men rad 1 har { $expected }. Ett textprogram kan ha tagit bort mellanslagen i slutet.
dots_pad_rows = Fyll ut korta rader
dots_found_tab = Rad { $line } har en tabb i kolumn { $column }.
dots_found_no_break_space = Rad { $line } har ett hårt mellanslag i kolumn { $column }.
dots_found_not_text = Rad { $line } har något som inte är vanlig text i kolumn { $column }.
dots_found_character = Rad { $line } har tecknet ”{ $found }” i kolumn { $column }.
dots_found_code = Rad { $line } har tecknet ”{ $found }” ({ $code }) i kolumn { $column }.
dots_allowed_characters = Ett bräde får bara ha stort O, ^ och mellanslag.

dots_editor_title = Brädverkstad
dots_editor_help = Tryck på en ruta för att sätta dit eller ta bort en spik, eller använd pilarna och mellanslag.
dots_width = Bredd
dots_height = Höjd
dots_name = Namn
dots_save_and_play = Spara och spela
dots_rows_of_pins = Spikrader
dots_no_pins = Inga spikar
dots_type_board = Eller skriv det, med ^ för en spik
dots_pin_count =
    { $pins ->
        [one] Brädet har { $pins } spik.
       *[other] Brädet har { $pins } spikar.
    }
dots_grid_label = Spikar. Flytta med pilarna. Mellanslag sätter dit eller tar bort en spik.
dots_pin_label = Spik i kolumn { $column }, rad { $row }
dots_pin_placed = Satte en spik i kolumn { $column }, rad { $row }.
dots_pin_removed = Tog bort spiken i kolumn { $column }, rad { $row }.
dots_undone = Den senaste ändringen är ångrad.
dots_nothing_to_undo = Det finns inget att ångra.
dots_discard_question = Slänga dina ändringar?
dots_discard_detail = Brädet har ändringar som inte är sparade.
dots_discard = Släng
dots_keep_editing = Fortsätt ändra
