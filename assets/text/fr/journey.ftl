journey_title = L’Aventure

journey_headline = Dix mots. Jusqu’où iras-tu ?
journey_rule_pick = Choisis un chemin avant chaque mot. Les mots sont de plus en plus durs.
journey_rule_lives = Tu as { $lives } vies. Une erreur en coûte une, et un mot trouvé t’en rend { $refill }.
journey_rule_host = Le Filou t’attend au bout.
journey_start = Partir à l’aventure
journey_loading = Les mots arrivent…
journey_failed = Impossible de charger les mots.
journey_too_few_words = Cette langue a trop peu de mots pour une aventure. Choisis-en une autre dans « Nouvelle partie ».
journey_best =
    { $words ->
        [one] Ton record : { $words } mot sur { $stages }
       *[other] Ton record : { $words } mots sur { $stages }
    }
journey_best_finished =
    { $lives ->
        [one] Ton record : les { $stages } mots, avec encore { $lives } vie
       *[other] Ton record : les { $stages } mots, avec encore { $lives } vies
    }
journey_replace_question = Arrêter l’aventure en cours ?
journey_replace_detail = Tu en es au mot { $stage } sur { $stages }. Tu ne pourras pas y revenir.
journey_replace_detail_word = Tu en es au mot { $stage } sur { $stages }. Il comptera comme perdu, et tu ne pourras pas y revenir.
journey_replace_yes = Oui, nouvelle aventure

journey_invitation = Quelqu’un t’envoie une aventure !
journey_invitation_words = Vous aurez les mêmes chemins. Langue : { $language }.
journey_invitation_known = Tu as déjà fait cette aventure : elle ne compte pas pour ton record.
journey_invitation_in_hand = C’est ton aventure en cours.
journey_go_on = Continuer l’aventure

journey_map = Un chemin serpente jusqu’à la tour du Filou. L’ours est à l’étape { $stage } sur { $stages }.
journey_fork = Mot { $stage } sur { $stages }
journey_fork_prompt = Quel chemin prends-tu ?
journey_fork_last = Le Filou !
journey_fork_last_prompt = Il change de mot pour t’échapper. Où vas-tu le coincer ?
journey_offer = { $level } · { $letters } lettres
journey_start_again = Recommencer
journey_heading = Aventure
journey_standing = { $stage } sur { $stages }
journey_word_opening =
    { $lives ->
        [one] C’est ta dernière vie. Attention !
       *[other] Choisis une lettre. Chaque erreur coûte une vie.
    }
journey_give_up_detail = Tu verras le mot, mais il comptera comme perdu et ton aventure s’arrêtera là.
journey_note_won =
    { $lives ->
        [0] Tu as encore toutes tes vies.
        [one] Tu regagnes { $lives } vie.
       *[other] Tu regagnes { $lives } vies.
    }
journey_note_lost = Ton aventure s’arrête là.
journey_see_result = Voir le résultat

journey_won = Tu as battu le Filou !
journey_won_detail =
    { $lives ->
        [one] Tu as trouvé les { $stages } mots, et il te reste { $lives } vie.
       *[other] Tu as trouvé les { $stages } mots, et il te reste { $lives } vies.
    }
journey_lost = Ton aventure s’arrête là
journey_lost_detail =
    { $solved ->
        [0] Le premier mot t’a échappé. Le prochain chemin sera peut-être plus doux.
        [one] Tu as trouvé { $solved } mot sur { $stages }.
       *[other] Tu as trouvé { $solved } mots sur { $stages }.
    }
journey_new_best = Nouveau record !
journey_replayed = Tu avais déjà fait cette aventure : elle ne compte pas pour ton record.
journey_words = Tes mots
journey_leg_clean = Sans erreur
journey_leg_won =
    { $lives ->
        [one] { $lives } vie perdue
       *[other] { $lives } vies perdues
    }
journey_leg_lost = Pas trouvé
journey_friend = Défie tes amis
journey_friend_detail = Ce lien donne la même aventure à tes amis. « Partager » l’envoie avec ton résultat, sans montrer aucun mot.
journey_link = Lien
journey_share_line =
    { $lives ->
        [0] Le pendu, Aventure { $solved }/{ $stages } { $marks } Iras-tu plus loin ? { $link }
       *[other] Le pendu, Aventure { $solved }/{ $stages } { $marks } ❤️{ $lives } Feras-tu mieux ? { $link }
    }
journey_share_replay = Le pendu, Aventure { $solved }/{ $stages } { $marks } (rejouée) { $link }
