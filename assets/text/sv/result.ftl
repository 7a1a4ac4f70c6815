details_failed = Resten gick inte att ladda.
review = Genomgång
challenge = Utmana
new_scenes = Nya bilder
new_scenes_chosen = Nu får varje ord en ny bild. Du kan ändra det under Nytt spel.
result_new_badges =
    { $count ->
        [1] Märke: { $name }
       *[other] { $count } nya märken
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } av { $letters }

result_level =
    { $level ->
        [easy] lätt ord
        [medium] medelsvårt
       *[hard] svårt ord
    }
result_evil_host = Luringen
result_spare_misses = missar kvar
result_hints =
    { $count ->
        [one] tips
       *[other] tips
    }
result_points =
    { $points ->
        [one] poäng
       *[other] poäng
    }
result_misses =
    { $count ->
        [one] miss
       *[other] missar
    }
result_letters_found = rätta bokstäver
result_streak = svit
result_daily_streak = dagar i rad
result_best_streak = bästa svit
result_streak_to_beat = svit att slå
result_slip_place = på plats { $place }
