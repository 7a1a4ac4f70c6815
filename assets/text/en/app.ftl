### Words that every screen may use. docs/text.md says how these files are read.

## The frame

tab_title = { $screen } · Hangman
menu_tab_title = Hangman
menu = Menu
greeting = Hello, { $name }!
# How one whole sentence follows another.
two_sentences = { $first } { $next }

## Names of screens, and common buttons

play = Play
play_again = Play again
new_game = New game
statistics = Statistics
quit = Quit
cancel = Cancel
close = Close
dismiss = Dismiss

## Sharing

share = Share
copied = Copied. Paste it anywhere.
copy_text_by_hand = Copy the selected text to share it.
text_to_share = Text to share

## Downloads

screen_loading = Loading…
screen_failed = This screen could not be loaded.
loading_slowly = Loading is taking longer than usual.
load_connection = Check your connection.
load_outdated = The game has been updated since this page opened. Reload to get the new version.
load_broken = A file on the site is missing or damaged.
try_again = Try again
reload = Reload

## Storage

storage_blocked = This browser blocks storage. You can play, but nothing will be kept.
storage_full = Storage is full, so your latest play was not saved. Make room before you leave.
storage_damaged = Some saved data was damaged. What could not be read has been set aside.
storage_stuck = Some saved data is damaged, and storage is too full to move it. Changes to it are not saved until you delete the damage.
storage_newer = Some saved data is from a newer version. It is left untouched, and changes to it will not be saved.
# "It" is the damaged data.
download_it = Download it
back_up = Back up
not_saved_full = That was not saved, because this browser’s storage is full.
not_saved_newer = That was not saved, because what is stored is from a newer version. Reload to update.

## After Quit

goodbye = Goodbye!
goodbye_to = Goodbye, { $name }!
goodbye_thanks = Thanks for playing. An unfinished game will wait for you.
goodbye_standing =
    { $games ->
        [one] You have won { $wins } of { $games } game, and your score is { $score }.
       *[other] You have won { $wins } of { $games } games, and your score is { $score }.
    }

## An address that is no screen

not_found_title = Page not found
not_found = This page does not exist. The link may be mistyped or cut short.
go_to_start = Go to the start
