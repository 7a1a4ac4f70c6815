### Making or changing a word list. $line is the number of a line in the text, or of an item if $unit says so.

editor_title = Edit list
editor_name = Name
editor_words = Words
# Shown in the empty box: two words with clues, and a phrase without.
editor_example =
    orbit - the path round a planet
    comet - ice, dust and a tail
    Milky Way
editor_help = Paste them as they are: numbered, with commas, or from a spreadsheet, Anki or Quizlet. A clue goes after a dash, a colon or a tab.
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
editor_to_check =
    { $rows ->
        [one] { $rows } row to check.
       *[other] { $rows } rows to check.
    }
editor_title_line = Line { $line } is the title.
editor_header_line = Line { $line } is the header.
editor_empty = There are no words to save yet.
editor_too_many = That is too many words: a list holds up to { $most }. Split it into several.
editor_too_large = That is too large: a list holds up to { $megabytes } MB. Split it into several.
editor_name_too_long = The name is too long: it may have { $most } characters.
editor_bad_json = That starts like JSON, but it has a comment, or a bracket, quote or comma is wrong or missing. Mend it, or choose another separator.
editor_unplayable = A word can’t be played in this alphabet.

## Words from a file

editor_choose_file = Choose a file
# Stands beside the button above.
editor_drop_file = or drop one here: text, CSV or a spreadsheet
editor_opening = Opening “{ $file }”…
editor_reader_failed = The part of the game that opens files could not be loaded.
editor_sheet = Sheet
editor_opened = Opened “{ $file }”.
editor_put_back = Put back what was here
editor_file_unreadable = That file could not be opened. Open it yourself, copy the words and paste them here.
editor_file_workbook = That kind of workbook can’t be opened here. Copy its cells and paste them, or save it as .xlsx, .ods or CSV.
editor_file_inflated = That workbook is too large: it unpacks to more than { $megabytes } MB. Copy the cells that you need and paste them here.
editor_file_damaged = That workbook is damaged. If it opens elsewhere, copy its cells and paste them here, or save it as CSV.
editor_file_password = That file is protected by a password. Open it yourself, copy the words and paste them here.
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
        [macintosh] Western (Mac)
        [windows-1250] Central European (Windows-1250)
        [iso-8859-2] Central European (ISO-8859-2)
        [windows-1257] Baltic (Windows-1257)
        [iso-8859-13] Baltic (ISO-8859-13)
        [iso-8859-4] Baltic (ISO-8859-4)
        [windows-1254] Turkish (Windows-1254)
        [windows-1258] Vietnamese (Windows-1258)
        [windows-1253] Greek (Windows-1253)
        [iso-8859-7] Greek (ISO-8859-7)
        [windows-1251] Cyrillic (Windows-1251)
        [koi8-u] Cyrillic (KOI8)
        [ibm866] Cyrillic (DOS)
        [iso-8859-5] Cyrillic (ISO-8859-5)
        [windows-1255] Hebrew (Windows-1255)
        [windows-1256] Arabic (Windows-1256)
        [iso-8859-6] Arabic (ISO-8859-6)
        [windows-874] Thai (Windows-874)
        [gbk] Simplified Chinese (GBK)
        [big5] Traditional Chinese (Big5)
        [shift_jis] Japanese (Shift JIS)
        [euc-jp] Japanese (EUC-JP)
        [euc-kr] Korean (EUC-KR)
       *[other] { $encoding }
    }

## How the text is read

editor_split = Separator
editor_split_name =
    { $split ->
        [whole] None: a word or phrase a line
        [lines] Dash or colon
        [tabs] Tab
        [commas] Comma
        [semicolons] Semicolon
        [bars] Bar |
        [aligned] Several spaces
        [next-line] The clue is on the next line
        [words] Commas between words, no clues
        [spaces] Spaces between words, no clues
        [json] JSON
        [own] Something else…
       *[other] { $split }
    }
editor_between_cells = Between columns
editor_between_rows = Between rows
# Shown in the empty box above.
editor_new_line = A new line
editor_word_column = Word column
editor_clue_column = Clue column
editor_no_column = No clues
# A column in those two pickers. $text is its header, or its first cell.
editor_column = { $number }: { $text }
editor_unsuited = These words are in a script that doesn’t suit letter keys. They can be the clues, with another column as the words to guess.
editor_unsuited_alone = These words are in a script that doesn’t suit letter keys. They can be the clues: put a word to guess and a dash before each one.
editor_use_as_clues = Use this column as the clues
# The start of a text that is too long to quote whole.
editor_cut_short = { $start }…

## The table

editor_preview = Preview
editor_preview_empty = Your words will show here as a table, just as they will be saved.
editor_only_odd = Show only the rows with a remark
editor_odd_rows = { $count } of { $total }
editor_skip_table = Skip the table
editor_ticks_help = Ticked rows are saved.
# The titles of the columns.
editor_use = Use
editor_word = Word
editor_clue = Clue
editor_unused = Not used
editor_use_row = Use row { $row }
editor_join_row = Part of the row above

## What is said under a row. Each message but the first is its $remark.

editor_remark =
    { $line ->
        [0] Before the items: { $remark }
       *[other] { $unit ->
            [item] Item { $line }: { $remark }
           *[line] Line { $line }: { $remark }
        }
    }
editor_row_title = taken as the title.
editor_row_header = taken as the header.
editor_row_joined = joined to the row above.
editor_row_heading = looks like a heading.
editor_row_note = looks like a note.
editor_row_unticked = you left it out.
editor_row_repeat =
    { $unit ->
        [item] a repeat of item { $line }.
       *[line] a repeat of line { $line }.
    }
editor_row_no_word = has no word.
editor_row_digits = has digits, which only a title or a phrase may.
editor_row_no_letters = has no letters.
editor_row_unreadable = has a character that could not be read.
editor_row_foreign = has “{ $character }”, which is not in the { $language } alphabet.
editor_row_too_short = too short. It needs { $fewest } letters.
editor_row_too_long = too long. The most is { $most } letters.
editor_row_clue_too_long = has too long a clue. The most is { $most } characters.
editor_row_unplayable = can’t be played.
editor_doubt =
    { $doubt ->
        [header] untick it if it is a header.
        [heading] unlike the rest. Untick it if it is a heading or a note.
        [no-clue] has no clue, unlike the rest. Is it a word?
        [other-layout] not laid out like the rest. Check it.
        [uncut] kept as one phrase. Is it a word and a clue?
        [extra-cells] has more columns than the rest. Is its clue whole?
        [several-lines] a cell of several lines was joined.
        [garbled] looks garbled. Check its accents and signs.
       *[other] check it.
    }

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
