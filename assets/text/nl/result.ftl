details_failed = De rest kon niet worden geladen.
review = Terugblik
challenge = Daag uit
new_scenes = Tekeningen
new_scenes_chosen = Bij elk woord krijg je nu een andere tekening. Dat kun je veranderen bij Nieuw spel.
result_new_badges =
    { $count ->
        [1] Trofee: { $name }
       *[other] { $count } nieuwe trofeeën
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } van { $letters }

result_level =
    { $level ->
        [easy] makkelijk woord
        [medium] gewoon woord
       *[hard] moeilijk woord
    }
result_evil_host = gemene spelleider
result_spare_misses = fouten over
result_hints =
    { $count ->
        [one] hint
       *[other] hints
    }
result_points =
    { $points ->
        [one] punt
       *[other] punten
    }
result_misses =
    { $count ->
        [one] fout
       *[other] fouten
    }
result_letters_found = letters gevonden
result_streak = reeks
result_daily_streak = dagreeks
result_best_streak = beste reeks
result_streak_to_beat = recordreeks
result_slip_place = bij letter { $place }
