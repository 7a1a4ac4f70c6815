letters = Letters
guess_the_word = Raad het woord
your_guess = Jouw gok
your_guess_placeholder = Letter of woord
send_guess = Raad
hint = Hint
give_up = Geef op
next_word = Volgende
sound = Geluid en trillen
read_aloud = Lees het spel voor

hint_price_clue =
    { $points ->
        [0] gratis
        [one] −{ $points } punt
       *[other] −{ $points } punten
    }
hint_price_letter =
    { $unit ->
        [life] −1 leven
       *[miss] 1 fout
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pt
    }
hint_price_none = op
hint_gives_clue =
    { $points ->
        [0] Volgende hint: de omschrijving, gratis.
        [one] Volgende hint: de omschrijving, voor { $points } punt.
       *[other] Volgende hint: de omschrijving, voor { $points } punten.
    }
hint_gives_category =
    { $points ->
        [0] Volgende hint: de categorie, gratis.
        [one] Volgende hint: de categorie, voor { $points } punt.
       *[other] Volgende hint: de categorie, voor { $points } punten.
    }
hint_gives_letter =
    Volgende hint: een letter. Dat kost { $unit ->
        [life] een leven
       *[miss] een fout
    }{ $points ->
        [0] { "" }
        [one] { " " }en { $points } punt
       *[other] { " " }en { $points } punten
    }.

give_up_question = Geef je dit woord op?
give_up_detail = Je krijgt het woord te zien, en het spel telt als verloren.
give_up_detail_daily = Je krijgt het woord te zien. De dag telt als verloren en je kunt hem niet overdoen.
give_up_detail_uncounted = Het woord komt in beeld, en niemand wint het.
give_up_yes = Ja, ik geef op
give_up_no = Verder spelen

standing_score = Score { $score }
streak_so_far = Reeks { $wins }
misses_left =
    { $count ->
        [one] { $count } fout over
       *[other] { $count } fouten over
    }
lives_left =
    { $count ->
        [one] { $count } leven
       *[other] { $count } levens
    }
words_left =
    { $count ->
        [one] { $count } woord over
       *[other] { $count } woorden over
    }
wrong_guesses_label = Fout geraden:
clue_loading = Omschrijving ophalen…
clue_failed = De omschrijving kon niet worden geladen.
clue_gone = Dit woord heeft geen omschrijving.

opening_fresh = Kies een letter.
opening_resumed = Ga verder waar je gebleven was.
opening_spelling = Spel het woord.
opening_evil = De spelleider koos nog geen woord. Zet hem klem!
ending_won =
    { $stop ->
        [own] Gewonnen! Het woord was { $word }
       *[none] Gewonnen! Het woord was { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Bijna! Het woord was { $word }
       *[none] Bijna! Het woord was { $word }.
    }
ending_lost =
    { $stop ->
        [own] Verloren. Het woord was { $word }
       *[none] Verloren. Het woord was { $word }.
    }

reply_hit =
    { $times ->
        [1] Ja, de { $letter } zit erin.
        [2] Ja, de { $letter } zit er twee keer in.
       *[other] Ja, de { $letter } zit er { $times } keer in.
    }
reply_miss = Er zit geen { $letter } in dit woord.
reply_spelled = Ja, de { $letter }.
reply_misspelled = De { $letter } komt nu niet.
reply_right_word = Dat is het!
reply_wrong_word = Het is niet { $word }.
reply_wrong_long_word = Dat is niet het woord.
reply_category = De spelleider verklapt de categorie.
reply_clue = Hier is de omschrijving.
reply_revealed =
    { $unit ->
        [life] De hint geeft de { $letter } en kost een leven.
       *[miss] De hint geeft de { $letter } en kost een fout.
    }
reply_gave_up = Je hebt opgegeven.
reply_repeated_letter = Die letter heb je al gehad!
reply_repeated_word = Dat woord heb je al geprobeerd!
reply_not_a_letter = Dat is geen letter!
reply_foreign_letter = Het { $alphabet } heeft geen { $letter }. Wissel van toetsenbord of tik op de letters.
reply_not_a_word = Een gok heeft 1 tot { $most } letters en verder niets. Dit kostte je niets.
reply_no_hint_last_letter = Geen hint voor de laatste letter. Je kunt het!
reply_no_hint_last_miss =
    { $unit ->
        [life] Geen hint: die zou je laatste leven kosten.
       *[miss] Geen hint: die zou je laatste fout kosten.
    }
reply_no_hints = Hints staan uit in dit spel.
reply_over = Dit spel is afgelopen.

game_toolbar = Spel
game_keys = Typ een letter om die te raden
game_keys_off = Kies een letter met de pijltjestoetsen
game_keys_help = Tab voor de knoppen, vraagteken om het spel opnieuw te horen, Escape om de pagina te verkennen.
spoken_player = { $name } speelt.
key_hit = { $letter }, zit in het woord
key_miss = { $letter }, zit niet in het woord
key_not_next = { $letter }, komt nu niet
word_label =
    { $letters ->
        [one] { $letters } letter: { $pattern }
       *[other] { $letters } letters: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] leeg
       *[other] { $count } keer leeg
    }
spoken_space = spatie
spoken_hyphen = koppelteken
spoken_full_stop = punt
spoken_comma = komma
spoken_colon = dubbele punt
spoken_exclamation_mark = uitroepteken
spoken_question_mark = vraagteken
spoken_apostrophe = apostrof
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Plaats { $places }.
       *[other] Plaatsen { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } punt.
       *[other] { $points } punten.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Categorie: { $category }.
spoken_clue = Omschrijving: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } letter: { $pattern }.
       *[other] { $letters } letters: { $pattern }.
    }
spoken_wrong_guesses = Fout geraden: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Nog { $count } woord over.
       *[other] Nog { $count } woorden over.
    }
