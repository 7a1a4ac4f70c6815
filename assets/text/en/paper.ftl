### Sheets to print.

paper_title = Print
paper_sheet = Sheet
paper_name =
    { $sheet ->
        [copy] Look, cover, write, check
        [gaps] Missing letters
        [search] Word search
       *[slips] Homework slips
    }
paper_with_key = With the answer key
paper_shuffle = Make another
paper_print = Print or save as PDF
paper_fits = For A4 or Letter, in black and white.
paper_preview = Preview
paper_first_words = Only the first { $most } words are printed.
# $words is a series.
paper_left_out = A word search has room for words of up to { $most } letters. Left out: { $words }.
paper_no_slips = This homework is too long for a QR code. Shorten its clues, or send its link.

## On the sheets, for children

paper_pupil = Name
paper_date = Date
paper_key = Answer key
# Beside the name of a sheet that comes in several.
paper_part = { $number } of { $count }
paper_copy_help = Look at the word and say it. Cover it. Write it. Check it, and tick it if it is right. Do that three times.
paper_copy_look = Look
paper_copy_try = Try { $number }
paper_gaps_help = Write the missing letters in the boxes.
paper_gap = blank
paper_search_help = Find each word once. Words run along, down and diagonally.
paper_search_backwards = Find each word once. Words run along, down and diagonally, and some run backwards.
paper_search_grid = Letters
paper_slip_scan = Scan this to do your homework.
paper_slip_code = Short code
