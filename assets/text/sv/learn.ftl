learn_title = Lär dig
learn_course = Ord att lära sig
learn_clues = Ledtrådar på
learn_missed_course = { $language }, missade ord
learn_loading = Laddar orden…
learn_failed = Orden gick inte att ladda.

learn_today = I dag: { $words }
learn_to_review = { $count } ord att repetera
learn_new_words =
    { $count ->
        [one] { $count } nytt ord
       *[other] { $count } nya ord
    }
learn_to_repeat = { $count } extra försök
learn_reviewed =
    { $count ->
        [one] { $count } repetition
       *[other] { $count } repetitioner
    }
learn_minutes =
    { $count ->
        [one] Ungefär en minut.
       *[other] Ungefär { $count } minuter.
    }
learn_waiting =
    { $count ->
        [one] { $count } till kan vänta till en annan dag.
       *[other] { $count } till kan vänta till de närmaste dagarna.
    }
learn_start = Sätt i gång
learn_done = Klart för i dag!
learn_done_detail = Du klarade av { $words }.
learn_nothing_due = Inget att repetera i dag
learn_tomorrow =
    { $count ->
        [0] Inget ord kommer tillbaka i morgon.
        [one] { $count } ord kommer tillbaka i morgon.
       *[other] { $count } ord kommer tillbaka i morgon.
    }
learn_more = Lär dig några till
learn_review_more = Repetera några till
learn_also_due = Också dags för:
learn_other_course = { $name }: { $count }
learn_see_progress = Se dina framsteg

learn_progress = Dina framsteg
learn_new = Nya
learn_learning = På gång
learn_known = Sitter
learn_week = Repetitioner den närmaste veckan
learn_week_today = I dag
learn_words = Dina ord ({ $count })
learn_more_words = Visa fler
learn_word_state =
    { $days ->
        [0] { $stage }, repeteras nu
        [1] { $stage }, repeteras i morgon
       *[other] { $stage }, repeteras om { $days } dagar
    }
learn_remove = Ta bort
learn_remove_word = Ta bort { $word }
learn_remove_question = Ta bort ”{ $word }”?
learn_remove_detail = Ordet kommer inte tillbaka för repetition.
learn_remove_yes = Ja, ta bort det

learn_how = Så funkar det
learn_how_new = Du får se varje nytt ord. Sedan gissar du det utifrån vad det betyder.
learn_how_back = Ordet kommer tillbaka nästa dag. För varje gång du minns det dröjer det längre. Missar och tips gör att det kommer tidigare.
learn_how_known = När ett ord sitter stavar du det från första bokstaven, med accenter och allt.
learn_how_missed = När du missar ett ord i något spel kan du trycka på Lär dig ordet, så hamnar det här.

learn_new_word = Nytt ord
learn_look_again = Titta först
learn_games_left =
    { $count ->
        [0] Sista ordet
       *[other] { $count } kvar
    }
learn_opening = Det betyder ”{ $meaning }”.
learn_give_up_detail = Du får se ordet, och det kommer snart tillbaka.
learn_back_today = Det kommer en gång till i dag.
learn_back_in =
    { $days ->
        [0] Det ska repeteras igen i dag.
        [1] Det kommer tillbaka i morgon.
       *[other] Det kommer tillbaka om { $days } dagar.
    }

learn_add =
    { $count ->
        [one] Lär dig ordet
       *[other] Lär dig orden
    }
learn_add_done = Finns i Lär dig
learn_added =
    { $count ->
        [one] Ordet finns under Lär dig i menyn.
       *[other] Orden finns under Lär dig i menyn.
    }
