### Keeping and sharing word lists, and making a challenge.

## All the lists

lists_title = Word lists
lists_welcome = Bring your own words
lists_help = Paste a list from a document or a spreadsheet. Play it here, put it on the projector, or share it as one link.
lists_new = New list
lists_empty = Lists that you save will be here. They stay on this device.
lists_size =
    { $count ->
        [one] { $count } word · { $language }
       *[other] { $count } words · { $language }
    }
# Two buttons. Only screen readers get the list's $name, so each must also read well without it.
lists_play = Play { $name }
lists_continue = Continue { $name }
lists_deleted = Deleted “{ $name }”.
lists_undo = Undo
lists_undeleted = “{ $name }” is back.
lists_challenge_under_way = You have not finished a friend’s challenge.
lists_link_under_way = You are part-way through “{ $name }”, from a link.
lists_continue_link = Continue

## One list

list_word_count =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list_misses_allowed =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
list_shuffled = Shuffled
list_in_order = In order
list_clues_shown = Clues shown
list_accents_count = Accents count
list_accents_free = Accents don’t count
list_no_hints = No hints
list_always_heard = Words can be heard
list_never_heard = Words are not spoken
list_progress = You are on word { $number } of { $total }.
list_start_over = Start over
list_edit = Edit
list_export = Export CSV
list_delete = Delete

## Sharing a list or a challenge

sharing_link = Link
sharing_copy = Copy link
sharing_copy_by_hand = Copy the selected link.
sharing_not_secret = The words are inside the link, so no server sees them. They can’t be read at a glance, but that is not secrecy: anyone with the link can work them out.
sharing_code = QR code
sharing_enlarge = Enlarge for the room
sharing_scan = Scan to play
sharing_too_long_for_code = This list is too long for a QR code that a room could scan. Send the link or the file.
# "Word lists" is lists_title, and "New list" is lists_new.
sharing_too_long_for_link = This list is too long for a link or a QR code. Send the file: it opens under Word lists, New list.
sharing_download = Download the file

## Making a challenge

challenge_a_friend = Challenge a friend
challenge_help = Hide a word in a link, and see if they can guess it.
challenge_make = Make the link
challenge_ready = Whoever opens this link has to guess { $word }.
challenge_another = Type another word
