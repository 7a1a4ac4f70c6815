details_failed = Nie udało się wczytać reszty.
review = Analiza
challenge = Wyzwanie
new_scenes = Nowe scenki
new_scenes_chosen = Teraz każde słowo ma nową scenkę. Zmienisz to na ekranie „Nowa gra”.
result_new_badges =
    { $count ->
        [one] Odznaka: { $name }
        [few] { $count } nowe odznaki
       *[many] { $count } nowych odznak
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } z { $letters }

result_level =
    { $level ->
        [easy] łatwe słowo
        [medium] średnie słowo
       *[hard] trudne słowo
    }
result_evil_host = Spryciarz
result_spare_misses = zapas błędów
result_hints =
    { $count ->
        [one] podpowiedź
        [few] podpowiedzi
       *[many] podpowiedzi
    }
result_points =
    { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
result_misses =
    { $count ->
        [one] błąd
        [few] błędy
       *[many] błędów
    }
result_letters_found = odkryte litery
result_streak = seria
result_daily_streak = seria dni
result_best_streak = rekord serii
result_streak_to_beat = do pobicia
result_slip_place = na miejscu { $place }
