solver_title = Komputer zgaduje
knowledge_loading = Komputer czyta swój słownik…
knowledge_failed = Nie udało się wczytać słów komputera.

solver_invitation =
    Pomyśl o angielskim słowie i go nie zdradzaj. Będę pytać o litery, a ty wygrasz, jeśli zrobię { $misses ->
        [one] jeden błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }.
solver_ask_length = Ile ma liter?
solver_length =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }

solver_question = Czy jest litera { $letter }?
solver_how_to_answer = Dotknij każdego miejsca z literą { $letter }, a potem „Gotowe”.
solver_nothing_marked = Najpierw dotknij miejsca z literą { $letter } albo wybierz „Nie”.
solver_no = Nie
solver_done = Gotowe
solver_undo = Cofnij
solver_new_word = Nowe słowo
solver_word_question = Czy twoje słowo to { $word }?
solver_word_help = Jeśli nie, to mój błąd.
solver_yes = Tak
solver_leave_question = Zacząć nowe słowo?
solver_leave_detail = Twoje odpowiedzi o tym słowie przepadną.
solver_leave = Tak, nowe słowo
solver_stay = Gram dalej

solver_places = Miejsca
solver_place = Litera { $place }
solver_place_found = Litera { $place } to { $letter }
solver_spoken_word = Słowo: { $pattern }.

solver_won =
    { $misses ->
        [0] Mam je, i to bez błędu!
        [one] Mam je, z { $misses } błędem!
        [few] Mam je, z { $misses } błędami!
       *[many] Mam je, z { $misses } błędami!
    }
solver_lost = Wygrywasz! Co to za słowo?
solver_your_word = Twoje słowo
solver_check = Sprawdź
solver_wrong_length =
    To ma { $typed ->
        [one] { $typed } literę
        [few] { $typed } litery
       *[many] { $typed } liter
    }, a twoje słowo miało { $expected }.
solver_not_a_word = Wpisz jedno słowo, tylko z liter od A do Z, bez polskich znaków.
solver_no_slips = Wszystkie odpowiedzi się zgadzają. To uczciwa wygrana!
solver_slips =
    Hmm, { $count ->
        [one] { $count } odpowiedź nie pasuje
        [few] { $count } odpowiedzi nie pasują
       *[many] { $count } odpowiedzi nie pasuje
    } do tego słowa.

solver_slip_word = Według ciebie to nie było słowo { $word }.
solver_slip_denied =
    Według ciebie nie było litery { $letter }, a jest ona na { $count ->
        [one] miejscu
        [few] miejscach
       *[many] miejscach
    } { $places }.
solver_slip_absent =
    Według ciebie litera { $letter } była na { $said_count ->
        [one] miejscu
        [few] miejscach
       *[many] miejscach
    } { $said }, a w tym słowie jej nie ma.
solver_slip_misplaced =
    Według ciebie litera { $letter } była na { $said_count ->
        [one] miejscu
        [few] miejscach
       *[many] miejscach
    } { $said }, a jest na { $count ->
        [one] miejscu
        [few] miejscach
       *[many] miejscach
    } { $places }.
