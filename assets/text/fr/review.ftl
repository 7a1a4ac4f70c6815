review_back = Retour à la partie
review_list_separator = { ", " }

review_no_game = Finis une partie, et son analyse sera ici.
review_left_pack = Je ne peux pas juger cette partie, car son mot n’est plus dans notre liste.
review_not_our_word = Je ne peux pas juger cette partie : mon dictionnaire n’a que des mots anglais, sans expressions, alors je ne sais pas quels autres mots étaient possibles.

review_sharp_lucky = Tu as très bien choisi tes lettres, et en plus tu as eu de la chance.
review_sharp_even = Tu as très bien choisi tes lettres, sans chance particulière.
review_sharp_unlucky = Tu as très bien choisi tes lettres, mais tu n’as pas eu de chance.
review_sharp_evil = Tu as très bien choisi tes lettres, et le Filou ne laisse rien au hasard.
review_fair_lucky = Tu as assez bien choisi tes lettres, et la chance a aidé.
review_fair_even = Tu as assez bien choisi tes lettres, sans chance particulière.
review_fair_unlucky = Tu as assez bien choisi tes lettres, mais tu n’as pas eu de chance.
review_fair_evil = Tu as assez bien choisi tes lettres, et le Filou ne laisse rien au hasard.
review_wild_lucky = Tu as choisi des lettres risquées, et la chance t’a souri.
review_wild_even = Tu as choisi des lettres risquées, sans chance particulière.
review_wild_unlucky = Tu as choisi des lettres risquées, et en plus tu n’as pas eu de chance.
review_wild_evil = Tu as choisi des lettres risquées, et le Filou ne laisse rien au hasard.
review_other_language = Je peux compter les mots possibles, mais je connais trop mal cette langue ({ $language }) pour juger le talent ou la chance.
review_had_clue = Tu avais l’indice et je ne sais pas lire les indices, alors je ne peux pas séparer le talent de la chance.
review_no_letters = Tu n’as essayé aucune lettre, il n’y a donc rien à juger.

review_skill = Talent
review_skill_sharp = Bien joué
review_skill_fair = Pas mal
review_skill_wild = Risqué
review_luck = Chance
review_luck_lucky = Beaucoup
review_luck_even = Moyenne
review_luck_unlucky = Peu

review_chart_title = Mots encore possibles
review_chart_label = Mots possibles, au début et après chaque coup : { $counts }
review_counted_category =
    { $letters ->
        [one] Je compte dans notre liste les mots de { $letters } lettre de la catégorie « { $category } ».
       *[other] Je compte dans notre liste les mots de { $letters } lettres de la catégorie « { $category } ».
    }
review_counted_host =
    { $letters ->
        [one] Je compte les mots de { $letters } lettre que le Filou pouvait choisir.
       *[other] Je compte les mots de { $letters } lettres que le Filou pouvait choisir.
    }
review_counted_classic =
    { $letters ->
        [one] Je compte les mots de { $letters } lettre de la liste Classique.
       *[other] Je compte les mots de { $letters } lettres de la liste Classique.
    }
review_counted_dictionary =
    { $letters ->
        [one] Ce mot n’a pas été tiré de nos catégories. Je compte donc les mots de { $letters } lettre de mon dictionnaire anglais, plus celui-ci s’il y manquait.
       *[other] Ce mot n’a pas été tiré de nos catégories. Je compte donc les mots de { $letters } lettres de mon dictionnaire anglais, plus celui-ci s’il y manquait.
    }

review_rivals_title = Toi et l’ordi
review_you = Toi
review_computer = L’ordi
review_computer_by_heart =
    { $basis ->
        [host] L’ordi, qui sait par cœur les mots du Filou
        [classic] L’ordi, qui sait par cœur la liste Classique
        [dictionary] L’ordi, qui sait par cœur le dictionnaire et ce mot
       *[category] L’ordi, qui sait par cœur notre liste
    }
review_won =
    { $misses ->
        [one] Gagné, { $misses } erreur
       *[other] Gagné, { $misses } erreurs
    }
review_lost =
    { $misses ->
        [one] Perdu, { $misses } erreur
       *[other] Perdu, { $misses } erreurs
    }
review_dodged = Le Filou a filé vers un autre mot : { $word }.
review_move_separator = { ". " }

review_hit = { $letter } était dans le mot
review_miss = { $letter } était une erreur
review_right_word = { $word } était le bon mot
review_wrong_word = { $word } n’était pas le bon mot
review_revealed = Une aide a montré { $letter }
review_took_clue = Tu as pris l’indice
review_gave_up = Tu as abandonné

review_moves_title = Coup par coup
review_chances_note =
    { $basis ->
        [dictionary] Les chances sont calculées d’après les lettres que tu voyais et l’anglais courant. Elles ne tiennent pas compte de ce que tu savais de la liste, ni de la personne qui a choisi le mot.
       *[category] Personne ne sait notre liste par cœur. Les chances sont donc calculées d’après les lettres que tu voyais et des mots anglais courants de toutes sortes, pas seulement les nôtres.
    }
review_grade_best = Idéal
review_grade_good = Bon
review_grade_risky = Risqué
review_grade_long_shot = Très risqué
review_grade_after_clue = Avec l’indice
review_chance_best = Ce coup avait { $chance } de chances : impossible de faire mieux.
review_chance = Ce coup avait { $chance } de chances. Le meilleur était { $best }, avec { $best_chance }.
review_fitted_all =
    { $count ->
        [one] { $count } mot possible
       *[other] { $count } mots possibles
    } { $basis ->
        [host] pour le Filou
        [classic] dans la liste Classique
        [dictionary] dans le dictionnaire
       *[category] dans notre liste
    } : { $words }
review_fitted_some =
    { $count ->
        [one] { $count } mot possible
       *[other] { $count } mots possibles
    } { $basis ->
        [host] pour le Filou
        [classic] dans la liste Classique
        [dictionary] dans le dictionnaire
       *[category] dans notre liste
    }, comme { $words }
