### Keeping and sharing word lists, and making a challenge.

## All the lists

lists_title = Word lists
lists_welcome = Bring your own words
lists_help = Paste a list from a document or a spreadsheet. Play it here, set it as homework, print it, or put it on the projector.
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
lists_homework_done = Your result for “{ $name }” is ready to hand in.
lists_continue_link = Continue
lists_search = Search names and words
lists_search_short = Search
lists_found =
    { $count ->
        [0] No list has that.
        [one] { $count } list has that.
       *[other] { $count } lists have that.
    }

## Making one list of several

combine_open = Combine
combine_help = Tick two or more lists. They stay as they are, and the new one is set up like the first you tick.
combine_action = Make one list
combine_too_few = Tick at least two lists.
# Stands between the names of the lists, in the name of the new one.
combine_joiner = { " + " }
combine_other_language = “{ $name }” is in { $language }, and “{ $first }” is not. A list has one alphabet.
combine_too_large = Together they are too large: a list holds { $most } words, or 1 MB.

## One list

list_projector = Projector
list_print = Print
list_results =
    { $count ->
        [0] Results
       *[other] Results ({ $count })
    }
list_handouts = Hand it out
# Shows the plain link to the list.
list_send = Send
list_homework = Homework
list_embed = Embed
list_all_words = Show all { $count }
list_duplicate = Duplicate
list_delete_question = Delete this list and its results?
list_delete_results =
    { $count ->
        [one] Its homework result goes too. Undo brings back only the words.
       *[other] Its { $count } homework results go too. Undo brings back only the words.
    }
list_delete_yes = Yes, delete both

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
sharing_copy_by_hand = Copy the selected text.
sharing_not_secret = The words are inside the link, so no server sees them. They can’t be read at a glance, but that is not secrecy: anyone with the link can work them out.
# Above a list of languages. It sets the language of the buttons and messages for whoever opens the link.
sharing_language = Language of the buttons
sharing_language_own = Each player’s own
sharing_code = QR code
sharing_enlarge = Enlarge for the room
sharing_too_long_for_code = This list is too long for a QR code that a room could scan. Send the link or the file.
# "Word lists" is lists_title, and "New list" is lists_new.
sharing_too_long_for_link = This list is too long for a link or a QR code. Send the file: it opens under Word lists, New list.
sharing_download = Download the file

## A list inside another site

embed_code = Embed code
embed_copy = Copy the code
embed_try = Try it
embed_note = Paste this where your school’s site takes HTML. The game stays on this list, and needs no cookies or storage. After an edit, paste the new code.
embed_too_long = This list is too long to embed, since its words travel in the address. Make a shorter one.

## Before a game on the projector

projector_title = Projector
projector_teams = Teams
team_count =
    { $count ->
        [0] No teams
        [one] { $count } team
       *[other] { $count } teams
    }
team_rules = Teams take a guess each. Every letter found is a point, and finishing the word is { $points } more.
team_name_label = Name of team { $number }
team_colour_label = Colour of team { $number }
team_colour =
    { $colour ->
        [red] Red
        [blue] Blue
        [green] Green
        [yellow] Yellow
        [purple] Purple
        [orange] Orange
       *[other] { $colour }
    }
team_twice = Two teams are called { $name }. Give each its own name.
projector_start = Start the game
projector_continue = Carry on with the game under way

## Making a challenge

challenge_a_friend = Challenge a friend
challenge_help = Hide a word in a link, and see if they can guess it.
challenge_make = Make the link
challenge_ready = Whoever opens this link has to guess { $word }.
challenge_another = Type another word
