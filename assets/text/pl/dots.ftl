dots_title = Kulki

dots_board = Plansza
dots_example_orchard = Sad
dots_example_pyramid = Piramida
dots_example_hourglass = Klepsydra
dots_example_carousel = Karuzela
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Kolumny
dots_drop_in = Wrzuć do kolumny { $column }
dots_picture =
    { $name }: szerokość { $width }, wysokość { $height }, { $pins ->
        [one] { $pins } kołek
        [few] { $pins } kołki
       *[many] { $pins } kołków
    } i { $dots ->
        [one] { $dots } leżąca kulka
        [few] { $dots } leżące kulki
       *[many] { $dots } leżących kulek
    }.
dots_step = Krok
dots_fill = Zapełnij planszę
dots_stop_filling = Zatrzymaj
dots_clear = Zbierz kulki
dots_undo = Cofnij
dots_stepwise = Krok po kroku
dots_speed = Tempo
dots_speed_name =
    { $speed ->
        [0] Najwolniej
        [1] Wolno
       *[2] Normalnie
        [3] Szybko
        [4] Najszybciej
    }
dots_zoom = Powiększ
dots_show_text = Pokaż jako tekst
dots_text_legend = O to kulka, a ^ to kołek.
dots_text_label = Plansza jako tekst

dots_invitation = Wybierz kolumnę i wrzuć kulkę.
dots_dropped = Kulka jest na górze kolumny { $column }. Naciśnij „Krok”, aby ją ruszyć.
dots_moved = Kulka jest teraz w kolumnie { $column }, w rzędzie { $row }.
dots_falling = Kulka spada: kolumna { $column }, rząd { $row }.
dots_rested = Kulka leży w kolumnie { $column }, w rzędzie { $row }.
dots_blocked = Kolumna { $column } jest zatkana.
dots_still_falling = Kulka jeszcze spada. Poczekaj, aż się zatrzyma.
dots_none_falling = Żadna kulka nie spada. Najpierw jakąś wrzuć.
dots_cleared = Kulki zebrane.
dots_can_undo = Przycisk „Cofnij” przywraca kulki.
dots_brought_back = Plansza „{ $name }” wraca razem z kulkami.
dots_changed_elsewhere = Planszę zmieniono w innej karcie.
dots_filling = Zapełnianie planszy…
dots_stopped = Zapełnianie zatrzymane.
dots_full = Plansza jest pełna.
dots_filled =
    Plansza jest pełna. Mieści { $dots ->
        [one] { $dots } kulkę
        [few] { $dots } kulki
       *[many] { $dots } kulek
    }.

