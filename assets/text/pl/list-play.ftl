list_untitled = Lista bez nazwy
back_to_lists = Listy
back_to_list = Lista
list_gone_title = Nie ma takiej listy
list_gone = Tej listy nie ma na tym urządzeniu. Aby przekazać komuś listę, wyślij link widoczny na jej stronie.
run_place = { $number } z { $total }
run_second_try = Poprawka
run_comes_again = To słowo jeszcze wróci.
hear_word = Posłuchaj słowa
projector_view = Widok na rzutnik
see_summary = Podsumowanie
practice = Trening
practice_empty = Nie ma jeszcze czego ćwiczyć. Nieodgadnięte słowa poćwiczysz z podsumowania listy albo z ekranu { $statistics }.

restart_question = Zacząć tę listę od nowa?
restart_loses_place = Twoje postępy na niej przepadną.
restart_loses_points = Lista zacznie się od pierwszego słowa, a punkty drużyn przepadną.
restart_yes = Tak, od nowa
replace_practice_question = Zacząć nowy trening?
replace_practice_detail = Zastąpi on poprzedni trening, a postępy z tamtego przepadną.
replace_practice_yes = Tak, zacznij nowy

challenge_title = Wyzwanie
challenge_opening = Ktoś ukrył dla ciebie słowo. Wybierz literę.
send_one_back = Wyślij swoje słowo
keep_list = Zachowaj tę listę
list_kept = Zachowano. Jest teraz wśród twoich list słów.
open_your_copy = Otwórz swoją kopię
bad_link_title = Ten link się nie otwiera
bad_link_cut_off = Ten link jest ucięty: brakuje końca. Skopiuj go w całości albo poproś o niego jeszcze raz.
bad_link_too_large = Ten link jest za duży, by go otworzyć. Poproś o listę w pliku.
bad_link_newer = Ten link powstał w nowszej wersji Wisielca.
link_update = Aktualizuj i otwórz
link_update_fetching = Szukanie nowej wersji…
link_update_none = Na tej stronie nie ma jeszcze nowszej wersji. Spróbuj później albo poproś o listę w pliku.
link_update_failed = Nie udało się pobrać nowej wersji. Sprawdź połączenie i spróbuj znowu.
bad_link_damaged = Ten link jest uszkodzony, więc jego słowa mogą być błędne. Poproś o niego jeszcze raz.
play_another_word = Zgadnij inne słowo

team = Drużyna { $number }
scores = Punkty
turn_to_guess = Teraz kolej: { $side }.
team_winners =
    { $count ->
        [1] Zwycięstwo: { $teams }!
       *[other] Remis: { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }

summary = Podsumowanie
run_result =
    Udało ci się odgadnąć { $won } z { $played ->
        [one] { $played } słowa
        [few] { $played } słów
       *[many] { $played } słów
    }.
run_spelled =
    Bez błędu za pierwszym razem: { $won } z { $played ->
        [one] { $played } słowa
        [few] { $played } słów
       *[many] { $played } słów
    }.
play_without_teams = Graj bez drużyn
practise_missed_together = Poćwiczmy te, które nie wyszły
summary_spelled = Dobrze napisane
practise_missed = Poćwicz te, które nie wyszły
summary_missed = Nie wyszły
summary_guessed = Odgadnięte
