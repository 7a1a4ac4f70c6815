### Making or changing a word list. $line is always the number of a line in the typed text.

editor_title = Edit list
editor_name = Name
editor_words = Words
# Shown in the empty box: two words with clues, and a phrase without.
editor_example =
    orbit - the path round a planet
    comet - ice, dust and a tail
    Milky Way
editor_help = Paste them as they are: numbered, with commas, or from a spreadsheet. A clue goes after a dash, a colon or a tab.
editor_unsaved = This is what you typed earlier. It is not saved yet.
editor_discard = Discard it
editor_discarded = What you typed earlier is discarded.
editor_save = Save list

## Saving over something else

editor_clash_changed = Not saved yet: this list was changed in another tab. Keep both versions, or replace that one with this?
editor_keep_both = Keep both
editor_replace = Replace it
# The name of the second of the two versions.
editor_copy_name = { $name } (copy)
editor_clash_deleted = Not saved yet: this list was deleted in another tab.
editor_save_again = Bring it back
editor_save_question = Save these changes?
editor_loses_word = The word that you are guessing is no longer in the list, so that game will end.
editor_save_yes = Yes, save

## What saving would do, or why it can't be done

editor_no_words = No words yet.
editor_totals =
    { $words ->
        [one] { $words } word to save.
       *[other] { $words } words to save.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    } to save, { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } left out.
editor_title_line = Line { $line } is the title.
editor_header_line = Line { $line } is the header.
editor_empty = There are no words to save yet.
editor_too_many = That is too many words: a list holds up to { $most }. Split it into several.
editor_too_large = That is too large: a list holds up to { $megabytes } MB. Split it into several.
editor_name_too_long = The name is too long: it may have { $most } characters.
editor_unplayable = A word can’t be played in this alphabet.

## Words from a file

editor_choose_file = Choose a file
# Stands beside the button above.
editor_drop_file = or drop one here: text or CSV
editor_opened = Opened “{ $file }”.
editor_put_back = Put back what was here
editor_file_unreadable = That file could not be opened. Open it yourself, copy the words and paste them here.
editor_file_workbook = That is a spreadsheet workbook. Copy its cells and paste them here, or save it as CSV.
editor_file_document = That is a document. Open it, copy the words and paste them here, or save it as plain text or CSV.
editor_file_picture = That is a picture, and words can’t be read from one. Type or paste them here.
editor_file_too_large = That file is too large: a list holds up to { $megabytes } MB. Split it into several.
editor_file_not_text = That file is not text. Paste the words here, or choose a plain text or CSV file.
editor_encoding = Encoding
editor_encoding_help = The file does not say how it stores accents. If they look wrong, try another encoding.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16, big-endian
        [windows-1252] Western (Windows-1252)
        [windows-1254] Turkish (Windows-1254)
        [windows-1251] Cyrillic (Windows-1251)
        [windows-1253] Greek (Windows-1253)
        [macintosh] Western (Mac)
       *[other] { $encoding }
    }

## How the text is read

editor_split = Read as
editor_split_name =
    { $split ->
        [lines] A word a line
        [tabs] Word, tab, clue
        [commas] Word, comma, clue
        [semicolons] Word, semicolon, clue
        [bars] Word, bar, clue
        [aligned] Word, spaces, clue
        [next-line] Word, clue on the next line
        [words] All words, no clues
        [spaces] Words between spaces
       *[other] { $split }
    }
editor_has_title = Starts with a title
editor_has_header = Has a header row
editor_top_line = Line { $line }: “{ $text }”
editor_swap = Swap word and clue
# The start of a text that is too long to quote whole.
editor_cut_short = { $start }…

## The preview

editor_preview = Preview
editor_preview_empty = Your words will show here, just as they will be saved.
editor_to_be_saved = To be saved: { $count }
editor_left_out = Left out: { $count }
editor_show_more = Show more ({ $count } to go)
editor_note_unused_cells = Only the word and the clue are kept. Other columns, first seen on line { $line }, are not.
editor_note_joined_lines = A cell in quotes runs on from line { $line }. Its lines were joined.
editor_note_garbled = The clue on line { $line } looks garbled. Check its accents.
editor_note_other = Check the preview.

## Why a row is left out. $text is what the row says.

# The label beside each reason.
editor_row_line = Line { $line }:
editor_row_repeat = “{ $text }” is a repeat of line { $line }
editor_row_no_word = “{ $text }” is a clue with no word
editor_row_heading = “{ $text }” is a heading
editor_row_digits = “{ $text }” has digits
editor_row_no_letters = “{ $text }” has no letters
editor_row_unreadable = “{ $text }” has a character that could not be read
editor_row_foreign = “{ $text }” has “{ $character }”, which is not in the { $language } alphabet
editor_row_too_short = “{ $text }” is too short: it needs { $fewest } letters
editor_row_too_long = “{ $text }” is too long: the most is { $most } letters
editor_row_clue_too_long = “{ $text }” has too long a clue: the most is { $most } characters
editor_row_unplayable = “{ $text }” can’t be played

## How the list is played

editor_setup = How it is played
# The order of the words.
editor_order = Order
editor_show_clues = Show clues from the start
editor_allow_hints = Allow hints
# "Hear the word" is hear_word.
editor_hearing = Offer “Hear the word”
editor_hearing_note = A voice says the answer, as in a spelling test.
# Stands under the switch above.
editor_hearing_teams = Offer it in team games too
