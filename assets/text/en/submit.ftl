### Adding and removing the player's own words.

submit_title = Submit word
submit_word = Word
submit_button = Submit
# $link is submit_help_link, as a link.
submit_help = { $fewest } to { $most } letters, A to Z. For phrases, accents and clues, make a { $link }.
submit_help_link = list
submit_added = Added “{ $word }” to your words.

## Why a word was refused

# Fixed letter for letter in English.
submit_bad_length = Word must be between { $fewest } and { $most } characters.
# Fixed letter for letter in English.
submit_bad_letters = Only english letters allowed!
submit_repeat = That word is already one of yours.

## The words so far

submit_empty = Words that you add will turn up in your games. They stay on this device.
submit_own_words = Your own: { $count }
submit_remove = Remove { $word }
submit_removed = Removed “{ $word }”.
submit_undo = Undo
# The same button, once another message has taken the place of submit_removed.
submit_put_back = Put back “{ $word }”
submit_restored = “{ $word }” is back.
submit_play = Play only these
submit_back_up = Back them up
submit_back_up_help = A browser may clear a site that goes unused. A backup file keeps your words safe.
