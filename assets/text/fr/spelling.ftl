spelling_show = Voir le mot
spelling_look = Regarde bien, puis cache-le.
spelling_ready = C’est bon
spelling_spelled = { $word } : { $letters }
study_words = Étudier les mots
study_hear = Écouter
study_hear_word = Écouter { $word }
words_and_more = Et { $count } de plus.

homework_to_spell =
    { $count ->
        [one] Devoir : { $count } mot à épeler
       *[other] Devoir : { $count } mots à épeler
    }
homework_to_guess =
    { $count ->
        [one] Devoir : { $count } mot à deviner
       *[other] Devoir : { $count } mots à deviner
    }
homework_how_spelling = Épelle chaque mot depuis sa première lettre. C’est ta première tentative qui compte. À la fin, tu auras un résultat à rendre à ton professeur.
homework_how_guessing = Devine chaque mot, lettre par lettre. À la fin, tu auras un résultat à rendre à ton professeur.
homework_your_name = Ton nom
homework_name_note = Écris-le comme ton professeur l’écrit. Il n’apparaît que dans ton résultat.
homework_start = Commencer
homework_no_name = Tape d’abord le nom.
homework_long_name = Ce nom est trop long. Pas plus de { $most } lettres.
homework_not_you = Tu n’es pas { $name } ?
homework_replaces = Cet appareil garde le travail fait par { $name }. Recommencer le remplace, alors rends-le d’abord.
homework_go_back = Y retourner

homework_now_send = Maintenant, rends ton devoir : envoie le lien, montre le code QR, ou copie le code court dans ton cahier.
homework_result = Résultat
homework_result_note = Il contient le nom « { $name } » et ta première tentative pour chaque mot. Rien ne part tant que tu ne l’envoies pas.
homework_result_line = { $name } : { $right } sur { $count } pour « { $list } »
homework_show_teacher = Agrandir pour ton prof
homework_code = Code court
homework_code_note = Écris ton nom à côté.
homework_again = Recommencer
homework_wrong_name = Ce n’est pas le bon nom ?
homework_right_name = Le bon nom
homework_correct = Corriger
homework_renamed = Le lien et le code QR portent maintenant le nom « { $name } ».
