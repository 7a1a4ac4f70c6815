review_back = Terug naar het spel
review_list_separator = { ", " }

review_no_game = Maak een spel af, dan komt hier de terugblik.
review_left_pack = Ik kan dit spel niet beoordelen, want het woord staat niet meer op onze lijst.
review_not_our_word = Ik kan dit spel niet beoordelen: in mijn woordenboek staan alleen losse Engelse woorden, dus ik weet niet wat het nog meer had kunnen zijn.

review_sharp_lucky = Je koos slimme letters, en je had ook nog geluk.
review_sharp_even = Je koos slimme letters, zonder veel geluk of pech.
review_sharp_unlucky = Je koos slimme letters, maar je had pech.
review_sharp_evil = Je koos slimme letters, en deze spelleider laat niets aan het toeval over.
review_fair_lucky = Je koos best goede letters, en het geluk hielp mee.
review_fair_even = Je koos best goede letters, zonder veel geluk of pech.
review_fair_unlucky = Je koos best goede letters, maar je had pech.
review_fair_evil = Je koos best goede letters, en deze spelleider laat niets aan het toeval over.
review_wild_lucky = Je koos gewaagde letters, en je had geluk.
review_wild_even = Je koos gewaagde letters, zonder veel geluk of pech.
review_wild_unlucky = Je koos gewaagde letters, en je had ook nog pech.
review_wild_evil = Je koos gewaagde letters, en deze spelleider laat niets aan het toeval over.
review_other_language = Ik kan tellen welke woorden pasten, maar ik ken te weinig { $language } om slimheid of geluk te beoordelen.
review_had_clue = Jij had de omschrijving en die kan ik niet lezen. Ik weet dus niet wat slimheid was en wat geluk.
review_no_letters = Je hebt geen letters geprobeerd, dus er valt niets te beoordelen.

review_skill = Slimheid
review_skill_sharp = Slim
review_skill_fair = Best goed
review_skill_wild = Gewaagd
review_luck = Geluk
review_luck_lucky = Mazzel
review_luck_even = Gewoon
review_luck_unlucky = Pech

review_chart_title = Woorden die nog pasten
review_chart_label = Woorden die pasten, aan het begin en na elke beurt: { $counts }
review_counted_category =
    { $letters ->
        [one] Geteld in onze lijst: de woorden van { $letters } letter in ‘{ $category }’.
       *[other] Geteld in onze lijst: de woorden van { $letters } letters in ‘{ $category }’.
    }
review_counted_host =
    { $letters ->
        [one] Geteld zijn de woorden van { $letters } letter waaruit de spelleider kon kiezen.
       *[other] Geteld zijn de woorden van { $letters } letters waaruit de spelleider kon kiezen.
    }
review_counted_classic =
    { $letters ->
        [one] Geteld in de Klassieke lijst: de woorden van { $letters } letter.
       *[other] Geteld in de Klassieke lijst: de woorden van { $letters } letters.
    }
review_counted_dictionary =
    { $letters ->
        [one] Dit woord kwam niet uit onze categorieën, dus ik tel in mijn Engelse woordenboek: de woorden van { $letters } letter, met dit woord erbij als het ontbrak.
       *[other] Dit woord kwam niet uit onze categorieën, dus ik tel in mijn Engelse woordenboek: de woorden van { $letters } letters, met dit woord erbij als het ontbrak.
    }

review_rivals_title = Jij en de computer
review_you = Jij
review_computer = Computer
review_computer_by_heart =
    { $basis ->
        [host] Computer, die de woorden van de spelleider kent
        [classic] Computer, die de Klassieke lijst kent
        [dictionary] Computer, die het woordenboek en dit woord kent
       *[category] Computer, die onze lijst kent
    }
review_won =
    { $misses ->
        [one] Gewonnen, { $misses } fout
       *[other] Gewonnen, { $misses } fouten
    }
review_lost =
    { $misses ->
        [one] Verloren, { $misses } fout
       *[other] Verloren, { $misses } fouten
    }
review_dodged = De spelleider week uit naar een ander woord: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } was raak
review_miss = { $letter } was fout
review_right_word = { $word } was goed
review_wrong_word = { $word } was fout
review_revealed = Een hint gaf de { $letter }
review_took_clue = Je vroeg de omschrijving
review_gave_up = Je gaf op

review_moves_title = Beurt voor beurt
review_chances_note =
    { $basis ->
        [dictionary] Elke kans is berekend met de letters die je kon zien en met gewoon Engels. Wat je wist over de lijst, of over wie het woord koos, telt niet mee.
       *[category] Niemand kent onze lijst uit het hoofd. Daarom is elke kans berekend met de letters die je kon zien en met allerlei gewone Engelse woorden, niet alleen de onze.
    }
review_grade_best = Beste
review_grade_good = Goed
review_grade_risky = Gewaagd
review_grade_long_shot = Wilde gok
review_grade_after_clue = Met omschrijving
review_chance_best = De kans was { $chance }. Beter kon niet.
review_chance = De kans was { $chance }. De beste letter was de { $best }, met { $best_chance }.
review_fitted_all =
    { $basis ->
        [host] Bij de spelleider
        [classic] In de Klassieke lijst
        [dictionary] In het woordenboek
       *[category] In onze lijst
    } { $count ->
        [one] paste { $count } woord
       *[other] pasten { $count } woorden
    }: { $words }
review_fitted_some =
    { $basis ->
        [host] Bij de spelleider
        [classic] In de Klassieke lijst
        [dictionary] In het woordenboek
       *[category] In onze lijst
    } { $count ->
        [one] paste { $count } woord
       *[other] pasten { $count } woorden
    }, zoals { $words }