dots_odds_title = Szanse
dots_odds_help = Wskaż kolumnę, przesuń palcem po planszy albo użyj strzałek, a zobaczysz, gdzie może spaść kulka.
dots_odds = Z kolumny { $column }: { $chances }.
dots_odds_cell = { $chance } w kolumnie { $column }, w rzędzie { $row }
dots_odds_target = { $chance } w kolumnie { $column }, w rzędzie { $row } (cel)
dots_odds_others =
    { $chance } na { $cells ->
        [one] { $cells } innym polu
        [few] { $cells } innych polach
       *[many] { $cells } innych polach
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Wyzwanie
dots_start_again = Od nowa
dots_goal =
    { $targets ->
        [1] Traf kulką w cel.
       *[other] Traf kulką w każdy z { $targets } celów.
    } Masz { $dots ->
        [one] { $dots } kulkę
        [few] { $dots } kulki
       *[many] { $dots } kulek
    }.
dots_targets =
    { $count ->
        [one] Cel: { $cells }.
        [few] Cele: { $cells }.
       *[many] Cele: { $cells }.
    }
dots_target_cell = kolumna { $column }, rząd { $row }
dots_hit = Trafienie!
dots_standing =
    Trafiono { $hits } z { $targets ->
        [one] { $targets } celu
        [few] { $targets } celów
       *[many] { $targets } celów
    }, { $dots ->
        [one] została { $dots } kulka
        [few] zostały { $dots } kulki
       *[many] zostało { $dots } kulek
    }.
dots_perfect =
    Wszystkie cele trafione { $dots ->
        [one] { $dots } kulką
        [few] { $dots } kulkami
       *[many] { $dots } kulkami
    }!
dots_out_of_dots =
    Koniec kulek. Trafiono { $hits } z { $targets ->
        [one] { $targets } celu
        [few] { $targets } celów
       *[many] { $targets } celów
    }.
dots_best_yet = To twój nowy rekord.
dots_challenge_over = To wyzwanie się skończyło. Naciśnij „Od nowa”, aby spróbować jeszcze raz.
dots_best =
    Twój rekord: { $hits } z { $targets ->
        [one] { $targets } celu
        [few] { $targets } celów
       *[many] { $targets } celów
    }, { $dots ->
        [one] { $dots } kulka
        [few] { $dots } kulki
       *[many] { $dots } kulek
    }.
dots_no_result = Jeszcze bez wyniku.

dots_own_boards = Twoje plansze
dots_new_board = Nowa plansza
dots_edit_board = Edytuj planszę
dots_open_file = Otwórz plik
dots_save_file = Zapisz do pliku
dots_keep_board = Zachowaj planszę
dots_delete_board = Usuń planszę
dots_new_name = Moja plansza
dots_copy_name = { $example } po mojemu
dots_kept = Plansza „{ $name }” jest już wśród twoich plansz.
dots_kept_beside = Planszę „{ $old }” zmieniono gdzie indziej, więc twoją zapisano obok jako „{ $name }”.
dots_name_blank = Nadaj planszy nazwę.
dots_name_taken = Masz już planszę o takiej nazwie.
dots_name_too_long = Ta nazwa jest za długa.
dots_delete_question = Usunąć planszę „{ $name }”?
dots_delete_detail = Zniknie z tego urządzenia. Jeśli może ci się jeszcze przydać, najpierw zapisz ją do pliku.
dots_delete = Usuń
dots_deleted = Usunięto planszę „{ $name }”.
dots_not_deleted = Planszę „{ $name }” zmieniono gdzie indziej, więc nie została usunięta. Tak wygląda teraz.
dots_resume_drawing = Wróć do swojego rysunku
dots_replace_question = Odrzucić twój rysunek?
dots_replace_detail = W edytorze jest niezapisana plansza. Nowa zajmie jej miejsce.
dots_closed_elsewhere = Rysunek zapisano lub odrzucono w innej karcie.

dots_not_opened = Nie otwarto pliku { $file }.
dots_file_unreadable = Przeglądarka nie mogła go odczytać.
dots_file_too_large = Jest za duży.
dots_too_wide = Plansza jest za duża: linia { $line } jest za długa.
dots_too_tall = Plansza jest za duża: linia { $line } to o jeden rząd za dużo.
dots_size_limit = Największa plansza to { $most }×{ $most }.
dots_bad_size = Szerokość i wysokość to liczby całkowite od 1 do { $most }.
dots_no_rows = Linia 1 jest pusta, więc nie ma żadnych rzędów.
dots_uneven_row =
    Rzędy mają różną długość: linia { $line } ma { $found ->
        [one] { $found } znak
        [few] { $found } znaki
       *[many] { $found } znaków
    }, a linia 1 ma { $expected }. Edytor tekstu mógł usunąć spacje na końcu.
dots_pad_rows = Uzupełnij krótkie rzędy
dots_found_tab = Linia { $line } ma tabulator w kolumnie { $column }.
dots_found_no_break_space = Linia { $line } ma twardą spację w kolumnie { $column }.
dots_found_not_text = Linia { $line } ma w kolumnie { $column } coś, co nie jest zwykłym tekstem.
dots_found_character = Linia { $line } ma znak „{ $found }” w kolumnie { $column }.
dots_found_code = Linia { $line } ma znak „{ $found }” ({ $code }) w kolumnie { $column }.
dots_allowed_characters = Na planszy mogą być tylko wielkie O, znak ^ i spacje.

dots_editor_title = Edytor plansz
dots_editor_help = Dotknij pola, aby wstawić lub wyjąć kołek, albo użyj strzałek i spacji.
dots_width = Szerokość
dots_height = Wysokość
dots_name = Nazwa
dots_save_and_play = Zapisz i graj
dots_rows_of_pins = Rzędy kołków
dots_no_pins = Bez kołków
dots_type_board = Albo ją wpisz: ^ to kołek
dots_pin_count =
    Plansza ma { $pins ->
        [one] { $pins } kołek
        [few] { $pins } kołki
       *[many] { $pins } kołków
    }.
dots_grid_label = Kołki. Strzałkami wybierasz pole, a spacją wstawiasz lub wyjmujesz kołek.
dots_pin_label = Kołek w kolumnie { $column }, w rzędzie { $row }
dots_pin_placed = Wstawiono kołek w kolumnie { $column }, w rzędzie { $row }.
dots_pin_removed = Wyjęto kołek w kolumnie { $column }, w rzędzie { $row }.
dots_undone = Cofnięto ostatnią zmianę.
dots_nothing_to_undo = Nie ma czego cofać.
dots_discard_question = Odrzucić zmiany?
dots_discard_detail = Na planszy są niezapisane zmiany.
dots_discard = Odrzuć
dots_keep_editing = Edytuj dalej
