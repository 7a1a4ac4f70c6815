### The daily word.

daily_word = Daily word
daily_title = Daily #{ $number }
# The daily word of another language than the buttons'. $language is from language_name.
daily_title_in = Daily #{ $number } · { $language }
todays_word = Today’s word
calendar = Calendar
daily_loading = Loading the word…
daily_failed = The daily words could not be loaded.
daily_opening = Today’s word is the same for everyone. You have one try.
daily_opening_late = The word of { $date }. Played late, it does not extend your streak.
# $marks is a row of emoji, one for each move.
daily_share_line =
    Hangman #{ $number } { $marks } { $outcome ->
        [won] Won
       *[lost] Lost
    } with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } and { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } { $link }

## Streaks, and the wait for the next word

strip_streak = Streak { $days }
strip_next_in = Next in { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Daily streak
best_daily_streak = Best daily streak
days_played = Days played

## Why a day can't be played

daily_not_a_date = That address has no real date in it. A day’s address ends like 2026-12-01.
daily_not_started = The daily word has not started yet: the first is on { $first }. This device’s clock says that today is { $today }.
daily_future = { $date } is in the future, so its word can’t be played yet.
daily_too_early = There is no word for { $date }. The first was on { $first }.
daily_already_played =
    { $result ->
        [won] You have played { $date }, and won. The word was { $word }.
        [won-late] You have played { $date }, and won late. The word was { $word }.
        [lost-late] You have played { $date }, and lost late. The word was { $word }.
       *[lost] You have played { $date }, and lost. The word was { $word }.
    }
play_free_game = Play a free game
# A button after the daily word, which leads to the free game.
play_on = Play on
