letters = Litery
guess_the_word = Wpisz słowo
your_guess = Twoja próba
your_guess_placeholder = Litera lub słowo
send_guess = Wyślij
hint = Podpowiedź
give_up = Poddaj się
next_word = Następne
sound = Dźwięk i wibracje
read_aloud = Czytaj grę na głos

hint_price_clue =
    { $points ->
        [0] za darmo
        [one] −{ $points } pkt
        [few] −{ $points } pkt
       *[many] −{ $points } pkt
    }
hint_price_letter =
    { $unit ->
        [life] −1 życie
       *[miss] +1 błąd
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pkt
        [few] , −{ $points } pkt
       *[many] , −{ $points } pkt
    }
hint_price_none = już nie ma
hint_gives_clue =
    Następna podpowiedź: opis, za { $points ->
        [0] darmo
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
hint_gives_category =
    Następna podpowiedź: kategoria, za { $points ->
        [0] darmo
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
hint_gives_letter =
    Następna podpowiedź: litera, za { $unit ->
        [life] jedno życie
       *[miss] jeden błąd
    }{ $points ->
        [0] { "" }
        [one] { " " }i { $points } punkt
        [few] { " " }i { $points } punkty
       *[many] { " " }i { $points } punktów
    }.

give_up_question = Poddajesz się?
give_up_detail = Zobaczysz słowo, a gra policzy się jako przegrana.
give_up_detail_daily = Zobaczysz słowo. Ten dzień policzy się jako przegrany i nie da się go powtórzyć.
give_up_detail_uncounted = Słowo się odsłoni i nikt go nie wygra.
give_up_yes = Tak, poddaję się
give_up_no = Gram dalej

standing_score = { $score } pkt
streak_so_far = Seria { $wins }
misses_left =
    Zapas: { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
lives_left =
    { $count ->
        [one] { $count } życie
        [few] { $count } życia
       *[many] { $count } żyć
    }
words_left =
    { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }
wrong_guesses_label = Błędne próby:
clue_loading = Pobieranie opisu…
clue_failed = Nie udało się wczytać opisu.
clue_gone = To słowo nie ma opisu.

opening_fresh = Wybierz literę.
opening_resumed = Dokończ zaczętą grę.
opening_spelling = Napisz słowo litera po literze.
opening_evil = Spryciarz robi uniki: nie wybrał słowa. Złap go!
ending_won =
    { $stop ->
        [own] Wygrana! Słowo to { $word }
       *[none] Wygrana! Słowo to { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Prawie! Słowo to { $word }
       *[none] Prawie! Słowo to { $word }.
    }
ending_lost =
    { $stop ->
        [own] Przegrana. Słowo to { $word }
       *[none] Przegrana. Słowo to { $word }.
    }

reply_hit =
    { $times ->
        [1] Tak, { $letter } jest w tym słowie.
        [2] Tak, { $letter } jest tu dwa razy.
       *[other] Tak, { $letter } jest tu { $times } razy.
    }
reply_miss = W tym słowie nie ma { $letter }.
reply_spelled = Tak, { $letter }.
reply_misspelled = Teraz nie { $letter }.
reply_right_word = Właśnie tak!
reply_wrong_word = To nie { $word }.
reply_wrong_long_word = To nie to słowo.
reply_category = Spryciarz zdradza kategorię.
reply_clue = Oto opis.
reply_revealed =
    { $unit ->
        [life] Podpowiedź odkrywa { $letter } i kosztuje życie.
       *[miss] Podpowiedź odkrywa { $letter } i liczy się jak błąd.
    }
reply_gave_up = Poddajesz się.
reply_repeated_letter = Ta litera już była!
reply_repeated_word = To słowo już było!
reply_not_a_letter = To nie jest litera!
reply_foreign_letter = Alfabet { $alphabet } nie ma litery { $letter }. Przełącz klawiaturę albo dotykaj liter na ekranie.
reply_not_a_word = Wpisz od 1 do { $most } liter i nic więcej. Ta próba nic nie kosztuje.
reply_no_hint_last_letter = Ostatnia litera bez podpowiedzi. Dasz radę!
reply_no_hint_last_miss =
    { $unit ->
        [life] Bez podpowiedzi: zabrałaby ostatnie życie.
       *[miss] Bez podpowiedzi: to byłby twój ostatni błąd.
    }
reply_no_hints = W tej grze podpowiedzi są wyłączone.
reply_over = Ta gra już się skończyła.

game_toolbar = Gra
game_keys = Wpisz literę, aby zgadywać
game_keys_off = Wybierz literę strzałkami
game_keys_help = Tabulator przenosi do przycisków, znak zapytania czyta grę od nowa, a klawisz Esc pozwala przeglądać stronę.
spoken_player = Gra { $name }.
key_hit = { $letter }, jest w słowie
key_miss = { $letter }, nie ma w słowie
key_not_next = { $letter }, nie teraz
word_label =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }: { $pattern }
spoken_blanks =
    { $count ->
        [one] luka
        [few] { $count } luki
       *[many] { $count } luk
    }
spoken_space = spacja
spoken_hyphen = łącznik
spoken_full_stop = kropka
spoken_comma = przecinek
spoken_colon = dwukropek
spoken_exclamation_mark = wykrzyknik
spoken_question_mark = znak zapytania
spoken_apostrophe = apostrof
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Miejsce
        [few] Miejsca
       *[many] Miejsca
    } { $places }.
spoken_points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Kategoria: { $category }.
spoken_clue = Opis: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }: { $pattern }.
spoken_wrong_guesses = Błędne próby: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }.
