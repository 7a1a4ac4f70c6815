details_failed = Der Rest ließ sich nicht laden.
review = Rückblick
challenge = Als Rätsel
new_scenes = Neue Bilder
new_scenes_chosen = Jedes Wort bringt jetzt ein neues Bild. Unter „Neues Spiel“ kannst du das ändern.
result_new_badges =
    { $count ->
        [1] Orden: { $name }
       *[other] { $count } neue Orden
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } von { $letters }

result_level =
    { $level ->
        [easy] leichtes Wort
        [medium] mittleres Wort
       *[hard] schweres Wort
    }
result_evil_host = fieser Trickser
result_spare_misses = Fehler gespart
result_hints =
    { $count ->
        [one] Tipp
       *[other] Tipps
    }
result_points =
    { $points ->
        [one] Punkt
       *[other] Punkte
    }
result_misses =
    { $count ->
        [one] Fehler
       *[other] Fehler
    }
result_letters_found = Buchstaben gefunden
result_streak = Serie
result_daily_streak = Tagesserie
result_best_streak = beste Serie
result_streak_to_beat = dein Rekord
result_slip_place = an Stelle { $place }
