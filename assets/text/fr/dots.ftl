dots_title = Billes

dots_board = Plateau
dots_example_orchard = Verger
dots_example_pyramid = Pyramide
dots_example_hourglass = Sablier
dots_example_carousel = Manège
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Colonnes
dots_drop_in = Lâcher dans la colonne { $column }
dots_picture =
    { $name } : { $width } de large et { $height } de haut, avec { $pins ->
        [one] { $pins } clou
       *[other] { $pins } clous
    } et { $dots ->
        [one] { $dots } bille posée
       *[other] { $dots } billes posées
    }.
dots_step = Avancer
dots_fill = Remplir
dots_stop_filling = Arrêter
dots_clear = Vider
dots_undo = Revenir
dots_stepwise = Pas à pas
dots_speed = Vitesse
dots_speed_name =
    { $speed ->
        [0] Très lente
        [1] Lente
       *[2] Normale
        [3] Rapide
        [4] Très rapide
    }
dots_zoom = Agrandir
dots_show_text = Voir en texte
dots_text_legend = O est une bille et ^ est un clou.
dots_text_label = Le plateau en texte

dots_invitation = Choisis où lâcher une bille.
dots_dropped = Une bille est en haut de la colonne { $column }. Appuie sur « Avancer » pour la faire bouger.
dots_moved = La bille passe en colonne { $column }, rangée { $row }.
dots_falling = Une bille tombe, en colonne { $column }, rangée { $row }.
dots_rested = La bille se pose en colonne { $column }, rangée { $row }.
dots_blocked = La colonne { $column } est bouchée.
dots_still_falling = Une bille tombe encore. Attends qu’elle se pose.
dots_none_falling = Aucune bille ne tombe. Lâches-en d’abord une.
dots_cleared = Les billes sont enlevées.
dots_can_undo = « Revenir » remet les billes.
dots_brought_back = Revoici « { $name } », avec ses billes.
dots_changed_elsewhere = Le plateau a été modifié dans un autre onglet.
dots_filling = Le plateau se remplit…
dots_stopped = Remplissage arrêté.
dots_full = Le plateau est plein.
dots_filled =
    { $dots ->
        [one] Le plateau est plein. Il contient { $dots } bille.
       *[other] Le plateau est plein. Il contient { $dots } billes.
    }

dots_odds_title = Chances
dots_odds_help = Pointe une colonne, glisse le doigt sur le plateau ou utilise les flèches pour voir où une bille se poserait.
dots_odds = Depuis la colonne { $column } : { $chances }.
dots_odds_cell = { $chance } en colonne { $column }, rangée { $row }
dots_odds_target = { $chance } en colonne { $column }, rangée { $row } (une cible)
dots_odds_others =
    { $cells ->
        [one] { $chance } dans { $cells } autre case
       *[other] { $chance } dans { $cells } autres cases
    }
