### Two players on one device. $hider and $guesser are the players' numbers.

duel_title = Two players
duel_player = Player { $number }
duel_instruction = Player { $hider }, type a word. Player { $guesser }, look away!
duel_hide = Hide it and play
duel_scoring = A guessed word is a point for the guesser. Any other is a point for whoever hid it.
duel_reset = Reset the score
duel_reset_question = Reset the score?
duel_reset_detail = Both players’ points will be lost.
duel_reset_yes = Yes, reset it
duel_guesses = Player { $guesser } guesses
duel_opening = Player { $guesser }, pick a letter.
duel_point = A point for Player { $number }.
duel_standing = { $first } : { $second }

## Typing a word for someone else, here and in a challenge

secret_word = Secret word
secret_help = A word or a phrase of { $fewest } to { $most } letters.
secret_show = Show what I type
secret_clue = Clue (optional)
alphabet = Alphabet
# $languages is a series of names, which may end with the next message.
alphabet_also_fits = These letters also fit { $languages }. Check that this is the right one.
alphabet_others = others
alphabet_accents = Accents count
# $letters is one or more letters, such as "Ą Ć Ę".
alphabet_accents_on = With a key each: { $letters }
alphabet_accents_off = Found by the plain letter: { $letters }
secret_unsuited = That script doesn’t suit letter keys. It can be the clue for a word in an alphabet.
secret_digits = That word has digits, which only a title or a phrase may.
secret_no_letters = That word has no letters.
secret_unreadable = That word has a character that could not be read.
secret_foreign = That word has “{ $character }”, which is not in the { $language } alphabet.
secret_too_short = That word is too short: it needs { $fewest } letters.
secret_too_long = That word is too long: the most is { $most } letters.
secret_clue_too_long = That word has too long a clue: the most is { $most } characters.
secret_unplayable = That word can’t be played.
