players_title = Joueurs
players_guest = Anonyme

players_own_name = Ton nom
players_save_name = Enregistrer
players_name_help = Le nom est facultatif. Il sert à te dire bonjour, et reste sur cet appareil.
players_nameless = Tu joues sans nom.

players_heading = Qui joue ?
players_help = Chaque joueur a ses parties, son score et ses statistiques. Les mots, les listes et les réglages sont communs.
players_record =
    { $games ->
        [0] Pas encore de partie
        [one] { $games } partie, score { $score }
       *[other] { $games } parties, score { $score }
    }
players_new = Nouveau joueur
players_add = Ajouter
players_switched = C’est maintenant { $name } qui joue.
players_remove = Retirer { $name }
players_remove_question = Retirer { $name } ?
players_remove_detail = Son score, ses statistiques, ses collections, ses badges, ses résultats aux Billes et ses parties en cours seront effacés de cet appareil.
players_remove_yes = Oui, retirer
players_removed = { $name } ne fait plus partie des joueurs.

players_name_blank = Tape un nom. Un seul joueur ici peut s’en passer.
players_name_too_long = Un nom a au plus { $most } caractères.
players_name_taken = Un autre joueur a déjà ce nom.
players_name_invisible = Ce nom n’a aucun caractère visible.
players_name_reserved = « { $name } » désigne un joueur sans nom. Choisis-en un autre.
players_too_many = Il n’y a de place que pour { $most } joueurs. Retires-en d’abord un.
players_last = On ne peut pas retirer le seul joueur.
players_gone = Ce joueur n’est plus sur cet appareil.
