### Dots, a pachinko game: dots fall down a board of pins.
### Columns and rows are counted from 1, from the top left. $name is a board's name.

dots_title = Dots

## Choosing a board

dots_board = Board
dots_example_orchard = Orchard
dots_example_pyramid = Pyramid
dots_example_hourglass = Hourglass
dots_example_carousel = Carousel
# Said when a board is put on the table.
dots_laid = { $name }, { $width }×{ $height }.

## The board and its controls

# The name of the row of buttons over the board.
dots_columns = Columns
dots_drop_in = Drop in column { $column }
# The board, for screen readers.
dots_picture =
    { $name }: { $width } wide and { $height } high, with { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    } and { $dots ->
        [one] { $dots } dot
       *[other] { $dots } dots
    } at rest.
# A button: move the falling dot by one row.
dots_step = Step
dots_fill = Fill the board
dots_stop_filling = Stop filling
dots_clear = Clear the dots
dots_undo = Undo
dots_stepwise = Step by step
dots_speed = Speed
# $speed is the place of the slider, from 0 to 4.
dots_speed_name =
    { $speed ->
        [0] Slowest
        [1] Slow
       *[2] Normal
        [3] Fast
        [4] Fastest
    }
dots_zoom = Zoom in
dots_show_text = Show as text
# O and ^ are the same in every language.
dots_text_legend = O is a dot and ^ is a pin.
dots_text_label = The board as text

## What happens to a dot

dots_invitation = Pick a column to drop a dot.
dots_dropped = A dot is at the top of column { $column }. Press Step to move it.
dots_moved = The dot moved to column { $column }, row { $row }.
dots_falling = A dot is falling, in column { $column }, row { $row }.
dots_rested = The dot rests in column { $column }, row { $row }.
dots_blocked = Column { $column } is blocked.
dots_still_falling = A dot is still falling. Let it come to rest first.
dots_none_falling = No dot is falling. Drop one first.
dots_cleared = The dots are cleared.
# For screen readers, after dots have been cleared or their board has been swapped for another.
dots_can_undo = Undo brings the dots back.
dots_brought_back = { $name } is back, with its dots.
dots_changed_elsewhere = The board was changed in another tab.
dots_filling = Filling the board…
dots_stopped = Stopped filling.
dots_full = The board is full.
dots_filled =
    { $dots ->
        [one] The board is full. It holds { $dots } dot.
       *[other] The board is full. It holds { $dots } dots.
    }

## The odds. $chance is a percentage, such as "25%".

dots_odds_title = Odds
dots_odds_help = Point at a column, slide a finger across the board or use the arrow keys to see where a dot would rest.
# $chances is a list of the next three messages.
dots_odds = From column { $column }: { $chances }.
dots_odds_cell = { $chance } in column { $column }, row { $row }
dots_odds_target = { $chance } in column { $column }, row { $row } (a target)
dots_odds_others =
    { $cells ->
        [one] { $chance } in { $cells } other cell
       *[other] { $chance } in { $cells } other cells
    }
# Stands between the items of a list, each of which may hold a comma.
dots_list_separator = { "; " }
# These two are written on the board, so keep them short.
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

## A challenge: land dots on the targets

dots_challenge = Challenge
dots_start_again = Start again
dots_goal =
    { $targets ->
        [1] Land a dot on the target.
       *[other] Land a dot on each of the { $targets } targets.
    } { $dots ->
        [one] You have { $dots } dot.
       *[other] You have { $dots } dots.
    }
# $cells is a list of the next message.
dots_targets =
    { $count ->
        [one] The target is in { $cells }.
       *[other] The targets are in { $cells }.
    }
dots_target_cell = column { $column }, row { $row }
dots_hit = A hit!
dots_standing =
    { $hits } of { $targets ->
        [one] { $targets } target
       *[other] { $targets } targets
    } hit, { $dots ->
        [one] { $dots } dot
       *[other] { $dots } dots
    } left.
dots_perfect =
    { $dots ->
        [one] You hit every target with { $dots } dot!
       *[other] You hit every target with { $dots } dots!
    }
dots_out_of_dots =
    { $targets ->
        [one] Out of dots, with { $hits } of { $targets } target hit.
       *[other] Out of dots, with { $hits } of { $targets } targets hit.
    }
