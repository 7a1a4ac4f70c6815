players_title = Gracze
players_guest = Gość

players_own_name = Twoje imię
players_save_name = Zapisz imię
players_name_help = Nie musisz podawać imienia. Służy do powitania i zostaje na tym urządzeniu.
players_nameless = Grasz bez imienia.

players_heading = Kto gra?
players_help = Każdy gracz ma własne gry, punkty i statystyki. Słowa, listy i ustawienia są wspólne.
players_record =
    { $games ->
        [0] Jeszcze bez gier
        [one] { $games } gra, { $score } pkt
        [few] { $games } gry, { $score } pkt
       *[many] { $games } gier, { $score } pkt
    }
players_new = Nowy gracz
players_add = Dodaj gracza
players_switched = Teraz gra { $name }.
players_remove = Usuń: { $name }
players_remove_question = Usunąć gracza „{ $name }”?
players_remove_detail = Z tego urządzenia znikną punkty, statystyki, kolekcje, odznaki, wyniki w Kulkach i niedokończone gry tej osoby.
players_remove_yes = Tak, usuń
players_removed = Usunięto gracza „{ $name }”.

players_name_blank = Wpisz imię. Tylko jeden gracz może tu być bez imienia.
players_name_too_long = Imię może mieć do { $most } znaków.
players_name_taken = Inny gracz ma tu już takie imię.
players_name_invisible = W tym imieniu nie ma żadnych widocznych znaków.
players_name_reserved = „{ $name }” oznacza gracza bez imienia. Wybierz inne imię.
players_too_many = Jest miejsce tylko dla { $most } graczy. Najpierw kogoś usuń.
players_last = Nie można usunąć jedynego gracza.
players_gone = Tego gracza nie ma już na tym urządzeniu.