dots_list_separator = { " ; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Défi
dots_start_again = Recommencer
dots_goal =
    { $targets ->
        [1] Pose une bille sur la cible.
       *[other] Pose une bille sur chacune des { $targets } cibles.
    } { $dots ->
        [one] Tu as { $dots } bille.
       *[other] Tu as { $dots } billes.
    }
dots_targets =
    { $count ->
        [one] La cible est en { $cells }.
       *[other] Les cibles sont en { $cells }.
    }
dots_target_cell = colonne { $column }, rangée { $row }
dots_hit = Touché !
dots_standing =
    { $hits ->
        [one] { $hits } cible touchée
       *[other] { $hits } cibles touchées
    } sur { $targets }, il reste { $dots ->
        [one] { $dots } bille
       *[other] { $dots } billes
    }.
dots_perfect =
    { $dots ->
        [one] Tu as touché toutes les cibles avec { $dots } bille !
       *[other] Tu as touché toutes les cibles avec { $dots } billes !
    }
dots_out_of_dots =
    { $hits ->
        [one] Tu n’as plus de billes : { $hits } cible touchée sur { $targets }.
       *[other] Tu n’as plus de billes : { $hits } cibles touchées sur { $targets }.
    }
dots_best_yet = C’est ton record.
dots_challenge_over = Ce défi est fini. Recommence pour retenter ta chance.
dots_best =
    Ton record : { $hits ->
        [one] { $hits } cible
       *[other] { $hits } cibles
    } sur { $targets } avec { $dots ->
        [one] { $dots } bille
       *[other] { $dots } billes
    }.
dots_no_result = Pas encore de résultat.

dots_own_boards = Tes plateaux
dots_new_board = Nouveau plateau
dots_edit_board = Modifier
dots_open_file = Ouvrir un fichier
dots_save_file = Télécharger
dots_keep_board = Garder le plateau
dots_delete_board = Supprimer
dots_new_name = Mon plateau
dots_copy_name = { $example } (copie)
dots_kept = Le plateau « { $name } » est enregistré avec les tiens.
dots_kept_beside = Le plateau « { $old } » a été modifié ailleurs : le tien est enregistré à côté, sous le nom « { $name } ».
dots_name_blank = Donne un nom au plateau.
dots_name_taken = Tu as déjà un plateau de ce nom.
dots_name_too_long = Ce nom est trop long.
dots_delete_question = Supprimer « { $name } » ?
dots_delete_detail = Ce plateau disparaîtra de cet appareil. Télécharge-le d’abord si tu veux pouvoir le retrouver.
dots_delete = Supprimer
dots_deleted = Le plateau « { $name } » est supprimé.
dots_not_deleted = Le plateau « { $name } » a été modifié ailleurs, il n’a donc pas été supprimé. Le voici tel qu’il est maintenant.
dots_resume_drawing = Reprendre ton dessin
dots_replace_question = Jeter ton dessin ?
dots_replace_detail = L’atelier contient un plateau non enregistré. Si tu en commences un autre, il le remplacera.
dots_closed_elsewhere = Le dessin a été enregistré ou jeté dans un autre onglet.

dots_not_opened = Le fichier { $file } n’a pas été ouvert.
dots_file_unreadable = Le navigateur n’a pas pu le lire.
dots_file_too_large = Il est trop gros.
dots_too_wide = Le plateau est trop grand : la ligne { $line } est trop longue.
dots_too_tall = Le plateau est trop grand : la ligne { $line } fait une rangée de trop.
dots_size_limit = Un plateau fait au plus { $most }×{ $most }.
dots_bad_size = La largeur et la hauteur sont des nombres entiers de 1 à { $most }.
dots_no_rows = La ligne 1 est vide, il n’y a donc aucune rangée.
dots_uneven_row =
    Les rangées n’ont pas la même longueur : la ligne { $line } a { $found ->
        [one] { $found } caractère
       *[other] { $found } caractères
    }, mais la ligne 1 en a { $expected }. Un éditeur de texte a peut-être enlevé les espaces de la fin.
dots_pad_rows = Compléter les rangées
dots_found_tab = La ligne { $line } a une tabulation en colonne { $column }.
dots_found_no_break_space = La ligne { $line } a une espace insécable en colonne { $column }.
dots_found_not_text = La ligne { $line } a autre chose que du texte simple en colonne { $column }.
dots_found_character = La ligne { $line } a le caractère « { $found } » en colonne { $column }.
dots_found_code = La ligne { $line } a le caractère « { $found } » ({ $code }) en colonne { $column }.
dots_allowed_characters = Un plateau n’accepte que des O majuscules, des ^ et des espaces.

dots_editor_title = Atelier
dots_editor_help = Touche une case pour mettre ou enlever un clou, ou utilise les flèches et Espace.
dots_width = Largeur
dots_height = Hauteur
dots_name = Nom
dots_save_and_play = Enregistrer et jouer
dots_rows_of_pins = Rangées de clous
dots_no_pins = Aucun clou
dots_type_board = Ou tape-le, avec ^ pour un clou
dots_pin_count =
    { $pins ->
        [one] Le plateau a { $pins } clou.
       *[other] Le plateau a { $pins } clous.
    }
dots_grid_label = Clous. Déplace-toi avec les flèches. Espace met ou enlève un clou.
dots_pin_label = Clou en colonne { $column }, rangée { $row }
dots_pin_placed = Clou mis en colonne { $column }, rangée { $row }.
dots_pin_removed = Clou enlevé en colonne { $column }, rangée { $row }.
dots_undone = Le dernier changement est annulé.
dots_nothing_to_undo = Il n’y a rien à annuler.
dots_discard_question = Jeter tes changements ?
dots_discard_detail = Le plateau a des changements non enregistrés.
dots_discard = Jeter
dots_keep_editing = Continuer le dessin
