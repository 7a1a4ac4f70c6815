rules_title = Regler

rules_how = Så spelar du
rules_aim = Hitta det gömda ordet, en bokstav i taget. En rätt bokstav visas på alla platser där den står.
rules_misses = Fel bokstav är en miss. Du får gissa hela ordet när du vill, men fel ord är också en miss.
rules_quitting = Trycker du på Sluta sparas omgången. Om du ger upp, eller startar ett nytt spel efter en gissning eller ett tips, får du först en fråga och sedan räknas det som en förlust.

rules_words = Nivåer och ordförråd
rules_vocabulary = Ordförrådet styr hur kända orden är. Under Nytt spel kan du välja Unga läsare för ord som ett barn kan stava, eller Ordälskare för ovanligare ord.

rules_hints = Tips
rules_hint_clue = Om ordet har en ledtråd som inte syns får du den som första tips, och det kostar ingen miss. Luringen ger dig kategorin i stället.
rules_hint_letter = Alla andra tips visar en bokstav och kostar en miss, men aldrig den sista bokstaven eller den sista missen.
rules_hint_no_clue = Dina egna ord har ingen ledtråd, och ord från en lista eller en kompis kan också sakna en. Då kostar även det första tipset en miss. En lista kan också ha tips avstängda.
rules_hint_points = Varje tips, även det första, drar av { $per_hint } poäng från en vinst som ger poäng.

rules_spelling_order = Stava ordet från första bokstaven till sista. En rätt bokstav fyller bara nästa lucka, och accenter räknas.
rules_spelling_prompt = Ordet läses upp om enheten har en röst. Annars får du ledtråden, eller får titta på ordet innan det täcks över.
rules_spelling_right = Ett ord är rätt stavat bara om du klarar det utan missar och tips. I en lista kommer de andra orden en gång till. Stavning räknas inte i din statistik.
rules_spelling_keys = Alla bokstäver går att använda hela tiden, och fel bokstav kostar en miss varje gång.
rules_limit = Du förlorar vid miss nummer { $misses }.
rules_chosen_limit = Du förlorar vid miss nummer { $misses }, om du inte väljer något annat.
rules_blank = En gömd bokstav visas som ”{ $blank }”.
rules_repeats_cost = Fel bokstav eller ord kostar en miss varje gång. Att upprepa en rätt bokstav kostar inget.
rules_repeats_free = Att upprepa en gissning kostar inget.
rules_words_evil = Luringen väljer inget ord. Han smiter mellan spelets ord så länge han kan, men han ljuger aldrig.
rules_words_classic = Orden kommer från Klassiska listan, som har { $count } engelska ord, om du inte väljer andra.
rules_words_by_level = Du väljer lätt eller svårt före vart och ett av spelets ord, om du inte just har valt en nivå.
rules_words_pack = Du får spelets ord. På engelska blandas några av dina egna in, om du inte har valt nivå, ordförråd eller kategori. Det går att stänga av under Inställningar.
rules_scene =
    { $scene ->
        [gallows] Den vanliga bilden är galgen.
        [tornado] Den vanliga bilden är tornadon.
        [balloons] Den vanliga bilden är ballongerna.
        [snowman] Den vanliga bilden är snögubben.
        [rocket] Den vanliga bilden är raketen.
        [sandcastle] Den vanliga bilden är sandslottet.
       *[other] Den vanliga bilden är ”{ $name }”.
    }

rules_score = Poäng
rules_score_win = En vinst ger { $easy } poäng för ett lätt ord, { $medium } för ett medelsvårt och { $hard } för ett svårt eller mot Luringen.
rules_score_extras = Varje miss du har kvar ger { $per_miss } till (högst { $most } räknas), och varje tips drar av { $per_hint }. En vinst ger minst { $least }.
rules_score_nothing = Poäng får du för spelets ord, Klassiska listan och Dagens ord. En förlust ger inget, och det gör inte heller Stavning, dina egna ord, listor eller ord från en kompis.

rules_keys = Tangenter
rules_keys_help = Tryck på en bokstav eller skriv den, med eller utan skärmläsare. Pilarna flyttar mellan bokstäverna, och Esc lämnar dem. Tryck på ? så läser skärmläsaren upp hela spelet. Gissa ordet tar också emot enstaka bokstäver.
