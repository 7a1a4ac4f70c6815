list_untitled = Liste sans nom
back_to_lists = Listes
back_to_list = Liste
list_gone_title = Liste introuvable
list_gone = Cette liste n’est pas sur cet appareil. Pour donner une liste, envoie le lien affiché sur sa page.
run_place = { $number } sur { $total }
run_second_try = 2e chance
run_comes_again = Ce mot reviendra tout à l’heure.
hear_word = Écouter le mot
projector_view = Vue projecteur
see_summary = Voir le bilan
practice = Entraînement
practice_empty = Rien à travailler pour l’instant. Tu peux t’entraîner sur tes mots ratés depuis le bilan d’une liste ou les { $statistics }.

restart_question = Recommencer cette liste ?
restart_loses_place = Tu ne pourras plus reprendre là où tu en es.
restart_loses_points = La liste repartira du premier mot, et les points des équipes seront perdus.
restart_yes = Oui, recommencer
replace_practice_question = Commencer un nouvel entraînement ?
replace_practice_detail = Il remplacera ton dernier entraînement, que tu ne pourras plus reprendre.
replace_practice_yes = Oui, commencer

challenge_title = Défi
challenge_opening = Quelqu’un a caché un mot pour toi. Choisis une lettre.
send_one_back = Renvoyer un défi
keep_list = Garder cette liste
list_kept = C’est fait. Elle est dans tes listes de mots.
open_your_copy = Ouvrir ta copie
bad_link_title = Ce lien ne s’ouvre pas
bad_link_cut_off = Ce lien est coupé : il manque la fin. Copie-le en entier, ou redemande-le.
bad_link_too_large = Ce lien est trop gros pour s’ouvrir. Demande la liste sous forme de fichier.
bad_link_newer = Ce lien a été créé par une version plus récente du pendu.
link_update = Mettre à jour et ouvrir
link_update_fetching = Recherche de la nouvelle version…
link_update_none = Ce site n’a pas encore de version plus récente. Réessaie plus tard, ou demande la liste sous forme de fichier.
link_update_failed = Impossible de charger la nouvelle version. Vérifie ta connexion, puis réessaie.
bad_link_damaged = Ce lien est abîmé, ses mots sont peut-être faux. Redemande-le.
play_another_word = Jouer un autre mot

team = Équipe { $number }
scores = Scores
turn_to_guess = { $side }, c’est ton tour.
team_winners =
    { $count ->
        [1] Victoire pour { $teams } !
       *[other] Égalité entre { $teams } !
    }
podium_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

summary = Bilan
run_result =
    { $won ->
        [one] Tu as trouvé { $won } mot sur { $played }.
       *[other] Tu as trouvé { $won } mots sur { $played }.
    }
run_spelled =
    { $won ->
        [one] Tu as bien écrit { $won } mot sur { $played } du premier coup.
       *[other] Tu as bien écrit { $won } mots sur { $played } du premier coup.
    }
play_without_teams = Jouer sans équipes
practise_missed_together = Travailler nos mots ratés
summary_spelled = Bien écrits
practise_missed = Travailler mes mots ratés
summary_missed = Ratés
summary_guessed = Trouvés
