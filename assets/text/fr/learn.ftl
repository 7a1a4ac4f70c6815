learn_title = Apprendre
learn_course = Mots à apprendre
learn_clues = Indices en
learn_missed_course = { $language }, mots ratés
learn_loading = Chargement des mots…
learn_failed = Impossible de charger les mots.

learn_today = Aujourd’hui : { $words }
learn_to_review =
    { $count ->
        [one] { $count } mot à réviser
       *[other] { $count } mots à réviser
    }
learn_new_words =
    { $count ->
        [one] { $count } nouveau mot
       *[other] { $count } nouveaux mots
    }
learn_to_repeat =
    { $count ->
        [one] { $count } mot à refaire
       *[other] { $count } mots à refaire
    }
learn_reviewed =
    { $count ->
        [one] { $count } révision
       *[other] { $count } révisions
    }
learn_minutes =
    { $count ->
        [one] Environ { $count } minute.
       *[other] Environ { $count } minutes.
    }
learn_waiting =
    { $count ->
        [one] { $count } autre peut attendre un autre jour.
       *[other] { $count } autres peuvent attendre les prochains jours.
    }
learn_start = Commencer
learn_done = Fini pour aujourd’hui !
learn_done_detail = Tu as fait { $words }.
learn_nothing_due = Rien à réviser aujourd’hui
learn_tomorrow =
    { $count ->
        [0] Aucun mot ne revient demain.
        [one] { $count } mot revient demain.
       *[other] { $count } mots reviennent demain.
    }
learn_more = Apprendre encore
learn_review_more = Réviser encore
learn_also_due = À réviser aussi :
learn_other_course = { $name } : { $count }
learn_see_progress = Voir tes progrès

learn_progress = Tes progrès
learn_new = Nouveau
learn_learning = En cours
learn_known = Connu
learn_week = Révisions des sept prochains jours
learn_week_today = Auj.
learn_words = Tes mots ({ $count })
learn_more_words = Voir plus
learn_word_state =
    { $days ->
        [0] { $stage }, à réviser maintenant
        [1] { $stage }, à réviser demain
       *[other] { $stage }, à réviser dans { $days } jours
    }
learn_remove = Retirer
learn_remove_word = Retirer { $word }
learn_remove_question = Retirer « { $word } » ?
learn_remove_detail = Il ne reviendra plus dans tes révisions.
learn_remove_yes = Oui, le retirer

learn_how = Comment ça marche
learn_how_new = Tu vois chaque nouveau mot, puis tu le retrouves à partir de son sens.
learn_how_back = Il revient le lendemain. Chaque fois que tu t’en souviens, il s’en va plus longtemps. Les erreurs et les aides le font revenir plus tôt.
learn_how_known = Quand tu connais un mot, tu l’épelles depuis sa première lettre, avec ses accents.
learn_how_missed = Si tu rates un mot dans une partie, touche « Apprendre ce mot » pour l’ajouter ici.

learn_new_word = Nouveau mot
learn_look_again = Regarde d’abord
learn_games_left =
    { $count ->
        [0] Dernier mot
       *[other] Encore { $count }
    }
learn_opening = Il veut dire « { $meaning } ».
learn_give_up_detail = Tu verras le mot, et il reviendra bientôt.
learn_back_today = Il revient encore une fois aujourd’hui.
learn_back_in =
    { $days ->
        [0] Il est encore à réviser aujourd’hui.
        [1] Il revient demain.
       *[other] Il revient dans { $days } jours.
    }

learn_add =
    { $count ->
        [one] Apprendre ce mot
       *[other] Apprendre ces mots
    }
learn_add_done = Dans « Apprendre »
learn_added =
    { $count ->
        [one] Ce mot est dans le menu « Apprendre ».
       *[other] Ces mots sont dans le menu « Apprendre ».
    }
