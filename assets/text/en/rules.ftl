### The Rules page.

rules_title = Rules

## How to play

rules_how = How to play
rules_aim = Find the hidden word, one letter at a time. A right letter shows in every place where it stands.
rules_misses = A wrong letter is a miss. You may guess the whole word at any time; a wrong one is a miss too.
rules_quitting = Quitting keeps your game. Giving up, or starting a new game after a guess or a hint, asks first and is then a loss.

## Levels and vocabulary. The card opens with level_meaning.

rules_words = Levels and vocabulary
rules_vocabulary = Vocabulary is how well known the words are. Under New game, choose Young readers for words that a child can spell, or Word lovers for rarer ones.

## Hints

rules_hints = Hints
rules_hint_clue = If the word has a clue that isn’t showing, the first hint shows it and costs no miss. The evil host gives the category instead.
rules_hint_letter = Any other hint shows a letter and costs a miss, but never the last letter or the last miss.
rules_hint_no_clue = Your own words have no clue, and a word from a list or a friend may have none, so there even the first hint costs a miss. A list can also turn hints off.
rules_hint_points = Every hint, the first too, takes { $per_hint } points off a win that earns points.

## What sets each set of rules apart

rules_spelling_order = Spell the word from its first letter to its last. A right letter fills only the next blank, and accents count.
rules_spelling_prompt = The word is spoken, if this device has a voice. Otherwise you get its clue, or a look at it before it is covered.
rules_spelling_right = A word is spelled right only with no miss or hint. In a list, the others come round once more. Spelling does not count in your statistics.
rules_spelling_keys = Every letter stays usable, and a wrong one costs a miss every time.
rules_limit = You lose on miss number { $misses }.
rules_chosen_limit = You lose on miss number { $misses }, unless you choose another.
rules_blank = A hidden letter shows as “{ $blank }”.
rules_repeats_cost = A wrong letter or word costs a miss every time. Repeating a right letter costs nothing.
rules_repeats_free = Repeating a guess costs nothing.
rules_words_evil = The host picks no word. It dodges among the words of our pack for as long as it can, but it never lies.
# $count is how many words the list has.
rules_words_classic = Words come from the Classic list of { $count }, in English, unless you choose others.
rules_words_by_level = You choose easy or hard before each word from our pack, unless you have just given a level.
rules_words_pack = Words come from our pack. In English, with no level, vocabulary or category chosen, some of your own are mixed in, unless Settings turns that off.
# $name is the scene's name, for a scene with no sentence of its own.
rules_scene =
    { $scene ->
        [gallows] The usual scene is the gallows.
        [tornado] The usual scene is the tornado.
        [balloons] The usual scene is the balloons.
        [snowman] The usual scene is the snowman.
        [rocket] The usual scene is the rocket.
        [sandcastle] The usual scene is the sandcastle.
       *[other] The usual scene is “{ $name }”.
    }

## Score. Every argument but $most is a number of points.

rules_score = Score
rules_score_win = A win earns { $easy } points for an easy word, { $medium } for a medium one, and { $hard } for a hard one or the evil host.
# $most is how many of the misses left earn points.
rules_score_extras = Each miss left adds { $per_miss } (up to { $most } count), and each hint takes off { $per_hint }. A win earns at least { $least }.
rules_score_nothing = Points come from our pack, the Classic list and the daily word. A loss earns nothing, and neither do Spelling, your own words, lists or a friend’s word.

## Keys

rules_keys = Keys
# "Guess the word" is the button guess_the_word.
rules_keys_help = Tap a letter or type it, with or without a screen reader. The arrow keys move among the letters, and Escape leaves them. Press ? to have a screen reader read the whole game. Guess the word takes single letters too.
