calendar_back = Dagens ord
calendar_next_word_in = Nästa ord om { $countdown }
calendar_play_today = Spela dagens ord
calendar_see_today = Se och dela dagens resultat
calendar_help = Klara ordet på rätt dag så växer din svit. Tidigare dagar kan du fortfarande spela och få poäng för.

calendar_language = Språk för dagens ord

calendar_previous = Månaden före
calendar_next = Nästa månad
calendar_day =
    { $state ->
        [won] { $date }, vinst
        [won-late] { $date }, vinst i efterhand
        [lost] { $date }, förlust
        [lost-late] { $date }, förlust i efterhand
        [unfinished] { $date }, påbörjad
        [open] { $date }, inte spelad
       *[other] { $date }
    }

calendar_won = Vinst
calendar_won_late = Sen vinst
calendar_lost = Förlust
calendar_unfinished = Påbörjad
