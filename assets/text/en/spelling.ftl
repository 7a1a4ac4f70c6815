### Spelling rules, and a pupil's homework. The readers are children.

## Before a word is spelled

spelling_show = See the word
spelling_look = Look carefully, then cover it.
spelling_ready = Ready
# For screen readers. $letters is the word, a letter at a time.
spelling_spelled = { $word }: { $letters }
study_words = Study the words
study_hear = Hear
study_hear_word = Hear { $word }
words_and_more = And { $count } more.

## Starting a homework

homework_to_spell =
    { $count ->
        [one] Homework: { $count } word to spell
       *[other] Homework: { $count } words to spell
    }
homework_to_guess =
    { $count ->
        [one] Homework: { $count } word to guess
       *[other] Homework: { $count } words to guess
    }
homework_how_spelling = Spell each word from its first letter. Your first try is the one that counts. At the end, you get a result to give your teacher.
homework_how_guessing = Guess each word, a letter at a time. At the end, you get a result to give your teacher.
homework_your_name = Your name
homework_name_note = Write it the way your teacher does. It goes only into your result.
homework_start = Start
homework_no_name = Type the name first.
homework_long_name = That name is too long. Use { $most } letters or fewer.
homework_not_you = Not { $name }?
homework_replaces = This device has the work of { $name }. Starting again replaces it, so hand it in first.
homework_go_back = Go back to it

## Handing it in

homework_now_send = Now hand it in: send the link, show the QR code, or copy the short code into your book.
homework_result = Result
homework_result_note = It holds the name { $name } and your first try at each word. Nothing is sent until you send it.
homework_result_line = { $name }: { $right } of { $count } in “{ $list }”
homework_show_teacher = Enlarge for your teacher
homework_code = Short code
homework_code_note = Write your name beside it.
homework_again = Start again
homework_wrong_name = Is the name wrong?
homework_right_name = The right name
homework_correct = Correct it
homework_renamed = The link and the QR code now say { $name }.
