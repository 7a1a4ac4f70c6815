letters = Buchstaben
guess_the_word = Wort raten
your_guess = Dein Versuch
your_guess_placeholder = Buchstabe oder Wort
send_guess = Los
hint = Tipp
give_up = Aufgeben
next_word = Nächstes Wort
sound = Ton und Vibration
read_aloud = Spiel vorlesen

hint_price_clue =
    { $points ->
        [0] gratis
        [one] −{ $points } Punkt
       *[other] −{ $points } Punkte
    }
hint_price_letter =
    { $unit ->
        [life] −1 Leben
       *[miss] 1 Fehler
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } P.
       *[other] , −{ $points } P.
    }
hint_price_none = keiner mehr
hint_gives_clue =
    { $points ->
        [0] Nächster Tipp: der Hinweis, gratis.
        [one] Nächster Tipp: der Hinweis, für { $points } Punkt.
       *[other] Nächster Tipp: der Hinweis, für { $points } Punkte.
    }
hint_gives_category =
    { $points ->
        [0] Nächster Tipp: das Thema, gratis.
        [one] Nächster Tipp: das Thema, für { $points } Punkt.
       *[other] Nächster Tipp: das Thema, für { $points } Punkte.
    }
hint_gives_letter =
    Nächster Tipp: ein Buchstabe, für { $unit ->
        [life] ein Leben
       *[miss] einen Fehler
    }{ $points ->
        [0] { "" }
        [one] { " " }und { $points } Punkt
       *[other] { " " }und { $points } Punkte
    }.

give_up_question = Bei diesem Wort aufgeben?
give_up_detail = Du siehst dann das Wort, und das Spiel zählt als verloren.
give_up_detail_daily = Du siehst dann das Wort. Der Tag zählt als verloren, und du kannst ihn nicht noch mal spielen.
give_up_detail_uncounted = Das Wort wird gezeigt, und niemand gewinnt es.
give_up_yes = Ja, aufgeben
give_up_no = Weiterspielen

standing_score = Punkte { $score }
streak_so_far = Serie { $wins }
misses_left = Noch { $count } Fehler
lives_left = { $count } Leben
words_left =
    { $count ->
        [one] Noch { $count } Wort
       *[other] Noch { $count } Wörter
    }
wrong_guesses_label = Falsch geraten:
clue_loading = Der Hinweis wird geladen …
clue_failed = Der Hinweis ließ sich nicht laden.
clue_gone = Zu diesem Wort gibt es keinen Hinweis.

opening_fresh = Wähle einen Buchstaben.
opening_resumed = Mach weiter, wo du warst.
opening_spelling = Schreib das Wort.
opening_evil = Der Trickser hat kein festes Wort. Fang ihn!
ending_won =
    { $stop ->
        [own] Gewonnen! Das Wort war { $word }
       *[none] Gewonnen! Das Wort war { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Fast! Das Wort war { $word }
       *[none] Fast! Das Wort war { $word }.
    }
ending_lost =
    { $stop ->
        [own] Verloren. Das Wort war { $word }
       *[none] Verloren. Das Wort war { $word }.
    }

reply_hit =
    { $times ->
        [1] Ja, { $letter } kommt vor.
        [2] Ja, { $letter } kommt zweimal vor.
       *[other] Ja, { $letter } kommt { $times }-mal vor.
    }
reply_miss = Kein { $letter } in diesem Wort.
reply_spelled = Ja, { $letter }.
reply_misspelled = { $letter } ist nicht dran.
reply_right_word = Genau!
reply_wrong_word = { $word } ist es nicht.
reply_wrong_long_word = Das ist nicht das Wort.
reply_category = Der Trickser verrät das Thema.
reply_clue = Hier ist der Hinweis.
reply_revealed =
    { $unit ->
        [life] Der Tipp zeigt { $letter } und kostet ein Leben.
       *[miss] Der Tipp zeigt { $letter } und zählt als Fehler.
    }
reply_gave_up = Du hast aufgegeben.
reply_repeated_letter = Den Buchstaben hattest du schon!
reply_repeated_word = Das Wort hattest du schon!
reply_not_a_letter = Das ist kein Buchstabe!
reply_foreign_letter = Das Alphabet für { $alphabet } hat kein { $letter }. Wechsle die Tastatur oder tippe auf die Buchstaben.
reply_not_a_word = Ein Versuch braucht 1 bis { $most } Buchstaben und sonst nichts. Das hat nichts gekostet.
reply_no_hint_last_letter = Kein Tipp für den letzten Buchstaben. Du schaffst das!
reply_no_hint_last_miss =
    { $unit ->
        [life] Kein Tipp: Er würde dein letztes Leben kosten.
       *[miss] Kein Tipp: Er wäre dein letzter Fehler.
    }
reply_no_hints = In diesem Spiel gibt es keine Tipps.
reply_over = Dieses Spiel ist vorbei.

game_toolbar = Spiel
game_keys = Drücke einen Buchstaben, um ihn zu raten
game_keys_off = Wähle einen Buchstaben mit den Pfeiltasten
game_keys_help = Tabulator führt zu den Knöpfen, Fragezeichen liest das Spiel noch mal vor, mit Escape erkundest du die Seite.
spoken_player = { $name } spielt.
key_hit = { $letter }, im Wort
key_miss = { $letter }, nicht im Wort
key_not_next = { $letter }, nicht dran
word_label =
    { $letters ->
        [one] Ein Buchstabe: { $pattern }
       *[other] { $letters } Buchstaben: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] Lücke
       *[other] { $count } Lücken
    }
spoken_space = Leerzeichen
spoken_hyphen = Bindestrich
spoken_full_stop = Punkt
spoken_comma = Komma
spoken_colon = Doppelpunkt
spoken_exclamation_mark = Ausrufezeichen
spoken_question_mark = Fragezeichen
spoken_apostrophe = Apostroph
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Stelle { $places }.
       *[other] Stellen { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } Punkt.
       *[other] { $points } Punkte.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Thema: { $category }.
spoken_clue = Hinweis: { $clue }.
spoken_word =
    { $letters ->
        [one] Ein Buchstabe: { $pattern }.
       *[other] { $letters } Buchstaben: { $pattern }.
    }
spoken_wrong_guesses = Falsch geraten: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Noch ein Wort ist möglich.
       *[other] Noch { $count } Wörter sind möglich.
    }
