calendar_back = Parola
calendar_next_word_in = Prossima parola tra { $countdown }
calendar_play_today = Gioca la parola di oggi
calendar_see_today = Vedi e condividi il risultato di oggi
calendar_help = Indovina una parola nel suo giorno per allungare la serie. I giorni passati si possono ancora giocare per i punti.

calendar_language = Parola del giorno in

calendar_previous = Mese precedente
calendar_next = Mese successivo
calendar_day =
    { $state ->
        [won] { $date }, vinta
        [won-late] { $date }, vinta in ritardo
        [lost] { $date }, persa
        [lost-late] { $date }, persa in ritardo
        [unfinished] { $date }, da finire
        [open] { $date }, non giocata
       *[other] { $date }
    }

calendar_won = Vinta
calendar_won_late = Vinta in ritardo
calendar_lost = Persa
calendar_unfinished = Da finire
