details_failed = Impossible de charger la suite.
review = Analyse
challenge = Défier
new_scenes = Autres décors
new_scenes_chosen = Chaque mot aura un nouveau décor. Tu peux changer cela dans « Nouvelle partie ».
result_new_badges =
    { $count ->
        [1] Badge : { $name }
       *[other] { $count } nouveaux badges
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } sur { $letters }

result_level =
    { $level ->
        [easy] mot facile
        [medium] mot moyen
       *[hard] mot difficile
    }
result_evil_host = Filou
result_spare_misses = erreurs évitées
result_hints =
    { $count ->
        [one] aide
       *[other] aides
    }
result_points =
    { $points ->
        [one] point
       *[other] points
    }
result_misses =
    { $count ->
        [one] erreur
       *[other] erreurs
    }
result_letters_found = lettres trouvées
result_streak = série
result_daily_streak = série (jours)
result_best_streak = série record
result_streak_to_beat = série à battre
result_slip_place = en position { $place }
