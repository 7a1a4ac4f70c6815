learn_title = Lernen
learn_course = Wörter zum Lernen
learn_clues = Hinweise auf
learn_missed_course = { $language }, nicht geschaffte Wörter
learn_loading = Die Wörter werden geladen …
learn_failed = Die Wörter ließen sich nicht laden.

learn_today = Heute: { $words }
learn_to_review =
    { $count ->
        [one] { $count } Wort zum Wiederholen
       *[other] { $count } Wörter zum Wiederholen
    }
learn_new_words =
    { $count ->
        [one] { $count } neues Wort
       *[other] { $count } neue Wörter
    }
learn_to_repeat =
    { $count ->
        [one] { $count } zweiter Versuch
       *[other] { $count } zweite Versuche
    }
learn_reviewed =
    { $count ->
        [one] { $count } Wiederholung
       *[other] { $count } Wiederholungen
    }
learn_minutes =
    { $count ->
        [one] Etwa eine Minute.
       *[other] Etwa { $count } Minuten.
    }
learn_waiting =
    { $count ->
        [one] Ein weiteres hat Zeit bis zu einem anderen Tag.
       *[other] { $count } weitere haben Zeit bis zu den nächsten Tagen.
    }
learn_start = Jetzt lernen
learn_done = Fertig für heute!
learn_done_detail = Geschafft: { $words }.
learn_nothing_due = Heute ist nichts dran
learn_tomorrow =
    { $count ->
        [0] Morgen kommt kein Wort wieder.
        [one] Morgen kommt ein Wort wieder.
       *[other] Morgen kommen { $count } Wörter wieder.
    }
learn_more = Noch ein paar lernen
learn_review_more = Noch ein paar wiederholen
learn_also_due = Auch dran:
learn_other_course = { $name }: { $count }
learn_see_progress = Fortschritt ansehen

learn_progress = Dein Fortschritt
learn_new = Neu
learn_learning = In Arbeit
learn_known = Gelernt
learn_week = Wiederholungen in den nächsten sieben Tagen
learn_week_today = Heute
learn_words = Deine Wörter ({ $count })
learn_more_words = Mehr zeigen
learn_word_state =
    { $days ->
        [0] { $stage }, jetzt dran
        [1] { $stage }, morgen dran
       *[other] { $stage }, in { $days } Tagen dran
    }
learn_remove = Entfernen
learn_remove_word = { $word } entfernen
learn_remove_question = „{ $word }“ entfernen?
learn_remove_detail = Es wird dann nicht mehr wiederholt.
learn_remove_yes = Ja, entfernen

learn_how = So geht es
learn_how_new = Du schaust dir jedes neue Wort erst an und errätst es dann aus seiner Bedeutung.
learn_how_back = Am nächsten Tag kommt es wieder. Jedes Mal, wenn du es noch weißt, bleibt es länger weg. Nach Fehlern und Tipps kommt es früher.
learn_how_known = Kannst du ein Wort, dann schreibst du es vom ersten Buchstaben an, mit Umlauten und Akzenten.
learn_how_missed = Schaffst du in irgendeinem Spiel ein Wort nicht, holst du es mit „Wort lernen“ hierher.

learn_new_word = Neues Wort
learn_look_again = Erst ansehen
learn_games_left =
    { $count ->
        [0] Letztes Wort
       *[other] Noch { $count }
    }
learn_opening = Es bedeutet „{ $meaning }“.
learn_give_up_detail = Du siehst dann das Wort, und es kommt bald wieder.
learn_back_today = Es kommt heute noch einmal.
learn_back_in =
    { $days ->
        [0] Es ist heute wieder dran.
        [1] Es kommt morgen wieder.
       *[other] Es kommt in { $days } Tagen wieder.
    }

learn_add =
    { $count ->
        [one] Wort lernen
       *[other] Wörter lernen
    }
learn_add_done = In „Lernen“
learn_added =
    { $count ->
        [one] Dieses Wort findest du im Menü unter „Lernen“.
       *[other] Diese Wörter findest du im Menü unter „Lernen“.
    }
