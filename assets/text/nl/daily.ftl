daily_word = Dagwoord
daily_title = Dagwoord { $number }
daily_title_in = Dag { $number } · { $language }
todays_word = Woord van vandaag
calendar = Kalender
daily_loading = Woord laden…
daily_failed = De dagwoorden konden niet worden geladen.
daily_opening = Iedereen heeft vandaag hetzelfde woord. Je speelt het één keer.
daily_opening_late = Het woord van { $date }. Je speelt het later, dus het telt niet voor je reeks.
daily_share_line =
    Galgje #{ $number } { $marks } { $outcome ->
        [won] Gewonnen
       *[lost] Verloren
    } met { $misses ->
        [one] { $misses } fout
       *[other] { $misses } fouten
    } en { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } { $link }

strip_streak = Reeks { $days }
strip_next_in = Nog { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Dagreeks
best_daily_streak = Beste dagreeks
days_played = Dagen gespeeld

daily_not_a_date = In dat adres staat geen echte datum. Het adres van een dag eindigt op iets als 2026-12-01.
daily_not_started = Het dagwoord is nog niet begonnen: het eerste komt op { $first }. Volgens de klok van dit apparaat is het vandaag { $today }.
daily_future = Het is nog geen { $date }, dus dat woord kun je nog niet spelen.
daily_too_early = Er is geen woord voor { $date }. Het eerste was op { $first }.
daily_already_played =
    { $result ->
        [won] Je hebt { $date } al gespeeld, en gewonnen. Het woord was { $word }.
        [won-late] Je hebt { $date } later gespeeld, en gewonnen. Het woord was { $word }.
        [lost-late] Je hebt { $date } later gespeeld, en verloren. Het woord was { $word }.
       *[lost] Je hebt { $date } al gespeeld, en verloren. Het woord was { $word }.
    }
play_free_game = Speel een gewoon spel
play_on = Speel door
