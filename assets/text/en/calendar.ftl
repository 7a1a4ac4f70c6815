### The calendar of daily words.

# The link back to the daily word.
calendar_back = Daily
# $countdown is like 7:05:09, and has a line of its own.
calendar_next_word_in = Next word in { $countdown }
calendar_play_today = Play today’s word
calendar_see_today = See and share today’s result
calendar_help = Win a word on its own day to extend your streak. Any past day can still be played for points.

# Above a list of languages. Each has its own daily word and its own streak.
calendar_language = Daily word in

## A month

calendar_previous = Previous month
calendar_next = Next month
# A day's name for a screen reader. "Late" is after the word's own day.
calendar_day =
    { $state ->
        [won] { $date }, won
        [won-late] { $date }, won late
        [lost] { $date }, lost
        [lost-late] { $date }, lost late
        [unfinished] { $date }, unfinished
        [open] { $date }, not played
       *[other] { $date }
    }

## The key to how days are drawn

calendar_won = Won
calendar_won_late = Won late
calendar_lost = Lost
calendar_unfinished = Unfinished
