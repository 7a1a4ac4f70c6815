review_back = Zurück zum Spiel
review_list_separator = { ", " }

review_no_game = Spiel ein Spiel zu Ende, dann steht hier der Rückblick.
review_left_pack = Dieses Spiel kann ich nicht bewerten, weil sein Wort nicht mehr auf unserer Liste steht.
review_not_our_word = Dieses Spiel kann ich nicht bewerten: In meinem Wörterbuch stehen nur einzelne englische Wörter. Darum weiß ich nicht, was sonst gepasst hätte.

review_sharp_lucky = Du hast schlau gewählt und auch noch Glück gehabt.
review_sharp_even = Du hast schlau gewählt, ohne besonderes Glück.
review_sharp_unlucky = Du hast schlau gewählt, aber Pech gehabt.
review_sharp_evil = Du hast schlau gewählt, und beim Trickser hilft kein Glück.
review_fair_lucky = Du hast ganz gut gewählt, und das Glück hat geholfen.
review_fair_even = Du hast ganz gut gewählt, ohne besonderes Glück.
review_fair_unlucky = Du hast ganz gut gewählt, aber Pech gehabt.
review_fair_evil = Du hast ganz gut gewählt, und beim Trickser hilft kein Glück.
review_wild_lucky = Du hast riskant gewählt und Glück gehabt.
review_wild_even = Du hast riskant gewählt, ohne besonderes Glück.
review_wild_unlucky = Du hast riskant gewählt und auch noch Pech gehabt.
review_wild_evil = Du hast riskant gewählt, und beim Trickser hilft kein Glück.
review_other_language = Ich kann die passenden Wörter zählen, aber mein { $language } reicht nicht, um Können oder Glück zu bewerten.
review_had_clue = Du hattest den Hinweis, und ich kann keine Hinweise lesen. Darum weiß ich nicht, was Können war und was Glück.
review_no_letters = Du hast keine Buchstaben geraten, also gibt es nichts zu bewerten.

review_skill = Können
review_skill_sharp = Schlau
review_skill_fair = Ganz gut
review_skill_wild = Riskant
review_luck = Glück
review_luck_lucky = Glückspilz
review_luck_even = Mittel
review_luck_unlucky = Pechvogel

review_chart_title = Wörter, die noch passten
review_chart_label = Passende Wörter, am Anfang und nach jedem Zug: { $counts }
review_counted_category = Gezählt sind die Wörter unserer Liste mit { $letters } Buchstaben im Thema „{ $category }“.
review_counted_host = Gezählt sind die Wörter mit { $letters } Buchstaben, aus denen der Trickser wählen konnte.
review_counted_classic = Gezählt sind die Wörter der klassischen Liste mit { $letters } Buchstaben.
review_counted_dictionary = Dieses Wort kam nicht aus unseren Themen. Gezählt sind darum die Wörter mit { $letters } Buchstaben in meinem englischen Wörterbuch, dazu dieses, falls es fehlte.

review_rivals_title = Du und der Computer
review_you = Du
review_computer = Computer
review_computer_by_heart =
    { $basis ->
        [host] Computer, der die Wörter des Tricksers auswendig kann
        [classic] Computer, der die klassische Liste auswendig kann
        [dictionary] Computer, der das Wörterbuch und dieses Wort auswendig kann
       *[category] Computer, der unsere Liste auswendig kann
    }
review_won = Gewonnen, { $misses } Fehler
review_lost = Verloren, { $misses } Fehler
review_dodged = Der Trickser ist auf ein anderes Wort ausgewichen: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } war ein Treffer
review_miss = { $letter } war ein Fehler
review_right_word = { $word } war richtig
review_wrong_word = { $word } war falsch
review_revealed = Ein Tipp zeigte { $letter }
review_took_clue = Du hast den Hinweis geholt
review_gave_up = Du hast aufgegeben

review_moves_title = Zug für Zug
review_chances_note =
    { $basis ->
        [dictionary] Jede Chance ist aus den sichtbaren Buchstaben und aus ganz normalem Englisch berechnet. Was du über die Liste wusstest oder darüber, wer das Wort ausgesucht hat, zählt nicht mit.
       *[category] Niemand kann unsere Liste auswendig. Darum ist jede Chance aus den sichtbaren Buchstaben und aus normalen englischen Wörtern aller Art berechnet, nicht nur aus unseren.
    }
review_grade_best = Spitze
review_grade_good = Gut
review_grade_risky = Riskant
review_grade_long_shot = Sehr gewagt
review_grade_after_clue = Mit Hinweis
review_chance_best = Die Chance lag bei { $chance }, besser ging es nicht.
review_chance = Die Chance lag bei { $chance }. Am besten war { $best } mit { $best_chance }.
review_fitted_all =
    { $basis ->
        [host] Aus dem Vorrat des Tricksers
        [classic] Aus der klassischen Liste
        [dictionary] Aus dem Wörterbuch
       *[category] Aus unserer Liste
    } { $count ->
        [one] passte { $count } Wort
       *[other] passten { $count } Wörter
    }: { $words }
review_fitted_some =
    { $basis ->
        [host] Aus dem Vorrat des Tricksers
        [classic] Aus der klassischen Liste
        [dictionary] Aus dem Wörterbuch
       *[category] Aus unserer Liste
    } { $count ->
        [one] passte { $count } Wort
       *[other] passten { $count } Wörter
    }, zum Beispiel { $words }
