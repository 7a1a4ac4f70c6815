daily_word = Tageswort
daily_title = Tageswort { $number }
daily_title_in = Tageswort { $number } · { $language }
todays_word = Wort von heute
calendar = Kalender
daily_loading = Das Wort wird geladen …
daily_failed = Die Tageswörter ließen sich nicht laden.
daily_opening = Heute raten alle dasselbe Wort. Du spielst es nur einmal.
daily_opening_late = Das Wort vom { $date }. Nachgeholt zählt es nicht für deine Serie.
daily_share_line =
    Galgenmännchen Nr. { $number } { $marks } { $outcome ->
        [won] Gewonnen
       *[lost] Verloren
    } mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } und { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } { $link }

strip_streak = Serie { $days }
strip_next_in = Neu in { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Tagesserie
best_daily_streak = Beste Tagesserie
days_played = Gespielte Tage

daily_not_a_date = In dieser Adresse steht kein echtes Datum. Die Adresse eines Tages endet zum Beispiel auf 2026-12-01.
daily_not_started = Es gibt noch kein Tageswort: Das erste kommt am { $first }. Die Uhr dieses Geräts zeigt als Datum: { $today }.
daily_future = { $date }: Dieser Tag kommt erst noch, darum kannst du sein Wort noch nicht spielen.
daily_too_early = { $date }: Für diesen Tag gibt es kein Wort. Das erste kam am { $first }.
daily_already_played =
    { $result ->
        [won] Das Spiel vom { $date } hast du schon gewonnen. Das Wort war { $word }.
        [won-late] Das Spiel vom { $date } hast du nachgeholt und gewonnen. Das Wort war { $word }.
        [lost-late] Das Spiel vom { $date } hast du nachgeholt und verloren. Das Wort war { $word }.
       *[lost] Das Spiel vom { $date } hast du schon gespielt und verloren. Das Wort war { $word }.
    }
play_free_game = Freies Spiel starten
play_on = Weiter
