stats_own_record = Twoje statystyki
stats_record_of = Statystyki: { $name }
stats_empty = Nie ma jeszcze gier. Skończ jedną, a pojawią się tu twoje punkty, serie i wykresy.
stats_restore = Przywróć kopię

stats_score = Punkty
stats_games = Gry
stats_won = Wygrane
stats_streak = Obecna seria
stats_best_streak = Rekord serii
stats_misses_per_game = Błędy na grę
stats_win_rate = wygranych
stats_result = Wynik
stats_level = Poziom
stats_category = Kategoria

stats_latest =
    { $games ->
        [one] Ostatnia gra
        [few] Ostatnie { $games } gry
       *[many] Ostatnie { $games } gier
    }, wygrane: { $wins }
stats_latest_spoken = Od najstarszej do najnowszej: { $results }
stats_latest_won = wygrana
stats_latest_lost = przegrana

stats_by_misses = Gry według błędów
stats_row_misses =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
stats_row_lost = Przegrane
stats_by_level = Wygrane według poziomu
stats_by_category = Wygrane według kategorii
stats_wins_of_games = { $wins } z { $games }

stats_lost_words = Nieodgadnięte słowa
stats_lost_none = Nie ma takich. Nieodgadnięte słowo czeka tu, aż je odgadniesz.
stats_lost_help = Z twoich ostatnich gier. Odgadnij słowo na treningu, a zniknie z listy.
stats_lost_more = Jeszcze { $count }
stats_practise = Poćwicz te słowa
stats_practise_language = Poćwicz te słowa ({ $language })
