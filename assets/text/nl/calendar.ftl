calendar_back = Dagwoord
calendar_next_word_in = Volgend woord over { $countdown }
calendar_play_today = Speel het woord van vandaag
calendar_see_today = Bekijk en deel je resultaat van vandaag
calendar_help = Win een woord op de dag zelf om je reeks langer te maken. Eerdere dagen kun je nog spelen voor punten.

calendar_language = Dagwoord in het

calendar_previous = Vorige maand
calendar_next = Volgende maand
calendar_day =
    { $state ->
        [won] { $date }, gewonnen
        [won-late] { $date }, later gewonnen
        [lost] { $date }, verloren
        [lost-late] { $date }, later verloren
        [unfinished] { $date }, niet af
        [open] { $date }, niet gespeeld
       *[other] { $date }
    }

calendar_won = Gewonnen
calendar_won_late = Later gewonnen
calendar_lost = Verloren
calendar_unfinished = Niet af
