review_back = Tillbaka till spelet
review_list_separator = { ", " }

review_no_game = Spela klart en omgång, så kommer genomgången här.
review_left_pack = Jag kan inte bedöma omgången, för ordet finns inte längre i vår lista.
review_not_our_word = Jag kan inte bedöma omgången: min ordbok har bara enstaka engelska ord, så jag vet inte vad det annars kunde ha varit.

review_sharp_lucky = Du valde smarta bokstäver, och du hade tur också.
review_sharp_even = Du valde smarta bokstäver, utan någon särskild tur.
review_sharp_unlucky = Du valde smarta bokstäver, men du hade otur.
review_sharp_evil = Du valde smarta bokstäver, och mot Luringen hjälper ingen tur.
review_fair_lucky = Du valde ganska bra bokstäver, och turen hjälpte till.
review_fair_even = Du valde ganska bra bokstäver, utan någon särskild tur.
review_fair_unlucky = Du valde ganska bra bokstäver, men du hade otur.
review_fair_evil = Du valde ganska bra bokstäver, och mot Luringen hjälper ingen tur.
review_wild_lucky = Du valde vågade bokstäver, och du hade tur.
review_wild_even = Du valde vågade bokstäver, utan någon särskild tur.
review_wild_unlucky = Du valde vågade bokstäver, och dessutom hade du otur.
review_wild_evil = Du valde vågade bokstäver, och mot Luringen hjälper ingen tur.
review_other_language = Jag kan räkna orden som passade, men jag kan språket ({ $language }) för dåligt för att bedöma skicklighet och tur.
review_had_clue = Du hade ledtråden och jag kan inte läsa ledtrådar, så jag vet inte vad som var skicklighet och vad som var tur.
review_no_letters = Du gissade inga bokstäver, så det finns inget att bedöma.

review_skill = Skicklighet
review_skill_sharp = Smart
review_skill_fair = Ganska bra
review_skill_wild = Vågat
review_luck = Tur
review_luck_lucky = Flyt
review_luck_even = Mittemellan
review_luck_unlucky = Otur

review_chart_title = Ord som fortfarande passade
review_chart_label = Ord som passade, i början och efter varje drag: { $counts }
review_counted_category =
    Här räknas orden med { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    } i vår lista, i kategorin { $category }.
review_counted_host =
    Här räknas orden med { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    } som Luringen kunde välja bland.
review_counted_classic =
    Här räknas orden med { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    } i Klassiska listan.
review_counted_dictionary =
    Ordet kom inte från våra kategorier, så här räknas orden med { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    } i min engelska ordbok, plus det här ordet om det saknades.

review_rivals_title = Du och datorn
review_you = Du
review_computer = Datorn
review_computer_by_heart =
    { $basis ->
        [host] Datorn, när den kan Luringens ord utantill
        [classic] Datorn, när den kan Klassiska listan utantill
        [dictionary] Datorn, när den kan ordboken och det här ordet utantill
       *[category] Datorn, när den kan vår lista utantill
    }
review_won =
    { $misses ->
        [one] Vann, { $misses } miss
       *[other] Vann, { $misses } missar
    }
review_lost =
    { $misses ->
        [one] Förlorade, { $misses } miss
       *[other] Förlorade, { $misses } missar
    }
review_dodged = Luringen smet till ett annat ord: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } var en träff
review_miss = { $letter } var en miss
review_right_word = { $word } var rätt
review_wrong_word = { $word } var fel
review_revealed = Ett tips visade { $letter }
review_took_clue = Du tog ledtråden
review_gave_up = Du gav upp

review_moves_title = Drag för drag
review_chances_note =
    { $basis ->
        [dictionary] Varje chans räknas ut från bokstäverna du kunde se och från vanlig engelska. Det du visste om listan, eller om den som valde ordet, räknas inte in.
       *[category] Ingen kan vår lista utantill, så varje chans räknas ut från bokstäverna du kunde se och från alla slags vanliga engelska ord, inte bara våra.
    }
review_grade_best = Bäst
review_grade_good = Bra
review_grade_risky = Vågat
review_grade_long_shot = Chansning
review_grade_after_clue = Med ledtråd
review_chance_best = Chansen var { $chance }, den bästa som fanns.
review_chance = Chansen var { $chance }. Bäst var { $best }, med { $best_chance }.
review_fitted_all =
    { $count } ord { $basis ->
        [host] som Luringen kunde välja
        [classic] i Klassiska listan
        [dictionary] i ordboken
       *[category] i vår lista
    } passade: { $words }
review_fitted_some =
    { $count } ord { $basis ->
        [host] som Luringen kunde välja
        [classic] i Klassiska listan
        [dictionary] i ordboken
       *[category] i vår lista
    } passade, till exempel { $words }
