choice_rules = Règles
choice_misses = Erreurs permises
choice_scene = Décor

new_game_preset =
    { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } erreur, même répétée
       *[other] { $misses } erreurs, même répétées
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } erreur, facile ou difficile
       *[other] { $misses } erreurs, facile ou difficile
    }
new_game_preset_spelling = Écoute ou regarde, puis épelle
new_game_preset_evil = Le Filou esquive tes essais

new_game_language = Langue
new_game_words = Mots
new_game_all_words = Tous
new_game_own_words = Mes mots
new_game_classic_words = Classique
new_game_vocabulary = Vocabulaire
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Des mots qu’un enfant sait écrire.
        [lovers] Des mots plus riches et plus rares.
       *[everyone] Un mélange de mots simples et de mots rares.
    }
new_game_level = Niveau
level_meaning = Le niveau dit si les lettres sont dures à deviner, pas si le mot est compliqué. Les mots courts comme « coq » sont souvent les plus durs.
new_game_any_level = Tous
new_game_short = Que des mots courts
new_game_short_note = Jusqu’à { $most } lettres

new_game_classic_words_english = La liste Classique est en anglais. Pour ta langue ({ $language }), choisis « Tous » dans « Mots ».
new_game_own_words_english = Tes mots à toi sont en anglais. Pour ta langue ({ $language }), choisis « Tous » dans « Mots ».
new_game_no_own_words = Tu n’as pas de mots à toi, tu auras donc un des nôtres.
new_game_no_short_own_words = Aucun de tes mots n’est court, tu auras donc un des nôtres.

new_game_usual_scene = Habituel
new_game_surprise = Surprise
new_game_surprise_note = Un décor différent à chaque partie.
new_game_gentle_scene = Ballons, Bonhomme de neige, Fusée et Château de sable sont les décors tout doux : personne ne se fait mal.
new_game_abandons = Ta partie en cours comptera comme perdue.
new_game_start = Donne-moi un mot !
