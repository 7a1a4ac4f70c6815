letters = Bokstäver
guess_the_word = Gissa ordet
your_guess = Din gissning
your_guess_placeholder = Bokstav eller ord
send_guess = Gissa
hint = Tips
give_up = Ge upp
next_word = Nästa ord
sound = Ljud och vibration
read_aloud = Läs upp spelet

hint_price_clue =
    { $points ->
        [0] gratis
        [one] −{ $points } poäng
       *[other] −{ $points } poäng
    }
hint_price_letter =
    { $unit ->
        [life] −1 liv
       *[miss] 1 miss
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } p
       *[other] , −{ $points } p
    }
hint_price_none = inga kvar
hint_gives_clue =
    { $points ->
        [0] Nästa tips: ledtråden, gratis.
        [one] Nästa tips: ledtråden, för { $points } poäng.
       *[other] Nästa tips: ledtråden, för { $points } poäng.
    }
hint_gives_category =
    { $points ->
        [0] Nästa tips: kategorin, gratis.
        [one] Nästa tips: kategorin, för { $points } poäng.
       *[other] Nästa tips: kategorin, för { $points } poäng.
    }
hint_gives_letter =
    Nästa tips: en bokstav, för { $unit ->
        [life] ett liv
       *[miss] en miss
    }{ $points ->
        [0] { "" }
        [one] { " " }och { $points } poäng
       *[other] { " " }och { $points } poäng
    }.

give_up_question = Ge upp det här ordet?
give_up_detail = Du får se ordet, och omgången räknas som en förlust.
give_up_detail_daily = Du får se ordet. Dagen räknas som en förlust och kan inte spelas igen.
give_up_detail_uncounted = Ordet visas, och ingen vinner det.
give_up_yes = Ja, ge upp
give_up_no = Spela vidare

standing_score = Poäng { $score }
streak_so_far = Svit { $wins }
misses_left =
    { $count ->
        [one] { $count } miss kvar
       *[other] { $count } missar kvar
    }
lives_left = { $count } liv
words_left = { $count } ord kvar
wrong_guesses_label = Fel gissningar:
clue_loading = Hämtar ledtråden…
clue_failed = Ledtråden gick inte att ladda.
clue_gone = Ordet har ingen ledtråd.

opening_fresh = Välj en bokstav.
opening_resumed = Fortsätt där du slutade.
opening_spelling = Stava ordet.
opening_evil = Luringen har inte valt något ord. Fånga honom!
ending_won =
    { $stop ->
        [own] Du vann! Ordet var { $word }
       *[none] Du vann! Ordet var { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Nästan! Ordet var { $word }
       *[none] Nästan! Ordet var { $word }.
    }
ending_lost =
    { $stop ->
        [own] Du förlorade. Ordet var { $word }
       *[none] Du förlorade. Ordet var { $word }.
    }

reply_hit =
    { $times ->
        [1] Ja, { $letter } finns i ordet.
        [2] Ja, { $letter } finns två gånger i ordet.
       *[other] Ja, { $letter } finns { $times } gånger i ordet.
    }
reply_miss = Inget { $letter } i det här ordet.
reply_spelled = Ja, { $letter }.
reply_misspelled = { $letter } är inte nästa bokstav.
reply_right_word = Just det!
reply_wrong_word = Det är inte { $word }.
reply_wrong_long_word = Det är inte rätt ord.
reply_category = Luringen avslöjar kategorin.
reply_clue = Här är ledtråden.
reply_revealed =
    { $unit ->
        [life] Tipset visar { $letter } och kostar ett liv.
       *[miss] Tipset visar { $letter } och kostar en miss.
    }
reply_gave_up = Du gav upp.
reply_repeated_letter = Den bokstaven har du redan provat!
reply_repeated_word = Det ordet har du redan provat!
reply_not_a_letter = Det där är ingen bokstav!
reply_foreign_letter = { $letter } finns inte i alfabetet ({ $alphabet }). Byt tangentbord eller tryck på bokstäverna.
reply_not_a_word = En gissning ska ha 1 till { $most } bokstäver och inget annat. Det kostade inget.
reply_no_hint_last_letter = Inget tips för sista bokstaven. Du klarar det!
reply_no_hint_last_miss =
    { $unit ->
        [life] Inget tips: det skulle kosta ditt sista liv.
       *[miss] Inget tips: det skulle kosta din sista miss.
    }
reply_no_hints = Tips är avstängda i det här spelet.
reply_over = Omgången är slut.

game_toolbar = Spel
game_keys = Skriv en bokstav för att gissa på den
game_keys_off = Välj en bokstav med pilarna
game_keys_help = Tabba till knapparna. Frågetecken läser upp spelet igen, och med Esc kan du läsa resten av sidan.
spoken_player = { $name } spelar.
key_hit = { $letter }, finns i ordet
key_miss = { $letter }, finns inte i ordet
key_not_next = { $letter }, inte nästa bokstav
word_label =
    { $letters ->
        [one] { $letters } bokstav: { $pattern }
       *[other] { $letters } bokstäver: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] lucka
       *[other] { $count } luckor
    }
spoken_space = mellanslag
spoken_hyphen = bindestreck
spoken_full_stop = punkt
spoken_comma = komma
spoken_colon = kolon
spoken_exclamation_mark = utropstecken
spoken_question_mark = frågetecken
spoken_apostrophe = apostrof
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Plats { $places }.
       *[other] Platserna { $places }.
    }
spoken_points = { $points } poäng.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Kategori: { $category }.
spoken_clue = Ledtråd: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } bokstav: { $pattern }.
       *[other] { $letters } bokstäver: { $pattern }.
    }
spoken_wrong_guesses = Fel gissningar: { $guesses }.
spoken_words_left = { $count } ord kvar.
