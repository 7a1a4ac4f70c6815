### A teacher's homework: setting it, and its results.

## Setting it

homework_link = Homework link
homework_link_note = A pupil gives a name, plays, and gets a result to hand in. No server sees the words or the names.
homework_spelling_note = Tests the spelling
homework_guessing_note = A guessing game
# $page is a link, homework_results_page.
homework_comes_back = Open the links that come back, or paste them into { $page }.
homework_results_page = this list’s results
homework_too_many = A homework has at most { $most } words, and this list has { $count }. Duplicate it, and shorten the copy.
homework_too_long = This list is too long for a link. Shorten its clues, or split it.
homework_no_code = This homework is too long for a QR code. Send the link, or shorten the clues.

## Adding results

results_title = Results
results_box = Results
results_box_help = Paste pupils’ messages, as many as you like and just as they came. For a short code, put the name and the code on one line.
results_add = Add results
results_too_long = That is too much at once. Paste up to { $most } results, or 1 MB, at a time.
results_none_found = No result’s link or short code was found in that.
results_added =
    { $count ->
        [0] Nothing new.
        [one] Added { $count } result.
       *[other] Added { $count } results.
    }
results_repeats =
    { $count ->
        [one] { $count } was a repeat.
       *[other] { $count } were repeats.
    }
results_added_one = Added { $name }: { $right } of { $count }.
results_repeat_one = This result from { $name } is here already.
results_other_list = The result from { $name } is for another list, “{ $list }”, and is kept with that.
results_outdated = The result from { $name } is for an older wording of this list, and is kept under that wording.
results_unknown_list = The result from { $name } is for another list, “{ $list }”, which is not on this device. Open its link to see it.
results_full = The result from { $name } was not added: a list holds { $most }. Delete some, or duplicate the list.
# $quote is the start of what was pasted.
results_no_name = “{ $quote }” has a good code, but no clear name. Put just the pupil’s name before it, in full.
results_bad_code = “{ $quote }” is not a code for this list or any other here. Check each character. No mark was added.
results_list_link = “{ $quote }” is the link to a list, not a result. Ask for the link from the last screen.
results_quote = “{ $quote }”:
results_link_cut_off = This result’s link is cut off, so no mark was added. Ask for it again.
results_link_damaged = This result’s link is damaged, so no mark was added. Ask for it again.
results_link_newer = This result is from a newer version of Hangman. Reload to update, then try it again.

## A result's link, on a device without its list

opened_title = A homework result
opened_unknown = This device does not have that list. Teachers: open the link where you made the list, or keep the list here to collect its results.
opened_keep = Keep the list and this result

## The grid

results_empty = No results yet. On the list’s page, Homework has the link to give out.
results_empty_wording = No results yet for the list as it is now.
results_self_reported = Results are self-reported: they come from pupils’ own devices, and could be made up or done with help. They are kept on this device and in its backups.
results_wording = Wording
results_wording_now = As it is now ({ $count })
results_wording_older = Older wording { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } pupil has handed in
       *[other] { $count } pupils have handed in
    }
results_grid = Marks by pupil and word
results_pupil = Name
results_score = Score
results_class_right = Right
results_right = right
results_wrong = wrong
# $mark is results_right or results_wrong.
results_later = then { $mark }
results_legend = A large mark is the first attempt, and a small one the latest. Tap a name to correct it or delete a result.
results_guessed = guessed
results_stranger = not on class list
results_csv = Download CSV
results_file_name = { $list } results.csv
results_copy = Copy as links
results_copied = Copied. Paste them into this list’s results on another device.
results_copy_failed = This browser would not copy them. Use a backup to move them.
results_delete_all = Delete all results
results_delete_question = Delete all results for this list?
results_delete_detail =
    { $count ->
        [one] { $count } result goes. This can’t be undone, except from a backup or the pupil’s message.
       *[other] { $count } results go. This can’t be undone, except from a backup or the pupils’ messages.
    }
results_delete_yes = Yes, delete
results_deleted = Deleted.
csv_attempt = Attempt
csv_out_of = Out of
csv_spelling = spelling
csv_guessing = guessing

## One pupil

pupil_attempt = Attempt { $number }: { $right } of { $count }
pupil_by_code = by short code
pupil_name_label = Name on attempt { $number }
pupil_rename = Rename
pupil_delete = Delete
pupil_delete_question = Delete this result from { $name }?
pupil_renamed = That result is now under { $name }.
merge_title = Merge two names
merge_from = This name
merge_to = Is the same pupil as
merge_action = Merge
merge_same = Choose two different names.
merge_done = The results from { $from } are now under { $to }.

## The class

roll_missing =
    { $count ->
        [0] Everyone has handed in
        [one] { $count } pupil has not handed in
       *[other] { $count } pupils have not handed in
    }
roll_code_label = Short code from { $name }
roll_code_placeholder = Short code
roll_code_add = Add
roll_title = Class list
roll_box = Class list, a name on each line
roll_help = Optional: it shows who has not handed in. Your next lists start with it.
roll_save = Save class list
roll_forget = Delete every class list
roll_forget_question = Delete the class list of every list?
roll_forget_detail = Results stay as they are.
roll_saved =
    { $count ->
        [0] This list now has no class list.
        [one] Saved { $count } name.
       *[other] Saved { $count } names.
    }
roll_too_many = A class list has at most { $most } names.
roll_long_name = Name { $number } has more than { $most } characters. Paste only the names.
roll_twice = Names { $first } and { $second } are the same. Add an initial to tell them apart.

## The hardest words

hardest_title = Hardest words
hardest_none = Everyone got every word at the first attempt.
hardest_missed = missed by { $count } of { $pupils }
hardest_slip_at = { $letter } for { $wanted }, letter { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Make a list of these
hardest_name = Hardest of { $list }
