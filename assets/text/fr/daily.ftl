daily_word = Mot du jour
daily_title = Jour nº { $number }
daily_title_in = Jour nº { $number } · { $language }
todays_word = Mot d’aujourd’hui
calendar = Calendrier
daily_loading = Chargement du mot…
daily_failed = Impossible de charger les mots du jour.
daily_opening = Le mot du jour est le même pour tous. Tu n’as qu’une chance.
daily_opening_late = Le mot du { $date }. Joué en retard, il n’allonge pas ta série.
daily_share_line =
    Le pendu nº { $number } { $marks } { $outcome ->
        [won] Gagné
       *[lost] Perdu
    } avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } et { $hints ->
        [one] { $hints } aide
       *[other] { $hints } aides
    } { $link }

strip_streak = Série { $days }
strip_next_in = Dans { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Série de jours
best_daily_streak = Série record
days_played = Jours joués

daily_not_a_date = Cette adresse ne contient pas de vraie date. L’adresse d’un jour finit comme ceci : 2026-12-01.
daily_not_started = Le mot du jour n’a pas encore commencé : le premier sera le { $first }. D’après cet appareil, nous sommes le { $today }.
daily_future = Le { $date } n’est pas encore arrivé : il faut attendre pour jouer son mot.
daily_too_early = Il n’y a pas de mot pour le { $date }. Le premier date du { $first }.
daily_already_played =
    { $result ->
        [won] Tu as déjà joué le mot du { $date }, et gagné. C’était { $word }.
        [won-late] Tu as déjà joué le mot du { $date }, et gagné en retard. C’était { $word }.
        [lost-late] Tu as déjà joué le mot du { $date }, et perdu en retard. C’était { $word }.
       *[lost] Tu as déjà joué le mot du { $date }, et perdu. C’était { $word }.
    }
play_free_game = Faire une partie libre
play_on = Continuer
