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
new_game_preset_spelling = Hear it or see it, then spell it in order
new_game_preset_evil = The host dodges your guesses

## The words

new_game_language = Language
new_game_words = Words
new_game_all_words = All words
new_game_own_words = My own words
new_game_classic_words = The Classic list
new_game_vocabulary = Vocabulary
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Words that a child can spell.
        [lovers] Richer and rarer words.
       *[everyone] Simple words and rare ones, all mixed up.
    }
new_game_level = Level
# Shown wherever a level is chosen.
level_meaning = Level is how hard the letters are to guess, not how hard the word is. Short words like “cup” are often the hardest.
new_game_any_level = Any
new_game_short = Short words only
new_game_short_note = Up to { $most } letters

## Above the button, when the word won't be what the choices suggest. "All words" is new_game_all_words.

new_game_classic_words_english = The Classic list is in English. For { $language }, choose All words.
new_game_own_words_english = Your own words are in English. For { $language }, choose All words.
new_game_no_own_words = You have no words of your own, so you will get one of ours.
new_game_no_short_own_words = None of your own words is short, so you will get one of ours.

## The scene, and starting

# The scene that goes with the chosen rules.
new_game_usual_scene = Usual
new_game_surprise = Surprise me
new_game_surprise_note = A different scene for each new game.
new_game_gentle_scene = Balloons, Snowman, Rocket and Sandcastle are the gentle ones: nobody comes to harm.
new_game_abandons = Your game in progress will count as a loss.
new_game_start = Give me a new word!
