### The panel after a game.

details_failed = The rest could not be loaded.
review = Review
# A button: send this word to a friend.
challenge = Challenge
new_scenes = New scenes
new_scenes_chosen = Each word now brings a new scene. You can change that in New game.
result_new_badges =
    { $count ->
        [1] Badge: { $name }
       *[other] { $count } new badges
    }

## A sum, such as "20 +8 −5 = 23"

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } of { $letters }

## Two short words at most, under each number

result_level =
    { $level ->
        [easy] easy word
        [medium] medium word
       *[hard] hard word
    }
result_evil_host = evil host
result_spare_misses = spare misses
result_hints =
    { $count ->
        [one] hint
       *[other] hints
    }
result_points =
    { $points ->
        [one] point
       *[other] points
    }
result_misses =
    { $count ->
        [one] miss
       *[other] misses
    }
result_letters_found = letters found
result_streak = streak
result_daily_streak = day streak
result_best_streak = best streak
result_streak_to_beat = streak to beat
# Under a wrong letter: where in the word it was tried.
result_slip_place = for letter { $place }
