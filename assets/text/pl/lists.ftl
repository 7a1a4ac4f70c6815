lists_title = Listy słów
lists_welcome = Graj własnymi słowami
lists_help = Wklej listę z dokumentu lub arkusza. Zagraj tutaj, zadaj ją do domu, wydrukuj albo pokaż na rzutniku.
lists_new = Nowa lista
lists_empty = Tu będą twoje zapisane listy. Zostają na tym urządzeniu.
lists_size =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    } · { $language }
lists_play = Graj { $name }
lists_continue = Wznów { $name }
lists_deleted = Usunięto listę „{ $name }”.
lists_undo = Cofnij
lists_undeleted = Lista „{ $name }” wróciła.
lists_challenge_under_way = Masz niedokończone wyzwanie od znajomej osoby.
lists_link_under_way = Masz zaczętą listę „{ $name }” z linku.
lists_homework_done = Twój wynik zadania „{ $name }” jest gotowy do oddania.
lists_continue_link = Wznów
lists_search = Szukaj w nazwach i słowach
lists_search_short = Szukaj
lists_found =
    { $count ->
        [0] Żadna lista nie pasuje.
        [one] Pasuje { $count } lista.
        [few] Pasują { $count } listy.
       *[many] Pasuje { $count } list.
    }

combine_open = Połącz
combine_help = Zaznacz co najmniej dwie listy. Zostaną bez zmian, a nowa przejmie ustawienia tej zaznaczonej jako pierwsza.
combine_action = Zrób jedną listę
combine_too_few = Zaznacz co najmniej dwie listy.
combine_joiner = { " + " }
combine_other_language = Lista „{ $name }” ma alfabet { $language }, a „{ $first }” – inny. Lista może mieć tylko jeden alfabet.
combine_too_large = Razem są za duże: lista mieści do { $most } słów lub do 1 MB.

list_projector = Rzutnik
list_print = Drukuj
list_results =
    { $count ->
        [0] Wyniki
       *[other] Wyniki ({ $count })
    }
list_handouts = Rozdaj listę
list_send = Wyślij
list_homework = Zadanie
list_embed = Osadź
list_all_words = Pokaż wszystkie ({ $count })
list_duplicate = Powiel
list_delete_question = Usunąć tę listę i jej wyniki?
list_delete_results =
    { $count ->
        [one] Zniknie też jej wynik zadania.
        [few] Znikną też jej { $count } wyniki zadań.
       *[many] Zniknie też jej { $count } wyników zadań.
    } Przycisk „Cofnij” przywróci tylko słowa.
list_delete_yes = Tak, usuń z wynikami

list_word_count =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
list_misses_allowed =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
list_shuffled = Losowo
list_in_order = Po kolei
list_clues_shown = Z opisami
list_accents_count = Ogonki się liczą
list_accents_free = Ogonki się nie liczą
list_no_hints = Bez podpowiedzi
list_always_heard = Słów można posłuchać
list_never_heard = Bez czytania na głos
list_progress = Jesteś przy słowie { $number } z { $total }.
list_start_over = Od nowa
list_edit = Edytuj
list_export = Eksport CSV
list_delete = Usuń

sharing_link = Link
sharing_copy = Kopiuj link
sharing_copy_by_hand = Skopiuj zaznaczony tekst.
sharing_not_secret = Słowa są w samym linku, więc nie widzi ich żaden serwer. Nie widać ich na pierwszy rzut oka, ale nie są tajne: każdy, kto ma link, może je odczytać.
sharing_language = Język przycisków
sharing_language_own = Własny język gracza
sharing_code = Kod QR
sharing_enlarge = Powiększ dla sali
sharing_too_long_for_code = Ta lista jest za długa na kod QR, który dałoby się zeskanować z sali. Wyślij link albo plik.
sharing_too_long_for_link = Ta lista nie zmieści się w linku ani w kodzie QR. Wyślij plik: aby go otworzyć, trzeba wybrać „Listy słów”, a potem „Nowa lista”.
sharing_download = Pobierz plik

embed_code = Kod do osadzenia
embed_copy = Kopiuj kod
embed_try = Wypróbuj
embed_note = Wklej to na stronie szkoły, tam, gdzie można dodać HTML. Gra pokazuje tylko tę listę i nie potrzebuje ciasteczek ani zapisu danych. Po zmianie listy wklej nowy kod.
embed_too_long = Ta lista jest za długa do osadzenia, bo jej słowa muszą zmieścić się w adresie. Zrób krótszą.

projector_title = Rzutnik
projector_teams = Drużyny
team_count =
    { $count ->
        [0] Bez drużyn
        [one] { $count } drużyna
        [few] { $count } drużyny
       *[many] { $count } drużyn
    }
team_rules = Drużyny zgadują na zmianę. Każda odkryta litera to punkt, a za dokończenie słowa jest jeszcze { $points } pkt.
team_name_label = Nazwa drużyny { $number }
team_colour_label = Kolor drużyny { $number }
team_colour =
    { $colour ->
        [red] Czerwony
        [blue] Niebieski
        [green] Zielony
        [yellow] Żółty
        [purple] Fioletowy
        [orange] Pomarańczowy
       *[other] { $colour }
    }
team_twice = Dwie drużyny nazywają się „{ $name }”. Nadaj każdej inną nazwę.
projector_start = Zacznij grę
projector_continue = Wróć do zaczętej gry

challenge_a_friend = Rzuć komuś wyzwanie
challenge_help = Ukryj słowo w linku i sprawdź, czy ktoś je odgadnie.
challenge_make = Utwórz link
challenge_ready = Kto otworzy ten link, będzie zgadywać słowo { $word }.
challenge_another = Wpisz inne słowo
