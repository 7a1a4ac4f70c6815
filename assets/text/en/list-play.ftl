### Playing through a list, a link or the words being practised.

list_untitled = Untitled list
back_to_lists = Lists
back_to_list = List
list_gone_title = No such list
list_gone = This list is not on this device. To pass a list on, send the link that its page shows.
run_place = { $number } of { $total }
run_second_try = Second try
run_comes_again = This word will come round again.
hear_word = Hear the word
projector_view = Projector view
see_summary = See summary
practice = Practice
# $statistics is a link to that screen.
practice_empty = There is nothing to practise yet. Words that you miss can be practised from a list’s summary or from { $statistics }.

## Before a run is lost

restart_question = Start this list again?
restart_loses_place = Your place in it will be lost.
restart_loses_points = The list will start from its first word, and the teams’ points will be lost.
restart_yes = Yes, start over
replace_practice_question = Start a new practice?
replace_practice_detail = It takes the place of your last practice, and how far you got in that will be lost.
replace_practice_yes = Yes, start a new one

## Links

challenge_title = Challenge
challenge_opening = A friend has hidden a word for you. Pick a letter.
send_one_back = Send one back
keep_list = Keep this list
list_kept = Kept. It is now among your word lists.
open_your_copy = Open your copy
bad_link_title = This link won’t open
bad_link_cut_off = This link is cut off: its end is missing. Copy the whole of it, or ask for it again.
bad_link_too_large = This link is too large to open. Ask for the list as a file.
bad_link_newer = This link was made by a newer version of Hangman.
link_update = Update and open it
link_update_fetching = Looking for the new version…
link_update_none = This site has no newer version yet. Try again later, or ask for the list as a file.
link_update_failed = The new version could not be fetched. Check your connection, then try again.
bad_link_damaged = This link is damaged, so its words can’t be trusted. Ask for it again.
play_another_word = Play another word

## Teams

team = Team { $number }
scores = Scores
# $side is a team or a player.
turn_to_guess = { $side } to guess.
# $teams is one team, or a series of them.
team_winners =
    { $count ->
        [1] { $teams } wins!
       *[other] { $teams } tie!
    }
podium_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## The summary

summary = Summary
run_result =
    { $played ->
        [one] You got { $won } of { $played } word.
       *[other] You got { $won } of { $played } words.
    }
run_spelled =
    { $played ->
        [one] You spelled { $won } of { $played } word right first time.
       *[other] You spelled { $won } of { $played } words right first time.
    }
play_without_teams = Play without teams
practise_missed_together = Practise the ones we missed
summary_spelled = Spelled right
practise_missed = Practise the ones I missed
summary_missed = Missed
summary_guessed = Guessed
