### The page round the app: the menu, and what is said before the app has started.
### The page shows these before the app has started, so they take no arguments.

# The page's language tag.
language = en
# The language tag that chooses how numbers and dates are written.
locale = en-GB
# "ltr" or "rtl".
direction = ltr
# What the language calls itself, in the list of languages.
language_itself = English
name = Hangman
tagline = Guess the word, one letter at a time.
description = Hangman for phones, classrooms and screen readers. Works offline, with no account, advert or tracker.
no_such_file = There is nothing at this address.

## The menu

# Names the first four links for screen readers.
menu_main_label = Menu
menu_play = Play
menu_new_game = New game
menu_rules = Rules
menu_submit = Submit word
# A card's line shows until the app knows better, so it must be true for anyone. About 28 letters fit.
menu_daily = Daily word
menu_daily_line = A new word every day
menu_journey = Journey
menu_journey_line = Ten words. Can you finish?
menu_learn = Learn
menu_learn_line = Words that stay with you
menu_lists = Word lists
menu_lists_line = Make and share your own
# Each stands under its number. About 7 letters fit.
menu_streak = Streak
menu_points = Points
menu_words = Words
menu_badges = Badges
menu_more = More
# For screen readers, before the language's own name.
menu_language = Language

## Starting

boot_loading = Loading…
boot_slow = Loading is taking longer than usual.
boot_connection = The game could not be loaded. Check your connection.
boot_broken = The game could not be loaded. A file on the site is missing or damaged.
boot_outdated = The game could not be loaded, because it has just been updated. Reload to get the new version.
boot_framed = The page around this game does not let it load. Open it in a tab of its own:
boot_from_file = Hangman can’t start from a file on this device. Open it from a web server.
boot_crashed = Something went wrong and the game stopped. Reload to carry on.
boot_too_old = This browser is too old for Hangman. It needs iOS or iPadOS 16, Safari 16, Chrome 105 or Firefox 115, or anything newer.
boot_no_wasm = Hangman needs WebAssembly, which this browser lacks or has turned off.
boot_no_script = Hangman needs JavaScript. Turn it on for this page, then reload.
boot_try_again = Try again
boot_reload = Reload

## Offline play and updates

offline_ready = Ready to play offline.
update_ready = A new version is ready.
update_now = Update
update_later = Later

## Saving a file inside another site's page

frame_download = This game is inside another page, which may block downloads. If no file arrived, copy its text from here.
frame_file_text = The file’s text
frame_close = Close
