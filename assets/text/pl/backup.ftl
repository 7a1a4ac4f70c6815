backup_title = Kopia zapasowa

backup_heading = Zachowaj kopię
backup_help = Twoje gry są tylko w tej przeglądarce, a ona może wyczyścić dane długo nieużywanej strony. Jeden plik mieści to, co widać poniżej, oraz niedokończone gry w Wisielca każdego gracza. Nie ma w nim punktów z gry we dwoje, rund gier „Kulki” i „Komputer zgaduje” ani szkiców.
backup_download = Pobierz kopię
backup_file_name = wisielec-kopia-{ $date }
backup_offered = Przeglądarka dostała polecenie, by pobrać plik { $file }.
backup_keep_safe = Jeśli się pobierze, schowaj go w bezpiecznym miejscu.
backup_leaves_out = Kopia pomija dane uszkodzone lub z nowszej wersji, zapisane w: { $keys }.
backup_too_large = Kopia tego wszystkiego miałaby ponad { $megabytes } MB i nie dałoby się jej przywrócić. Najpierw wyeksportuj i usuń kilka list.

damaged_heading = Uszkodzone dane
damaged_help = Części zapisanych danych nie udało się odczytać. Gra przechowuje ich tekst: może ci się jeszcze przydać, ale zajmuje miejsce.
backup_download_damaged = Pobierz uszkodzone dane
damaged_delete = Usuń uszkodzone dane
damaged_question = Usunąć uszkodzone dane?
damaged_detail = Tego nie da się cofnąć, więc najpierw je pobierz. Wszystko, co gra umie odczytać, zostanie.
damaged_yes = Tak, usuń
damaged_deleted = Usunięto uszkodzone dane.

backup_players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }
backup_games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
backup_own_words =
    { $count ->
        [one] { $count } własne słowo
        [few] { $count } własne słowa
       *[many] { $count } własnych słów
    }
backup_lists =
    { $count ->
        [one] { $count } lista
        [few] { $count } listy
       *[many] { $count } list
    }
backup_boards =
    { $count ->
        [one] { $count } plansza
        [few] { $count } plansze
       *[many] { $count } plansz
    }
backup_results =
    { $count ->
        [one] { $count } wynik zadania
        [few] { $count } wyniki zadań
       *[many] { $count } wyników zadań
    }
backup_progress = Kolekcje i odznaki
backup_cards =
    { $count ->
        [one] { $count } słowo w Nauce
        [few] { $count } słowa w Nauce
       *[many] { $count } słów w Nauce
    }
backup_journeys = Wyprawy

restore_heading = Przywróć kopię
restore_help = Najpierw zobaczysz, co jest w kopii. Potem połączy się ona z tym, co masz tutaj. Rozpoczęte tu gry zostaną bez zmian.
restore_open = Otwórz kopię
restore_preview = Kopia z dnia { $date }
restore_player =
    { $games ->
        [0] { $name }: jeszcze bez gier
        [one] { $name }: { $games } gra, { $score } pkt
        [few] { $name }: { $games } gry, { $score } pkt
       *[many] { $name }: { $games } gier, { $score } pkt
    }
restore_who = Kim jest { $name } na tym urządzeniu?
restore_as_new = Kimś nowym
restore_as_player = Tą samą osobą co { $name }
restore_merges = Połączy się z graczem „{ $name }” na tym urządzeniu
restore_merges_and_names = Połączy się z graczem „{ $ours }” na tym urządzeniu, który dostanie imię { $name }
restore_joins = Dołączy jako nowy gracz
restore_joins_renamed = Dołączy jako nowy gracz o imieniu { $name }
restore_merge_is_final = Połączonych graczy nie da się już rozdzielić.
restore_renames = „{ $old }” różni się od tutejszej wersji, więc zostanie dodana jako „{ $new }”.
restore_renames_more =
    { $count ->
        [one] Jeszcze { $count } lista lub plansza też dostanie numer.
        [few] Jeszcze { $count } listy lub plansze też dostaną numer.
       *[many] Jeszcze { $count } list lub plansz też dostanie numer.
    }
restore_take_settings = Użyj ustawień z kopii
restore_takes_settings = Zastąpią obecne ustawienia.
restore_keeps_settings = Obecne ustawienia zostaną bez zmian.
restore_confirm = Przywróć
restore_done = Przywrócono kopię.

restore_unchanged = Nic się nie zmieniło.
restore_nothing_new = Wszystkie gry, słowa, listy i plansze z tej kopii już tu są.
restore_unreadable = Nie udało się otworzyć tego pliku.
restore_too_large = Ten plik jest za duży jak na kopię zapasową: ma ponad { $megabytes } MB.
restore_foreign = Ten plik nie jest kopią zapasową Wisielca.
restore_newer_file = Ta kopia pochodzi z nowszej wersji Wisielca. Odśwież stronę, aby zaktualizować grę, i spróbuj znowu.
restore_damaged = Ta kopia jest uszkodzona: została ucięta albo zmieniona.
restore_newer_here = Część danych na tym urządzeniu pochodzi z nowszej wersji Wisielca. Odśwież stronę, aby zaktualizować grę, i spróbuj znowu.
restore_too_many_players = Byłoby wtedy ponad { $most } graczy. Najpierw kogoś usuń.
restore_no_room = W pamięci tej przeglądarki brakuje miejsca na tę kopię.

erase_heading = Zacznij od zera
erase_help = Usuwa z tej przeglądarki wszystkich graczy oraz wszystkie statystyki, kolekcje, odznaki, słowa, listy, wyniki zadań, plansze i ustawienia.
erase_everything = Usuń wszystko
erase_question = Usunąć wszystko?
erase_detail = Dane da się potem odzyskać tylko z kopii zapasowej.
erase_yes = Tak, usuń wszystko
erase_done = Wszystko usunięto.
