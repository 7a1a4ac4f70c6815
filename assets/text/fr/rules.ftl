rules_title = Règles

rules_how = Comment jouer
rules_aim = Trouve le mot caché, lettre par lettre. Une bonne lettre apparaît partout où elle se trouve dans le mot.
rules_misses = Une mauvaise lettre est une erreur. Tu peux proposer le mot entier quand tu veux ; s’il est faux, c’est aussi une erreur.
rules_quitting = Si tu quittes, ta partie est gardée. Si tu abandonnes, ou si tu commences une nouvelle partie après un essai ou une aide, le jeu te demande de confirmer, puis la partie est perdue.

rules_words = Niveaux et vocabulaire
rules_vocabulary = Le vocabulaire dit si les mots sont connus. Dans « Nouvelle partie », choisis « Jeunes lecteurs » pour des mots qu’un enfant sait écrire, ou « Fous de mots » pour des mots plus rares.

rules_hints = Aides
rules_hint_clue = Si le mot a un indice encore caché, la première aide le montre sans coûter d’erreur. Le Filou, lui, donne la catégorie.
rules_hint_letter = Toute autre aide montre une lettre et coûte une erreur, mais jamais la dernière lettre ni la dernière erreur.
rules_hint_no_clue = Tes mots à toi n’ont pas d’indice, et le mot d’une liste ou d’un défi n’en a pas toujours : même la première aide coûte alors une erreur. Une liste peut aussi désactiver les aides.
rules_hint_points = Chaque aide, même la première, enlève { $per_hint } points à une victoire qui en rapporte.

rules_spelling_order = Épelle le mot de la première lettre à la dernière. Une bonne lettre ne remplit que la case suivante, et les accents comptent.
rules_spelling_prompt = Le mot est dit tout haut, si cet appareil a une voix. Sinon, tu as son indice, ou tu le regardes avant qu’il soit caché.
rules_spelling_right = Un mot n’est bien écrit que sans erreur ni aide. Dans une liste, les autres reviennent une fois. La Dictée ne compte pas dans tes statistiques.
rules_spelling_keys = Toutes les lettres restent disponibles, et une mauvaise lettre coûte une erreur à chaque fois.
rules_limit = Tu perds à l’erreur numéro { $misses }.
rules_chosen_limit = Tu perds à l’erreur numéro { $misses }, sauf si tu choisis un autre nombre.
rules_blank = Une lettre cachée s’affiche ainsi : « { $blank } ».
rules_repeats_cost = Une mauvaise lettre ou un mauvais mot coûte une erreur à chaque fois. Répéter une bonne lettre ne coûte rien.
rules_repeats_free = Répéter un essai ne coûte rien.
rules_words_evil = Le Filou ne choisit pas de mot. Il file de l’un de nos mots à un autre tant qu’il le peut, mais il ne ment jamais.
rules_words_classic = Tu joues avec les { $count } mots de la liste Classique, en anglais, sauf si tu en choisis d’autres.
rules_words_by_level = Tu choisis facile ou difficile avant chaque mot de notre réserve, sauf si tu viens de donner un niveau.
rules_words_pack = Les mots viennent de notre réserve. En anglais, si tu ne choisis ni niveau, ni vocabulaire, ni catégorie, certains de tes mots s’y mêlent, sauf si c’est désactivé dans « Réglages ».
rules_scene =
    { $scene ->
        [gallows] Le décor habituel est la potence.
        [tornado] Le décor habituel est la tornade.
        [balloons] Le décor habituel est celui des ballons.
        [snowman] Le décor habituel est le bonhomme de neige.
        [rocket] Le décor habituel est la fusée.
        [sandcastle] Le décor habituel est le château de sable.
       *[other] Le décor habituel est « { $name } ».
    }

rules_score = Score
rules_score_win = Une victoire rapporte { $easy } points pour un mot facile, { $medium } pour un mot moyen, et { $hard } pour un mot difficile ou contre le Filou.
rules_score_extras = Chaque erreur qui te reste en ajoute { $per_miss } (jusqu’à { $most } erreurs), et chaque aide en enlève { $per_hint }. Une victoire en rapporte au moins { $least }.
rules_score_nothing = Les points se gagnent avec notre réserve, la liste Classique et le mot du jour. Une défaite ne rapporte rien, pas plus que la Dictée, tes mots à toi, les listes ou un défi.

rules_keys = Clavier
rules_keys_help = Touche une lettre ou tape-la, avec ou sans lecteur d’écran. Les flèches passent d’une lettre à l’autre, et Échap en fait sortir. Appuie sur « ? » pour que le lecteur d’écran lise toute la partie. « Deviner » accepte aussi une seule lettre.