dots_best_yet = That is your best yet.
dots_challenge_over = This challenge is over. Start again for another try.
dots_best =
    Your best: { $hits } of { $targets ->
        [one] { $targets } target
       *[other] { $targets } targets
    } with { $dots ->
        [one] { $dots } dot
       *[other] { $dots } dots
    }.
dots_no_result = No result yet.

## The player's own boards

dots_own_boards = Your own boards
dots_new_board = New board
dots_edit_board = Edit board
dots_open_file = Open a file
dots_save_file = Save as file
dots_keep_board = Keep board
dots_delete_board = Delete board
# What a board, or its file, is called until the player names it.
dots_new_name = My board
# The same for a copy of one of the game's boards.
dots_copy_name = My { $example }
dots_kept = { $name } is saved with your boards.
# $old is the board that was being edited, and $name is what the edited one is now called.
dots_kept_beside = { $old } has been changed elsewhere, so your board is saved beside it as { $name }.
dots_name_blank = Give the board a name.
dots_name_taken = You already have a board with that name.
dots_name_too_long = That name is too long.
dots_delete_question = Delete { $name }?
dots_delete_detail = It will be gone from this device. Save it as a file first if you may want it again.
dots_delete = Delete
dots_deleted = { $name } is deleted.
dots_not_deleted = { $name } has been changed elsewhere, so it was not deleted. This is how it looks now.
# These four are about a drawing that was begun in another tab.
dots_resume_drawing = Go on with your drawing
dots_replace_question = Discard your drawing?
dots_replace_detail = The editor has a board that is not saved. Starting another takes its place.
dots_closed_elsewhere = The drawing was saved or discarded in another tab.

## Why a file or a typed board is refused

dots_not_opened = { $file } was not opened.
# In these two, "it" is the file.
dots_file_unreadable = The browser could not read it.
dots_file_too_large = It is too large.
dots_too_wide = The board is too large: line { $line } is too long.
dots_too_tall = The board is too large: line { $line } is a row too many.
dots_size_limit = Boards go up to { $most }×{ $most }.
dots_bad_size = Width and height are whole numbers from 1 to { $most }.
dots_no_rows = Line 1 is empty, so there are no rows.
# "An editor" is a program.
dots_uneven_row =
    The rows differ in length: line { $line } has { $found ->
        [one] { $found } character
       *[other] { $found } characters
    }, but line 1 has { $expected }. An editor may have stripped the spaces at the end.
# A button: add spaces to the short rows, and open the file.
dots_pad_rows = Pad the short rows
dots_found_tab = Line { $line } has a tab in column { $column }.
dots_found_no_break_space = Line { $line } has a no-break space in column { $column }.
dots_found_not_text = Line { $line } has something that is not plain text in column { $column }.
dots_found_character = Line { $line } has the character “{ $found }” in column { $column }.
# $code is the character's number in Unicode, such as "U+041E".
dots_found_code = Line { $line } has the character “{ $found }” ({ $code }) in column { $column }.
dots_allowed_characters = A board takes only capital O, ^ and spaces.

## The editor

dots_editor_title = Board editor
dots_editor_help = Tap a cell to place or remove a pin, or use the arrow keys and Space.
dots_width = Width
dots_height = Height
dots_name = Name
dots_save_and_play = Save and play
# Two buttons: add a pattern of pins, and remove every pin.
dots_rows_of_pins = Rows of pins
dots_no_pins = No pins
# "It" is the board.
dots_type_board = Or type it, with ^ for a pin
dots_pin_count =
    { $pins ->
        [one] The board has { $pins } pin.
       *[other] The board has { $pins } pins.
    }
dots_grid_label = Pins. The arrow keys move, and Space places or removes a pin.
# The name of a button that is pressed while the cell has a pin.
dots_pin_label = Pin in column { $column }, row { $row }
dots_pin_placed = Placed a pin in column { $column }, row { $row }.
dots_pin_removed = Removed the pin in column { $column }, row { $row }.
dots_undone = The last change is undone.
dots_nothing_to_undo = There is nothing to undo.
dots_discard_question = Discard your changes?
dots_discard_detail = The board has changes that are not saved.
dots_discard = Discard
dots_keep_editing = Keep editing
