### Computer guesses. "I" is the computer.

solver_title = Computer guesses
knowledge_loading = The computer is reading its dictionary…
knowledge_failed = The computer’s words could not be loaded.

## Before a round

solver_invitation =
    Think of an English word, and keep it secret. { $misses ->
        [1] I’ll ask for letters, and you win if I miss once.
       *[other] I’ll ask for letters, and you win if I miss { $misses } times.
    }
solver_ask_length = How many letters does it have?
solver_length =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }

## Questions and answers

# English chooses "a" or "an" by the sound of the letter's name. Other languages may need no choice.
solver_question =
    { $letter ->
        [A] Is there an A?
        [E] Is there an E?
        [F] Is there an F?
        [H] Is there an H?
        [I] Is there an I?
        [L] Is there an L?
        [M] Is there an M?
        [N] Is there an N?
        [O] Is there an O?
        [R] Is there an R?
        [S] Is there an S?
        [X] Is there an X?
       *[other] Is there a { $letter }?
    }
solver_how_to_answer = Tap every place where { $letter } stands, then Done.
solver_nothing_marked = Tap where { $letter } stands first, or say No.
solver_no = No
solver_done = Done
solver_undo = Undo
solver_new_word = New word
# Asked in the place of a letter. Its answers are solver_yes and solver_no.
solver_word_question = Is your word { $word }?
solver_word_help = If it isn’t, that is a miss for me.
solver_yes = Yes
solver_leave_question = Start a new word?
solver_leave_detail = Your answers about this word will be lost.
solver_leave = Yes, new word
solver_stay = Keep playing

## For screen readers alone. A place is a position in the word, counted from 1.

solver_places = Places
solver_place = Letter { $place }
solver_place_found = Letter { $place } is { $letter }
# $pattern is the word so far: "blank, T, T, 2 blanks".
solver_spoken_word = The word: { $pattern }.

## The end of a round

solver_won =
    { $misses ->
        [0] Got it, without a miss!
        [one] Got it, with { $misses } miss!
       *[other] Got it, with { $misses } misses!
    }
solver_lost = You win! What was your word?
solver_your_word = Your word
solver_check = Check
solver_wrong_length =
    { $typed ->
        [one] That has { $typed } letter, but your word had { $expected }.
       *[other] That has { $typed } letters, but your word had { $expected }.
    }
solver_not_a_word = Type one word, with only the letters A to Z.
solver_no_slips = Every answer fitted. You beat me fair and square!
solver_slips =
    { $count ->
        [one] Hmm, { $count } answer did not fit that word.
       *[other] Hmm, { $count } answers did not fit that word.
    }

## An answer that did not fit. $said and $places are series of places, such as "2 and 3".

solver_slip_word = You said the word was not { $word }.
solver_slip_denied =
    { $count ->
        [one] You said there was no { $letter }, but it is letter { $places }.
       *[other] You said there was no { $letter }, but it is letters { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] You said { $letter } was letter { $said }, but the word has no { $letter }.
       *[other] You said { $letter } was letters { $said }, but the word has no { $letter }.
    }
solver_slip_misplaced =
    You said { $letter } was { $said_count ->
        [one] letter { $said }
       *[other] letters { $said }
    }, but it is { $count ->
        [one] letter { $places }
       *[other] letters { $places }
    }.
