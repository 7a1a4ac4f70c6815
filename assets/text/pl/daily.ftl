daily_word = Słowo dnia
daily_title = Słowo dnia { $number }
daily_title_in = Dzień { $number } · { $language }
todays_word = Dzisiejsze słowo
calendar = Kalendarz
daily_loading = Wczytywanie słowa…
daily_failed = Nie udało się wczytać słów dnia.
daily_opening = Dziś wszyscy zgadują to samo słowo. Masz jedno podejście.
daily_opening_late = Słowo z dnia { $date }. Gra po czasie nie wydłuża serii.
daily_share_line =
    Wisielec nr { $number } { $marks } { $outcome ->
        [won] Wygrana
       *[lost] Przegrana
    }: { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    } i { $hints ->
        [one] { $hints } podpowiedź
        [few] { $hints } podpowiedzi
       *[many] { $hints } podpowiedzi
    } { $link }

strip_streak = Seria { $days }
strip_next_in = Nowe za { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Seria dni
best_daily_streak = Najdłuższa seria dni
days_played = Dni z grą

daily_not_a_date = W tym adresie nie ma prawdziwej daty. Adres dnia kończy się na przykład tak: 2026-12-01.
daily_not_started = Słowo dnia jeszcze nie ruszyło. Pierwszy dzień to { $first }. Według zegara tego urządzenia dziś jest { $today }.
daily_future = { $date } dopiero będzie, więc tego słowa nie można jeszcze zgadywać.
daily_too_early = Nie ma słowa na dzień { $date }. Pierwszy dzień to { $first }.
daily_already_played =
    { $result ->
        [won] { $date }: ten dzień masz już wygrany. Słowo to { $word }.
        [won-late] { $date }: ten dzień masz już wygrany po czasie. Słowo to { $word }.
        [lost-late] { $date }: ten dzień masz już przegrany po czasie. Słowo to { $word }.
       *[lost] { $date }: ten dzień masz już przegrany. Słowo to { $word }.
    }
play_free_game = Zagraj w zwykłą grę
play_on = Graj dalej
