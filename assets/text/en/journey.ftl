### The Journey: ten words on one pool of lives.

journey_title = The Journey

## Before it starts

journey_headline = Ten words. How far can you get?
journey_rule_pick = Pick a path before each word. The words get harder.
journey_rule_lives = You have { $lives } lives. A miss costs one, and a word wins { $refill } back.
journey_rule_host = The evil host waits at the end.
journey_start = Start the journey
journey_loading = Fetching the words…
journey_failed = The words could not be fetched.
journey_too_few_words = This language has too few words for a journey. Pick another under New game.
journey_best = Your best: { $words } of { $stages } words
journey_best_finished =
    { $lives ->
        [one] Your best: all { $stages } words, with { $lives } life left
       *[other] Your best: all { $stages } words, with { $lives } lives left
    }
journey_replace_question = End the journey you are on?
journey_replace_detail = You are at word { $stage } of { $stages }. You can’t come back to it.
journey_replace_detail_word = You are at word { $stage } of { $stages }. That word counts as lost, and you can’t come back to it.
journey_replace_yes = Yes, start a new one

## A friend's link

journey_invitation = A friend has sent you a journey!
journey_invitation_words = You both get the same paths, in { $language }.
journey_invitation_known = You have been on this journey before, so it can’t set a new best.
journey_invitation_in_hand = You are on this journey now.
journey_go_on = Go on with the journey

## On the way

journey_map = A winding path to the evil host’s tower. The bear is at stop { $stage } of { $stages }.
journey_fork = Word { $stage } of { $stages }
journey_fork_prompt = Which way will you go?
journey_fork_last = The evil host!
journey_fork_last_prompt = He swaps his word to dodge you. Where will you corner him?
# Under a category's name. The level is Easy, Medium or Hard.
journey_offer = { $level } · { $letters } letters
journey_start_again = Start again
# Above a game, where there is little room.
journey_heading = Journey
journey_standing = { $stage } of { $stages }
journey_word_opening =
    { $lives ->
        [one] This is your last life. Take care!
       *[other] Pick a letter. Each miss costs a life.
    }
journey_give_up_detail = You will see the word, but it counts as lost and your journey ends here.
journey_note_won =
    { $lives ->
        [0] You still have all your lives.
        [one] You win back { $lives } life.
       *[other] You win back { $lives } lives.
    }
journey_note_lost = Your journey ends here.
journey_see_result = See result

## The result

journey_won = You beat the evil host!
journey_won_detail =
    { $lives ->
        [one] You solved all { $stages } words, with { $lives } life left.
       *[other] You solved all { $stages } words, with { $lives } lives left.
    }
journey_lost = Your journey ends here
journey_lost_detail =
    { $solved ->
        [0] The first word got away. The next path may be kinder.
       *[other] You solved { $solved } of { $stages } words.
    }
journey_new_best = A new personal best!
journey_replayed = You had been on this journey before, so it sets no new best.
journey_words = Your words
journey_leg_clean = No misses
journey_leg_won =
    { $lives ->
        [one] Cost { $lives } life
       *[other] Cost { $lives } lives
    }
journey_leg_lost = Not solved
journey_friend = Dare a friend
journey_friend_detail = This link gives a friend the same journey. Share sends it with your result, and shows none of the words.
journey_link = Link
# The marks are a row of emoji, one for each word.
journey_share_line =
    { $lives ->
        [0] Hangman Journey { $solved }/{ $stages } { $marks } Can you get further? { $link }
       *[other] Hangman Journey { $solved }/{ $stages } { $marks } ❤️{ $lives } Can you do better? { $link }
    }
journey_share_replay = Hangman Journey { $solved }/{ $stages } { $marks } (played again) { $link }
