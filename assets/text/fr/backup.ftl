backup_title = Sauvegarde

backup_heading = Garder une copie
backup_help = Tes parties ne sont que dans ce navigateur, qui peut effacer un site resté sans visite. Un seul fichier garde tout ce qui est indiqué ci-dessous, avec les parties de pendu en cours de chaque joueur. Il ne garde ni le score à deux, ni les parties de « Billes » et de « L’ordi devine », ni les brouillons.
backup_download = Télécharger la sauvegarde
backup_file_name = pendu-sauvegarde-{ $date }
backup_offered = Le jeu a demandé à ton navigateur de télécharger { $file }.
backup_keep_safe = Si le fichier arrive, range-le en lieu sûr.
backup_leaves_out = La sauvegarde laisse de côté ce qui est abîmé ou vient d’une version plus récente, dans { $keys }.
backup_too_large = Une sauvegarde de tout cela dépasserait { $megabytes } Mo et ne pourrait pas être restaurée. Exporte et supprime d’abord quelques listes.

damaged_heading = Données abîmées
damaged_help = Des données enregistrées sont illisibles. Le jeu en garde le texte, qui peut encore te servir, mais qui prend de la place.
backup_download_damaged = Télécharger ces données
damaged_delete = Supprimer ces données
damaged_question = Supprimer les données abîmées ?
damaged_detail = C’est définitif, alors télécharge-les d’abord. Tout ce que le jeu peut encore lire est gardé.
damaged_yes = Oui, supprimer
damaged_deleted = Les données abîmées ont été supprimées.

backup_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
backup_games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
backup_own_words =
    { $count ->
        [one] { $count } mot à toi
       *[other] { $count } mots à toi
    }
backup_lists =
    { $count ->
        [one] { $count } liste
       *[other] { $count } listes
    }
backup_boards =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
backup_results =
    { $count ->
        [one] { $count } résultat de devoir
       *[other] { $count } résultats de devoirs
    }
backup_progress = Collections et badges
backup_cards =
    { $count ->
        [one] { $count } mot dans « Apprendre »
       *[other] { $count } mots dans « Apprendre »
    }
backup_journeys = Aventures

restore_heading = Récupérer une copie
restore_help = Tu vois d’abord ce que contient la sauvegarde. Elle est ensuite fusionnée avec ce qui est ici. Les parties en cours ici ne changent pas.
restore_open = Ouvrir une sauvegarde
restore_preview = Sauvegarde du { $date }
restore_player =
    { $games ->
        [0] { $name } : pas encore de partie
        [one] { $name } : { $games } partie, score { $score }
       *[other] { $name } : { $games } parties, score { $score }
    }
restore_who = Qui est { $name } sur cet appareil ?
restore_as_new = Quelqu’un de nouveau
restore_as_player = La même personne : { $name }
restore_merges = Fusionne avec { $name } sur cet appareil
restore_merges_and_names = Fusionne avec { $ours } sur cet appareil, qui s’appellera { $name }
restore_joins = S’ajoute aux joueurs
restore_joins_renamed = S’ajoute aux joueurs sous le nom « { $name } »
restore_merge_is_final = Des joueurs fusionnés ne peuvent plus être séparés.
restore_renames = « { $old } » existe ici dans une autre version, et s’ajoute sous le nom « { $new } ».
restore_renames_more =
    { $count ->
        [one] { $count } autre liste ou plateau reçoit aussi un numéro.
       *[other] { $count } autres listes et plateaux reçoivent aussi un numéro.
    }
restore_take_settings = Prendre les réglages de la sauvegarde
restore_takes_settings = Ils remplaceront les réglages d’ici.
restore_keeps_settings = Les réglages d’ici ne changent pas.
restore_confirm = Restaurer
restore_done = La sauvegarde a été restaurée.

restore_unchanged = Rien n’a été changé.
restore_nothing_new = Les parties, les mots, les listes et les plateaux de cette sauvegarde sont déjà tous ici.
restore_unreadable = Impossible d’ouvrir ce fichier.
restore_too_large = Ce fichier est trop gros pour être une sauvegarde : il dépasse { $megabytes } Mo.
restore_foreign = Ce fichier n’est pas une sauvegarde du pendu.
restore_newer_file = Cette sauvegarde vient d’une version plus récente du pendu. Recharge la page pour mettre le jeu à jour, puis réessaie.
restore_damaged = Cette sauvegarde est abîmée : elle a été coupée ou modifiée.
restore_newer_here = Des données de cet appareil viennent d’une version plus récente du pendu. Recharge la page pour mettre le jeu à jour, puis réessaie.
restore_too_many_players = Cela ferait plus de { $most } joueurs. Retires-en d’abord.
restore_no_room = Il n’y a pas assez de place dans ce navigateur pour cette sauvegarde.

erase_heading = Repartir de zéro
erase_help = Efface de ce navigateur tous les joueurs, statistiques, collections, badges, mots, listes, résultats de devoirs, plateaux et réglages.
erase_everything = Tout effacer
erase_question = Tout effacer ?
erase_detail = C’est définitif, sauf si tu as une sauvegarde.
erase_yes = Oui, tout effacer
erase_done = Tout a été effacé.
