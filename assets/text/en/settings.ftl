### Settings.

settings_title = Settings
# The colours: light, dark and so on.
settings_look = Look
settings_layout = Letters on screen
settings_sound_note = The game screen has this switch too, at the top.
settings_page_keys = Letter keys guess anywhere on the page
# "Guess the word" is the button guess_the_word.
settings_page_keys_note = Turn this off if a screen reader or speech input guesses by accident. Guess the word takes single letters too.
settings_own_words = Mix in my own words
settings_own_words_note = About one English game in five takes a word that you submitted and have not played.

## The language of the buttons and messages

language_title = Language
# On the button in Settings. $language is the language's own name for itself.
language_current = Language: { $language }
# $language is the language's own name for itself.
language_automatic = Same as this browser ({ $language })
# $link is new_game, as a link.
language_words_note = New games will have words in this language too. To play with words of another language, go to { $link }.
language_model_note = The translations are model-written, and may have mistakes.
language_loading = Loading the language…
language_failed = That language could not be loaded.

## About

settings_about = About
settings_offline_ready = The whole game is stored on this device, and works offline.
settings_offline_not_ready = Offline play is not ready yet. It needs a secure address, and a moment online to fetch the rest of the game.
# $link is settings_backup_link, as a link.
settings_privacy = Everything stays on this device: there is no account, advert or tracker. { $link }.
settings_backup_link = Back up or erase your data
# $scowl and $cldr are the two names below, as links.
settings_credits = The clues and the review of the words are model-written. Word data comes in part from { $scowl } and { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
