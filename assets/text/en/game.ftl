### The game screen.

## Controls

letters = Letters
guess_the_word = Guess the word
your_guess = Your guess
your_guess_placeholder = Letter or word
send_guess = Send
hint = Hint
give_up = Give up
next_word = Next word
# One switch for both.
sound = Sound and vibration
read_aloud = Read the game aloud

## A hint's price: in a few words under "Hint", and in full as the button's description.
## $unit is "life" on the Journey, and else "miss".

hint_price_clue =
    { $points ->
        [0] free
        [one] −{ $points } point
       *[other] −{ $points } points
    }
hint_price_letter =
    { $unit ->
        [life] −1 life
       *[miss] −1 miss
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pts
    }
hint_price_none = none left
hint_gives_clue =
    { $points ->
        [0] Next hint: the clue, free.
        [one] Next hint: the clue, for { $points } point.
       *[other] Next hint: the clue, for { $points } points.
    }
hint_gives_category =
    { $points ->
        [0] Next hint: the category, free.
        [one] Next hint: the category, for { $points } point.
       *[other] Next hint: the category, for { $points } points.
    }
hint_gives_letter =
    Next hint: a letter, for { $unit ->
        [life] a life
       *[miss] a miss
    }{ $points ->
        [0] { "" }
        [one] { " " }and { $points } point
       *[other] { " " }and { $points } points
    }.

## Giving up

give_up_question = Give up on this word?
give_up_detail = You will see the word, and the game counts as lost.
give_up_detail_daily = You will see the word. The day counts as lost, and can’t be played again.
give_up_detail_uncounted = The word is shown, and nobody wins it.
give_up_yes = Yes, give up
give_up_no = Keep playing

## How the game stands

standing_score = Score { $score }
streak_so_far = Streak { $wins }
misses_left =
    { $count ->
        [one] { $count } miss left
       *[other] { $count } misses left
    }
lives_left =
    { $count ->
        [one] { $count } life
       *[other] { $count } lives
    }
words_left =
    { $count ->
        [one] { $count } word remains
       *[other] { $count } words remain
    }
wrong_guesses_label = Wrong guesses:
clue_loading = Fetching the clue…
clue_failed = The clue could not be loaded.
clue_gone = This word has no clue.

## The first and the last line of a game

opening_fresh = Pick a letter.
opening_resumed = Carry on where you left off.
opening_spelling = Spell the word.
opening_evil = This host dodges: it has picked no word. Corner it!
# $stop is "own" for a title that ends with its own full stop or mark.
ending_won =
    { $stop ->
        [own] You won! The word was { $word }
       *[none] You won! The word was { $word }.
    }
# The word was spelled to its end, but not without a miss.
ending_nearly =
    { $stop ->
        [own] Nearly! The word was { $word }
       *[none] Nearly! The word was { $word }.
    }
ending_lost =
    { $stop ->
        [own] You lost. The word was { $word }
       *[none] You lost. The word was { $word }.
    }

## Answers to a guess or a hint

reply_hit =
    { $times ->
        [1] Yes, { $letter } is in the word.
        [2] Yes, { $letter } is in the word twice.
       *[other] Yes, { $letter } is in the word { $times } times.
    }
reply_miss = No { $letter } in this word.
reply_spelled = Yes, { $letter }.
reply_misspelled = { $letter } is not next.
reply_right_word = That’s it!
reply_wrong_word = It is not { $word }.
reply_wrong_long_word = That is not the word.
reply_category = The host admits the category.
reply_clue = Here is the clue.
reply_revealed =
    { $unit ->
        [life] The hint shows { $letter }, and costs a life.
       *[miss] The hint shows { $letter }, and costs a miss.
    }
reply_gave_up = You gave up.
# Fixed letter for letter in English.
reply_repeated_letter = Already entered that letter!
reply_repeated_word = Already tried that word!
# Fixed letter for letter in English.
reply_not_a_letter = You are trying to enter a non-letter!
# $alphabet is the name of a language.
reply_foreign_letter = No { $letter } in the { $alphabet } alphabet. Switch your keyboard, or tap the letters.
reply_not_a_word = A guess needs 1 to { $most } letters and nothing else. That cost nothing.
reply_no_hint_last_letter = No hint for the last letter. You can do it!
reply_no_hint_last_miss =
    { $unit ->
        [life] No hint: it would cost your last life.
       *[miss] No hint: it would cost your last miss.
    }
reply_no_hints = Hints are turned off in this game.
reply_over = This game is over.

## For screen readers alone. $pattern is the word so far: "blank, T, T, 2 blanks".

game_toolbar = Game
# What is heard as the focus comes to the alphabet.
game_keys = Type a letter to guess it
game_keys_off = Pick a letter with the arrow keys
game_keys_help = Tab to the buttons, question mark to hear the game again, Escape to browse the page.
spoken_player = { $name } is playing.
key_hit = { $letter }, in the word
key_miss = { $letter }, not in the word
key_not_next = { $letter }, not next
word_label =
    { $letters ->
        [one] { $letters } letter: { $pattern }
       *[other] { $letters } letters: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] blank
       *[other] { $count } blanks
    }
spoken_space = space
spoken_hyphen = hyphen
spoken_full_stop = full stop
spoken_comma = comma
spoken_colon = colon
spoken_exclamation_mark = exclamation mark
spoken_question_mark = question mark
spoken_apostrophe = apostrophe
# Stands between letters that are read out one by one.
spoken_pause = ,{ " " }
# $places is a series, such as "2 and 3".
spoken_places =
    { $count ->
        [one] Place { $places }.
       *[other] Places { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
spoken_hint = { $clue }.
# $chances is misses_left or lives_left.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Category: { $category }.
spoken_clue = Clue: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } letter: { $pattern }.
       *[other] { $letters } letters: { $pattern }.
    }
spoken_wrong_guesses = Wrong guesses: { $guesses }.
spoken_words_left =
    { $count ->
        [one] { $count } word remains.
       *[other] { $count } words remain.
    }
