letters = Lettres
guess_the_word = Deviner
your_guess = Ton essai
your_guess_placeholder = Lettre ou mot
send_guess = OK
hint = Aide
give_up = Abandon
next_word = Mot suivant
sound = Son et vibrations
read_aloud = Lire le jeu à voix haute

hint_price_clue =
    { $points ->
        [0] gratuite
        [one] −{ $points } point
       *[other] −{ $points } points
    }
hint_price_letter =
    { $unit ->
        [life] −1 vie
       *[miss] 1 erreur
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pts
    }
hint_price_none = aucune
hint_gives_clue =
    { $points ->
        [0] Prochaine aide : l’indice, gratuit.
        [one] Prochaine aide : l’indice, pour { $points } point.
       *[other] Prochaine aide : l’indice, pour { $points } points.
    }
hint_gives_category =
    { $points ->
        [0] Prochaine aide : la catégorie, gratuite.
        [one] Prochaine aide : la catégorie, pour { $points } point.
       *[other] Prochaine aide : la catégorie, pour { $points } points.
    }
hint_gives_letter =
    Prochaine aide : une lettre, qui coûte { $unit ->
        [life] une vie
       *[miss] une erreur
    }{ $points ->
        [0] { "" }
        [one] { " " }et { $points } point
       *[other] { " " }et { $points } points
    }.

give_up_question = Abandonner ce mot ?
give_up_detail = Tu verras le mot, et la partie comptera comme perdue.
give_up_detail_daily = Tu verras le mot. Ce jour comptera comme perdu, et tu ne pourras pas le rejouer.
give_up_detail_uncounted = Le mot sera montré, et personne ne le gagnera.
give_up_yes = Oui, abandonner
give_up_no = Continuer à jouer

standing_score = Score { $score }
streak_so_far = Série { $wins }
misses_left =
    { $count ->
        [one] Reste { $count } erreur
       *[other] Reste { $count } erreurs
    }
lives_left =
    { $count ->
        [one] { $count } vie
       *[other] { $count } vies
    }
words_left =
    { $count ->
        [one] { $count } mot possible
       *[other] { $count } mots possibles
    }
wrong_guesses_label = Essais ratés :
clue_loading = L’indice arrive…
clue_failed = Impossible de charger l’indice.
clue_gone = Ce mot n’a pas d’indice.

opening_fresh = Choisis une lettre.
opening_resumed = Reprends là où tu en étais.
opening_spelling = Épelle le mot.
opening_evil = Le Filou esquive : il n’a choisi aucun mot. Coince-le !
ending_won =
    { $stop ->
        [own] Gagné ! Le mot était { $word }
       *[none] Gagné ! Le mot était { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Presque ! Le mot était { $word }
       *[none] Presque ! Le mot était { $word }.
    }
ending_lost =
    { $stop ->
        [own] Perdu. Le mot était { $word }
       *[none] Perdu. Le mot était { $word }.
    }

reply_hit =
    { $times ->
        [1] Oui, { $letter } est dans le mot.
        [2] Oui, { $letter } est deux fois dans le mot.
       *[other] Oui, { $letter } est { $times } fois dans le mot.
    }
reply_miss = Pas de { $letter } dans ce mot.
reply_spelled = Oui, { $letter }.
reply_misspelled = { $letter } n’est pas la lettre suivante.
reply_right_word = C’est ça !
reply_wrong_word = Ce n’est pas { $word }.
reply_wrong_long_word = Ce n’est pas le bon mot.
reply_category = Le Filou avoue la catégorie.
reply_clue = Voici l’indice.
reply_revealed =
    { $unit ->
        [life] L’aide montre { $letter } et coûte une vie.
       *[miss] L’aide montre { $letter } et coûte une erreur.
    }
reply_gave_up = Tu as abandonné.
reply_repeated_letter = Tu as déjà essayé cette lettre !
reply_repeated_word = Tu as déjà essayé ce mot !
reply_not_a_letter = Ce n’est pas une lettre !
reply_foreign_letter = Pas de { $letter } dans cet alphabet ({ $alphabet }). Change de clavier, ou touche les lettres.
reply_not_a_word = Il faut de 1 à { $most } lettres, et rien d’autre. Cet essai ne coûte rien.
reply_no_hint_last_letter = Pas d’aide pour la dernière lettre. Tu vas y arriver !
reply_no_hint_last_miss =
    { $unit ->
        [life] Pas d’aide : elle coûterait ta dernière vie.
       *[miss] Pas d’aide : elle coûterait ta dernière erreur.
    }
reply_no_hints = Les aides sont désactivées dans cette partie.
reply_over = Cette partie est finie.

game_toolbar = Partie
game_keys = Tape une lettre pour l’essayer
game_keys_off = Choisis une lettre avec les flèches
game_keys_help = Tabulation pour aller aux boutons, point d’interrogation pour réentendre la partie, Échap pour parcourir la page.
spoken_player = C’est { $name } qui joue.
key_hit = { $letter }, dans le mot
key_miss = { $letter }, pas dans le mot
key_not_next = { $letter }, pas la suivante
word_label =
    { $letters ->
        [one] { $letters } lettre : { $pattern }
       *[other] { $letters } lettres : { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] vide
       *[other] { $count } vides
    }
spoken_space = espace
spoken_hyphen = trait d’union
spoken_full_stop = point
spoken_comma = virgule
spoken_colon = deux-points
spoken_exclamation_mark = point d’exclamation
spoken_question_mark = point d’interrogation
spoken_apostrophe = apostrophe
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Position { $places }.
       *[other] Positions { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Catégorie : { $category }.
spoken_clue = Indice : { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } lettre : { $pattern }.
       *[other] { $letters } lettres : { $pattern }.
    }
spoken_wrong_guesses = Essais ratés : { $guesses }.
spoken_words_left =
    { $count ->
        [one] Il reste { $count } mot possible.
       *[other] Il reste { $count } mots possibles.
    }
