### The choices for a free game.

## Choices that a list has too

choice_rules = Rules
choice_misses = Misses allowed
choice_scene = Scene

## The line under the name of each set of rules

new_game_preset =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
# Repeating a wrong guess costs another miss.
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } miss, and repeats cost
       *[other] { $misses } misses, and repeats cost
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } miss, easy or hard
       *[other] { $misses } misses, easy or hard
    }
new_game_preset_evil = The host dodges your guesses

## The words

new_game_language = Language
new_game_words = Words
new_game_all_words = All words
new_game_own_words = My own words
new_game_classic_words = The Classic list
new_game_level = Level
new_game_any_level = Any
new_game_short = Short words only
new_game_short_note = Up to { $most } letters

## The scene, and starting

# The scene that goes with the chosen rules.
new_game_usual_scene = Usual
new_game_gentle_scene = Balloons is the gentle one: nobody comes to harm.
new_game_abandons = Your game in progress will count as a loss.
new_game_start = Give me a new word!
