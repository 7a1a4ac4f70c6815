### The Rules page.

rules_title = Rules

## How to play

rules_how = How to play
rules_aim = Find the hidden word, one letter at a time. A right letter shows in every place where it stands.
rules_misses = A wrong letter is a miss. You may guess the whole word at any time; a wrong one is a miss too.
rules_hints = The first hint shows the clue, free. Each further one shows a letter and costs a miss, but never the last letter or the last miss.
rules_quitting = Quitting keeps your game. Giving up, or asking for a new game after a guess, is a loss.

## What sets each set of rules apart

rules_limit = You lose on miss number { $misses }.
rules_chosen_limit = You lose on miss number { $misses }, unless you choose another.
rules_blank = A hidden letter shows as “{ $blank }”.
rules_repeats_cost = A wrong letter or word costs a miss every time.
rules_repeats_free = Repeating a guess is free.
rules_words_evil = The host picks no word. It dodges each guess for as long as it can, but it never lies.
# $count is how many words the list has.
rules_words_classic = Words come from the Classic list of { $count }.
rules_words_by_level = You choose easy or hard before each game.
rules_words_pack = Words come from our pack, with some of your own.
# $name is the scene's name, for a scene with no sentence of its own.
rules_scene =
    { $scene ->
        [gallows] The usual scene is the gallows.
        [tornado] The usual scene is the tornado.
        [balloons] The usual scene is the balloons.
       *[other] The usual scene is “{ $name }”.
    }

## Score. Every argument but $most is a number of points.

rules_score = Score
rules_score_win = A win earns { $easy } points for an easy word, { $medium } for a medium one, and { $hard } for a hard one or the evil host.
# $most is how many of the misses left earn points.
rules_score_extras = Each miss left adds { $per_miss } (up to { $most } count), and each hint takes off { $per_hint }. A win earns at least { $least }.
rules_score_nothing = A loss earns nothing, and neither do your own words, lists or a friend’s word.

## Keys

rules_keys = Keys
# "Guess the word" is the button guess_the_word.
rules_keys_letters = Tap a letter, or press it on your keyboard. Guess the word takes single letters too.
rules_keys_read_aloud = With a screen reader, press ? to hear the whole game again.
