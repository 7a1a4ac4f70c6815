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
deal_empty_pool = No words fit those choices. Try another level or category.
tornado_introduction = A tornado is coming! Find the word, a letter at a time, to save the house. You lose on miss number { $misses }. Easy or hard?

## Ending a game that has guesses in it

replace_game_question = Start a new game?
replace_game_detail = The game in progress will count as a loss.
replace_game_yes = Yes, start a new game
replace_game_no = Keep playing
opening_after_abandoning = You gave up the last word, { $word }. Here is a new one.
