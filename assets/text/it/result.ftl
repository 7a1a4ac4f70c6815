details_failed = Impossibile caricare il resto.
review = Analisi
challenge = Sfida
new_scenes = Nuove scene
new_scenes_chosen = Ora ogni parola porta una scena nuova. Puoi cambiare in «Nuova partita».
result_new_badges =
    { $count ->
        [1] Medaglia: { $name }
       *[other] { $count } nuove medaglie
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } su { $letters }

result_level =
    { $level ->
        [easy] parola facile
        [medium] parola media
       *[hard] parola difficile
    }
result_evil_host = stregone
result_spare_misses = errori evitati
result_hints =
    { $count ->
        [one] aiuto
       *[other] aiuti
    }
result_points =
    { $points ->
        [one] punto
       *[other] punti
    }
result_misses =
    { $count ->
        [one] errore
       *[other] errori
    }
result_letters_found = lettere trovate
result_streak = serie
result_daily_streak = serie di giorni
result_best_streak = serie record
result_streak_to_beat = serie da battere
result_slip_place = alla lettera { $place }
