### Getting a free game.

words_loading = Loading the words…
pack_failed = The { $language } words could not be loaded.
# $link is no_game_link, as a link.
no_game = There is no game yet. { $link }.
no_game_link = Choose one
# $name is a parameter of the address, such as "level".
unknown_value = The address asks for { $name } “{ $value }”, which is unknown.
deal_no_own_words = You have no words of your own yet. Add some under Submit word.
deal_unknown_category = The { $language } words have no category called “{ $category }”.
# $vocabulary is a name such as "Young readers".
deal_not_in_vocabulary = “{ $category }” has no words for { $vocabulary }. Try another vocabulary or category.
deal_only_phrases = The evil host hides only single words, and these are all phrases. Try another category.
deal_no_short_words = No short words fit those choices. Turn off Short words only, or try another level or category.
deal_no_words_at_level = None of these words has the level { $level }. Try another level, vocabulary or category.
deal_empty_pool = No words fit those choices. Try another level or category.
tornado_introduction = A tornado is coming! Find the word, a letter at a time, to save the house. You lose on miss number { $misses }.
tornado_in_another_scene = Find the word, a letter at a time. You lose on miss number { $misses }.
tornado_easy_or_hard = Easy or hard?
# In its place, for words that lack one of those levels.
tornado_other_levels = Pick a level to start.

## A remark on a game that may not be what was expected. Each must fit one line of a phone.

opening_own_word = This is one of your own words.
opening_stand_in = No own word, so here is one of ours.
# These five are about choices that don't apply.
ignored_words = Evil uses our words, at any level.
ignored_language = These words are in English only.
ignored_level = The level does not apply here.
ignored_vocabulary = The vocabulary does not apply here.
ignored_language_and_level = English only, and no level applies.

## Ending a game that has guesses in it

replace_game_question = Start a new game?
replace_spelling_detail = The word in progress will be dropped.
replace_game_detail = The game in progress will count as a loss.
replace_game_yes = Yes, start a new game
replace_game_no = Keep playing
opening_after_abandoning = You gave up the last word, { $word }. Here is a new one.
# $remark is one of the remarks above.
opening_after_abandoning_with = You gave up { $word }. { $remark }
