calendar_back = Słowo dnia
calendar_next_word_in = Nowe słowo za { $countdown }
calendar_play_today = Zgadnij dzisiejsze słowo
calendar_see_today = Zobacz i udostępnij dzisiejszy wynik
calendar_help = Odgadnij słowo w jego dniu, aby wydłużyć serię. Słowa z minionych dni nadal możesz zgadywać dla punktów.

calendar_language = Język słowa dnia

calendar_previous = Poprzedni miesiąc
calendar_next = Następny miesiąc
calendar_day =
    { $state ->
        [won] { $date }, wygrana
        [won-late] { $date }, wygrana po czasie
        [lost] { $date }, przegrana
        [lost-late] { $date }, przegrana po czasie
        [unfinished] { $date }, gra niedokończona
        [open] { $date }, jeszcze bez gry
       *[other] { $date }
    }

calendar_won = Wygrana
calendar_won_late = Wygrana po czasie
calendar_lost = Przegrana
calendar_unfinished = W trakcie
