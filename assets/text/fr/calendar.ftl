calendar_back = Mot du jour
calendar_next_word_in = Prochain mot dans { $countdown }
calendar_play_today = Jouer le mot du jour
calendar_see_today = Voir et partager le résultat du jour
calendar_help = Trouve un mot le jour même pour allonger ta série. Les jours passés rapportent encore des points.

calendar_language = Langue du mot du jour

calendar_previous = Mois précédent
calendar_next = Mois suivant
calendar_day =
    { $state ->
        [won] { $date }, gagné
        [won-late] { $date }, gagné en retard
        [lost] { $date }, perdu
        [lost-late] { $date }, perdu en retard
        [unfinished] { $date }, en cours
        [open] { $date }, pas joué
       *[other] { $date }
    }

calendar_won = Gagné
calendar_won_late = Gagné en retard
calendar_lost = Perdu
calendar_unfinished = En cours
