homework_link = Lien du devoir
homework_link_note = L’élève donne son nom, joue, et reçoit un résultat à rendre. Aucun serveur ne voit les mots ni les noms.
homework_spelling_note = Des mots à écrire
homework_guessing_note = Des mots à deviner
homework_comes_back = Ouvre les liens que tu reçois, ou colle-les dans { $page }.
homework_results_page = les résultats de cette liste
homework_too_many = Un devoir a au plus { $most } mots, et cette liste en a { $count }. Duplique-la, puis raccourcis la copie.
homework_too_long = Cette liste est trop longue pour un lien. Raccourcis ses indices, ou coupe-la en plusieurs.
homework_no_code = Ce devoir est trop long pour un code QR. Envoie le lien, ou raccourcis les indices.

results_title = Résultats
results_box = Résultats
results_box_help = Colle les messages des élèves tels quels, autant que tu veux. Pour un code court, mets le nom et le code sur la même ligne.
results_add = Ajouter les résultats
results_too_long = C’est trop d’un coup. Colle au plus { $most } résultats, ou 1 Mo, à la fois.
results_none_found = Il n’y a là ni lien de résultat ni code court.
results_added =
    { $count ->
        [0] Rien de nouveau.
        [one] { $count } résultat ajouté.
       *[other] { $count } résultats ajoutés.
    }
results_repeats =
    { $count ->
        [one] { $count } était en double.
       *[other] { $count } étaient en double.
    }
results_added_one = Résultat ajouté pour { $name } : { $right } sur { $count }.
results_repeat_one = Ce résultat rendu par { $name } est déjà là.
results_other_list = Le résultat rendu par { $name } concerne une autre liste, « { $list } », et il est rangé avec elle.
results_outdated = Le résultat rendu par { $name } concerne une ancienne version de cette liste, et il est rangé avec cette version.
results_unknown_list = Le résultat rendu par { $name } concerne une autre liste, « { $list } », qui n’est pas sur cet appareil. Ouvre son lien pour le voir.
results_full = Le résultat rendu par { $name } n’a pas été ajouté : une liste en garde { $most } au plus. Supprimes-en, ou duplique la liste.
results_no_name = « { $quote } » a un bon code, mais pas de nom clair. Mets devant seulement le nom de l’élève, en entier.
results_bad_code = « { $quote } » n’est le code ni de cette liste ni d’une autre d’ici. Vérifie chaque caractère. Aucune note n’a été ajoutée.
results_list_link = « { $quote } » est le lien d’une liste, pas d’un résultat. Demande le lien du dernier écran.
results_quote = « { $quote } » :
results_link_cut_off = Le lien de ce résultat est coupé : aucune note n’a été ajoutée. Redemande-le.
results_link_damaged = Le lien de ce résultat est abîmé : aucune note n’a été ajoutée. Redemande-le.
results_link_newer = Ce résultat vient d’une version plus récente du pendu. Recharge la page pour mettre le jeu à jour, puis réessaie.

opened_title = Un résultat de devoir
opened_unknown = Cette liste n’est pas sur cet appareil. Si tu as donné ce devoir, ouvre le lien là où tu as créé la liste, ou garde-la ici pour en réunir les résultats.
opened_keep = Garder la liste et ce résultat

results_empty = Pas encore de résultats. Sur la page de la liste, « Devoir » donne le lien à distribuer.
results_empty_wording = Pas encore de résultats pour la version actuelle de la liste.
results_self_reported = Les résultats sont déclarés par les élèves : ils viennent de leurs appareils, et peuvent être inventés ou obtenus avec de l’aide. Ils sont gardés sur cet appareil et dans ses sauvegardes.
results_wording = Version
results_wording_now = Version actuelle ({ $count })
results_wording_older = Ancienne version { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } élève a rendu le devoir
       *[other] { $count } élèves ont rendu le devoir
    }
results_grid = Notes par élève et par mot
results_pupil = Nom
results_score = Score
results_class_right = Juste
results_right = juste
results_wrong = faux
results_later = puis { $mark }
results_legend = Un grand signe montre la première tentative, un petit la dernière. Touche un nom pour le corriger ou supprimer un résultat.
results_guessed = deviné
results_stranger = hors liste d’appel
results_csv = Télécharger en CSV
results_file_name = { $list } résultats.csv
results_copy = Copier en liens
results_copied = C’est copié. Colle-les dans les résultats de cette liste sur un autre appareil.
results_copy_failed = Ce navigateur a refusé de les copier. Utilise une sauvegarde pour les déplacer.
results_delete_all = Supprimer les résultats
results_delete_question = Supprimer tous les résultats de cette liste ?
results_delete_detail =
    { $count ->
        [one] { $count } résultat sera supprimé. Seuls une sauvegarde ou le message de l’élève permettront de le retrouver.
       *[other] { $count } résultats seront supprimés. Seuls une sauvegarde ou les messages des élèves permettront de les retrouver.
    }
results_delete_yes = Oui, supprimer
results_deleted = C’est supprimé.
csv_attempt = Tentative
csv_out_of = Sur
csv_spelling = dictée
csv_guessing = devinette

pupil_attempt = Tentative { $number } : { $right } sur { $count }
pupil_by_code = par code court
pupil_name_label = Nom sur la tentative { $number }
pupil_rename = Renommer
pupil_delete = Supprimer
pupil_delete_question = Supprimer ce résultat rendu par { $name } ?
pupil_renamed = Ce résultat est maintenant sous le nom « { $name } ».
merge_title = Fusionner deux noms
merge_from = Ce nom
merge_to = Désigne la même personne que
merge_action = Fusionner
merge_same = Choisis deux noms différents.
merge_done = Les résultats rendus par { $from } sont maintenant sous le nom « { $to } ».

roll_missing =
    { $count ->
        [0] Tout le monde a rendu le devoir
        [one] { $count } élève n’a rien rendu
       *[other] { $count } élèves n’ont rien rendu
    }
roll_code_label = Code court rendu par { $name }
roll_code_placeholder = Code court
roll_code_add = Ajouter
roll_title = Liste d’appel
roll_box = Liste d’appel, un nom par ligne
roll_help = Facultative, elle montre qui n’a rien rendu. Tes prochaines listes la reprendront.
roll_save = Enregistrer les noms
roll_forget = Supprimer les listes d’appel
roll_forget_question = Supprimer la liste d’appel de toutes les listes ?
roll_forget_detail = Les résultats ne changent pas.
roll_saved =
    { $count ->
        [0] Cette liste n’a plus de liste d’appel.
        [one] { $count } nom enregistré.
       *[other] { $count } noms enregistrés.
    }
roll_too_many = Une liste d’appel a au plus { $most } noms.
roll_long_name = Le nom nº { $number } a plus de { $most } caractères. Colle seulement les noms.
roll_twice = Les noms { $first } et { $second } sont identiques. Ajoute une initiale pour les distinguer.

hardest_title = Mots les plus difficiles
hardest_none = Tout le monde a réussi tous les mots du premier coup.
hardest_missed = raté par { $count } sur { $pupils }
hardest_slip_at = { $letter } au lieu de { $wanted }, lettre { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = En faire une liste
hardest_name = Mots difficiles : { $list }
