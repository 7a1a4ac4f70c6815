daily_word = Dagens ord
daily_title = Dag { $number }
daily_title_in = Dag { $number } · { $language }
todays_word = Dagens ord
calendar = Kalender
daily_loading = Laddar ordet…
daily_failed = Dagens ord gick inte att ladda.
daily_opening = Dagens ord är samma för alla. Du har ett försök.
daily_opening_late = Ordet för { $date }. I efterhand förlänger det inte din svit.
daily_share_line =
    Hänga gubbe nr { $number } { $marks } { $outcome ->
        [won] Vann
       *[lost] Förlorade
    } med { $misses ->
        [one] { $misses } miss
       *[other] { $misses } missar
    } och { $hints } tips { $link }

strip_streak = Svit { $days }
strip_next_in = Nästa om { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Dagar i rad
best_daily_streak = Flest dagar i rad
days_played = Spelade dagar

daily_not_a_date = Adressen har inget riktigt datum. En dags adress slutar så här: 2026-12-01.
daily_not_started = Dagens ord har inte börjat än: det första kommer { $first }. Enligt enhetens klocka är det { $today } i dag.
daily_future = Det är inte { $date } än, så det ordet går inte att spela.
daily_too_early = Det finns inget ord för { $date }. Det första kom { $first }.
daily_already_played =
    { $result ->
        [won] Du har spelat ordet för { $date } och vann. Det var { $word }.
        [won-late] Du har spelat ordet för { $date } och vann i efterhand. Det var { $word }.
        [lost-late] Du har spelat ordet för { $date } och förlorade i efterhand. Det var { $word }.
       *[lost] Du har spelat ordet för { $date } och förlorade. Det var { $word }.
    }
play_free_game = Spela fritt
play_on = Spela mer
