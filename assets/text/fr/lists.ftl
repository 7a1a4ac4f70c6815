lists_title = Listes de mots
lists_welcome = Apporte tes propres mots
lists_help = Colle une liste depuis un document ou un tableur. Joue-la ici, donne-la en devoir, imprime-la ou projette-la.
lists_new = Nouvelle liste
lists_empty = Les listes que tu enregistres seront ici. Elles restent sur cet appareil.
lists_size =
    { $count ->
        [one] { $count } mot · { $language }
       *[other] { $count } mots · { $language }
    }
lists_play = Jouer { $name }
lists_continue = Continuer { $name }
lists_deleted = La liste « { $name } » est supprimée.
lists_undo = Annuler
lists_undeleted = Revoici « { $name } ».
lists_challenge_under_way = Tu n’as pas fini un défi qu’on t’a envoyé.
lists_link_under_way = Tu as commencé la liste « { $name } », reçue par un lien.
lists_homework_done = Ton résultat pour « { $name } » est prêt à être rendu.
lists_continue_link = Continuer
lists_search = Chercher un nom ou un mot
lists_search_short = Chercher
lists_found =
    { $count ->
        [0] Aucune liste trouvée.
        [one] { $count } liste trouvée.
       *[other] { $count } listes trouvées.
    }

combine_open = Réunir
combine_help = Coche au moins deux listes. Elles ne changent pas, et la nouvelle prend les réglages de la première cochée.
combine_action = En faire une seule
combine_too_few = Coche au moins deux listes.
combine_joiner = { " + " }
combine_other_language = « { $name } » ({ $language }) n’est pas dans la même langue que « { $first } ». Une liste n’a qu’un alphabet.
combine_too_large = Ensemble, elles sont trop grosses : une liste contient au plus { $most } mots, ou 1 Mo.

list_projector = Projecteur
list_print = Imprimer
list_results =
    { $count ->
        [0] Résultats
       *[other] Résultats ({ $count })
    }
list_handouts = Distribuer
list_send = Envoyer
list_homework = Devoir
list_embed = Intégrer
list_all_words = Voir les { $count }
list_duplicate = Dupliquer
list_delete_question = Supprimer cette liste et ses résultats ?
list_delete_results =
    { $count ->
        [one] Son résultat de devoir sera supprimé aussi. « Annuler » ne remet que les mots.
       *[other] Ses { $count } résultats de devoirs seront supprimés aussi. « Annuler » ne remet que les mots.
    }
list_delete_yes = Oui, tout supprimer

list_word_count =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list_misses_allowed =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
list_shuffled = Mélangés
list_in_order = Dans l’ordre
list_clues_shown = Indices visibles
list_accents_count = Les accents comptent
list_accents_free = Accents ignorés
list_no_hints = Sans aides
list_always_heard = Mots à écouter
list_never_heard = Mots non prononcés
list_progress = Tu en es au mot { $number } sur { $total }.
list_start_over = Recommencer
list_edit = Modifier
list_export = Exporter en CSV
list_delete = Supprimer

sharing_link = Lien
sharing_copy = Copier le lien
sharing_copy_by_hand = Copie le texte sélectionné.
sharing_not_secret = Les mots sont dans le lien, donc aucun serveur ne les voit. On ne peut pas les lire d’un coup d’œil, mais ils ne sont pas secrets : avec le lien, n’importe qui peut les retrouver.
sharing_language = Langue des boutons
sharing_language_own = Celle de chaque joueur
sharing_code = Code QR
sharing_enlarge = Agrandir pour la classe
sharing_too_long_for_code = Cette liste est trop longue pour un code QR à scanner de loin. Envoie le lien ou le fichier.
sharing_too_long_for_link = Cette liste est trop longue pour un lien ou un code QR. Envoie le fichier : il s’ouvre dans « Listes de mots », puis « Nouvelle liste ».
sharing_download = Télécharger le fichier

embed_code = Code à intégrer
embed_copy = Copier le code
embed_try = Essayer
embed_note = Colle ce code là où le site de ton école accepte du HTML. Le jeu reste sur cette liste, sans cookies ni stockage. Après un changement, colle le nouveau code.
embed_too_long = Cette liste est trop longue pour être intégrée, car ses mots voyagent dans l’adresse. Fais-en une plus courte.

projector_title = Projecteur
projector_teams = Équipes
team_count =
    { $count ->
        [0] Sans équipes
        [one] { $count } équipe
       *[other] { $count } équipes
    }
team_rules = Chaque équipe a un essai à son tour. Chaque lettre trouvée vaut un point, et finir le mot en donne { $points } de plus.
team_name_label = Nom de l’équipe { $number }
team_colour_label = Couleur de l’équipe { $number }
team_colour =
    { $colour ->
        [red] Rouge
        [blue] Bleu
        [green] Vert
        [yellow] Jaune
        [purple] Violet
        [orange] Orange
       *[other] { $colour }
    }
team_twice = Deux équipes s’appellent { $name }. Donne à chacune son propre nom.
projector_start = Lancer la partie
projector_continue = Reprendre la partie en cours

challenge_a_friend = Défie tes amis
challenge_help = Cache un mot dans un lien. Sauront-ils le deviner ?
challenge_make = Créer le lien
challenge_ready = Qui ouvre ce lien devra deviner { $word }.
challenge_another = Taper un autre mot
