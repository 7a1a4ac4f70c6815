daily_word = Parola del giorno
daily_title = Giorno { $number }
daily_title_in = Giorno { $number } · { $language }
todays_word = Parola di oggi
calendar = Calendario
daily_loading = Carico la parola…
daily_failed = Impossibile caricare le parole del giorno.
daily_opening = La parola di oggi è uguale per tutti. Hai una sola partita.
daily_opening_late = Parola del giorno { $date }. Giocata in ritardo, non allunga la serie.
daily_share_line =
    L’impiccato n. { $number } { $marks } { $outcome ->
        [won] Ho vinto
       *[lost] Ho perso
    } con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } e { $hints ->
        [one] { $hints } aiuto
       *[other] { $hints } aiuti
    } { $link }

strip_streak = Serie { $days }
strip_next_in = Nuova tra { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Serie di giorni
best_daily_streak = Serie record
days_played = Giorni giocati

daily_not_a_date = In quell’indirizzo non c’è una data vera. L’indirizzo di un giorno finisce così: 2026-12-01.
daily_not_started = La parola del giorno non è ancora partita: si comincia il giorno { $first }. Per l’orologio di questo dispositivo oggi è il giorno { $today }.
daily_future = Il giorno { $date } deve ancora arrivare: la sua parola non si può giocare.
daily_too_early = Non c’è una parola per il giorno { $date }. La prima è del giorno { $first }.
daily_already_played =
    { $result ->
        [won] { $date }: hai già giocato e hai vinto. La parola era { $word }.
        [won-late] { $date }: hai già giocato e hai vinto in ritardo. La parola era { $word }.
        [lost-late] { $date }: hai già giocato e hai perso in ritardo. La parola era { $word }.
       *[lost] { $date }: hai già giocato e hai perso. La parola era { $word }.
    }
play_free_game = Fai una partita libera
play_on = Continua
