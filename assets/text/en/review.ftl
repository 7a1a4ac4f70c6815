### The review of a finished game. "I" is the computer, and "our list" is the game's words.
### $basis says which words are counted: those of a category, an evil host, the Classic list or the dictionary.

review_back = Back to the game
# Stands between the items of a list of words or numbers.
review_list_separator = { ", " }

## Why there is no review

review_no_game = Finish a game, and its review will be here.
review_left_pack = I can’t judge this game, because its word is no longer on our list.
review_not_our_word = I can’t judge this game: my dictionary has only single English words, so I can’t tell what else it might have been.

## The verdict. "This host" is that of the Evil rules, which dodges guesses.

review_sharp_lucky = You chose smart letters, and you were lucky too.
review_sharp_even = You chose smart letters, with no special luck.
review_sharp_unlucky = You chose smart letters, but you were unlucky.
review_sharp_evil = You chose smart letters, and this host leaves nothing to luck.
review_fair_lucky = You chose quite good letters, and luck helped.
review_fair_even = You chose quite good letters, with no special luck.
review_fair_unlucky = You chose quite good letters, but you were unlucky.
review_fair_evil = You chose quite good letters, and this host leaves nothing to luck.
review_wild_lucky = You chose risky letters, and you got lucky.
review_wild_even = You chose risky letters, with no special luck.
review_wild_unlucky = You chose risky letters, and you were unlucky too.
review_wild_evil = You chose risky letters, and this host leaves nothing to luck.
# $language is a language's name, such as "Russian".
review_other_language = I can count the words that fitted, but I know too little { $language } to judge skill or luck.
review_had_clue = You had the clue and I can’t read clues, so I can’t tell skill from luck.
review_no_letters = You guessed no letters, so there is nothing to judge.

## Two gauges, and what each can read

review_skill = Skill
review_skill_sharp = Smart
review_skill_fair = Quite good
review_skill_wild = Risky
review_luck = Luck
review_luck_lucky = Lucky
# Neither lucky nor unlucky.
review_luck_even = Even
review_luck_unlucky = Unlucky

## The chart

review_chart_title = Words that still fitted
# For screen readers. $counts is a list of numbers.
review_chart_label = Words that fitted, at the start and after each move: { $counts }
review_counted_category =
    { $letters ->
        [one] Counts are of our list: its words of { $letters } letter in { $category }.
       *[other] Counts are of our list: its words of { $letters } letters in { $category }.
    }
review_counted_host =
    { $letters ->
        [one] Counts are of the words of { $letters } letter that the host could choose from.
       *[other] Counts are of the words of { $letters } letters that the host could choose from.
    }
review_counted_classic =
    { $letters ->
        [one] Counts are of the Classic list: its words of { $letters } letter.
       *[other] Counts are of the Classic list: its words of { $letters } letters.
    }
review_counted_dictionary =
    { $letters ->
        [one] This word was not dealt from our categories, so counts are of my English dictionary: its words of { $letters } letter, with this one added if it was missing.
       *[other] This word was not dealt from our categories, so counts are of my English dictionary: its words of { $letters } letters, with this one added if it was missing.
    }

## The player's game beside the computer's

review_rivals_title = You and the computer
review_you = You
review_computer = Computer
review_computer_by_heart =
    { $basis ->
        [host] Computer, with the host’s words by heart
        [classic] Computer, with the Classic list by heart
        [dictionary] Computer, with the dictionary and this word by heart
       *[category] Computer, with our list by heart
    }
review_won =
    { $misses ->
        [one] Won, { $misses } miss
       *[other] Won, { $misses } misses
    }
review_lost =
    { $misses ->
        [one] Lost, { $misses } miss
       *[other] Lost, { $misses } misses
    }
review_dodged = The host dodged to another word: { $word }.
# Stands between the headings of moves when they are read out in a row.
review_move_separator = { ". " }

## The heading of a move

review_hit = { $letter } was a hit
review_miss = { $letter } was a miss
review_right_word = { $word } was right
review_wrong_word = { $word } was wrong
review_revealed = A hint showed { $letter }
review_took_clue = You took the clue
review_gave_up = You gave up

## How good a move was. $chance and $best_chance are percentages, such as "25%".

review_moves_title = Move by move
review_chances_note =
    { $basis ->
        [dictionary] Each chance is worked out from the letters you could see and from ordinary English. It takes no account of what you knew about the list, or about whoever chose the word.
       *[category] Nobody knows our list by heart, so each chance is worked out from the letters you could see and from ordinary English words of every kind, not only ours.
    }
review_grade_best = Best
review_grade_good = Good
review_grade_risky = Risky
review_grade_long_shot = Long shot
review_grade_after_clue = With the clue
review_chance_best = Its chance was { $chance }, the best there was.
# $best is a letter.
review_chance = Its chance was { $chance }. The best was { $best }, at { $best_chance }.
review_fitted_all =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    } { $basis ->
        [host] open to the host
        [classic] on the Classic list
        [dictionary] in the dictionary
       *[category] on our list
    } fitted: { $words }
review_fitted_some =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    } { $basis ->
        [host] open to the host
        [classic] on the Classic list
        [dictionary] in the dictionary
       *[category] on our list
    } fitted, such as { $words }
