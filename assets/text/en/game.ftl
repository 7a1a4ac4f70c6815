### The game screen.

## Controls

letters = Letters
guess_the_word = Guess the word
your_guess = Your guess
your_guess_placeholder = Letter or word
send_guess = Send
hint = Hint
hint_cost_clue = Shows the clue, free
hint_cost_letter = Shows a letter, and costs a miss
give_up = Give up
next_word = Next word
review = Review
# A button: send this word to a friend.
challenge = Challenge
read_aloud = Read the game aloud

## How the game stands

standing_score = Score { $score }
misses_left =
    { $count ->
        [one] { $count } miss left
       *[other] { $count } misses left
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
opening_evil = This host dodges: it has picked no word. Corner it!
ending_won =
    { $points ->
        [0] You won! The word was { $word }.
        [one] You won { $points } point! The word was { $word }.
       *[other] You won { $points } points! The word was { $word }.
    }
ending_lost = You lost. The word was { $word }.

## Answers to a guess or a hint

reply_hit =
    { $times ->
        [1] Yes, { $letter } is in the word.
        [2] Yes, { $letter } is in the word twice.
       *[other] Yes, { $letter } is in the word { $times } times.
    }
reply_miss = No { $letter } in this word.
reply_right_word = That’s it!
reply_wrong_word = It is not { $word }.
reply_category = The host admits the category.
reply_clue = Here is the clue.
reply_revealed = The hint shows { $letter }, and costs a miss.
reply_gave_up = You gave up.
# Fixed letter for letter in English.
reply_repeated_letter = Already entered that letter!
reply_repeated_word = Already tried that word!
# Fixed letter for letter in English.
reply_not_a_letter = You are trying to enter a non-letter!
reply_not_a_word = A guess needs 1 to { $most } letters and nothing else. That cost nothing.
reply_no_hint_last_letter = No hint for the last letter. You can do it!
reply_no_hint_last_miss = No hint: it would cost your last miss.
reply_no_hints = Hints are turned off in this game.
reply_over = This game is over.

## For screen readers alone. $pattern is the word so far: "blank, T, T, blank, blank".

key_hit = { $letter }, in the word
key_miss = { $letter }, not in the word
word_label =
    { $letters ->
        [one] { $letters } letter: { $pattern }
       *[other] { $letters } letters: { $pattern }
    }
spoken_blank = blank
spoken_space = space
spoken_hyphen = hyphen
spoken_apostrophe = apostrophe
# Stands between letters that are read out one by one.
spoken_pause = ,{ " " }
# $places is a series, such as "2 and 3".
spoken_places =
    { $count ->
        [one] Place { $places }.
       *[other] Places { $places }.
    }
spoken_hint = { $clue }.
spoken_standing =
    { $misses ->
        [one] { $pattern }. { $misses } miss left.
       *[other] { $pattern }. { $misses } misses left.
    }
spoken_category = Category: { $category }.
spoken_clue = Clue: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } letter: { $pattern }.
       *[other] { $letters } letters: { $pattern }.
    }
spoken_misses_left =
    { $count ->
        [one] { $count } miss left.
       *[other] { $count } misses left.
    }
spoken_wrong_guesses =
    { $count ->
        [0] No wrong guesses.
       *[other] Wrong guesses: { $guesses }.
    }
spoken_words_left =
    { $count ->
        [one] { $count } word remains.
       *[other] { $count } words remain.
    }
