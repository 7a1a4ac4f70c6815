solver_title = L’ordi devine
knowledge_loading = L’ordi lit son dictionnaire…
knowledge_failed = Impossible de charger les mots de l’ordi.

solver_invitation =
    Pense à un mot anglais, et garde-le secret. { $misses ->
        [1] Je propose des lettres, et tu gagnes si je fais une erreur.
       *[other] Je propose des lettres, et tu gagnes si je fais { $misses } erreurs.
    }
solver_ask_length = Combien a-t-il de lettres ?
solver_length =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }

solver_question = Y a-t-il un { $letter } ?
solver_how_to_answer = Touche chaque case où il y a un { $letter }, puis « Fini ».
solver_nothing_marked = Touche d’abord les cases du { $letter }, ou réponds « Non ».
solver_no = Non
solver_done = Fini
solver_undo = Revenir
solver_new_word = Autre mot
solver_word_question = Ton mot est-il { $word } ?
solver_word_help = Sinon, cela me fait une erreur.
solver_yes = Oui
solver_leave_question = Commencer un autre mot ?
solver_leave_detail = Tes réponses sur ce mot seront perdues.
solver_leave = Oui, autre mot
solver_stay = Continuer à jouer

solver_places = Positions
solver_place = Lettre { $place }
solver_place_found = La lettre { $place } est { $letter }
solver_spoken_word = Le mot : { $pattern }.

solver_won =
    { $misses ->
        [0] Trouvé, sans une erreur !
        [one] Trouvé, avec { $misses } erreur !
       *[other] Trouvé, avec { $misses } erreurs !
    }
solver_lost = Tu as gagné ! Quel était ton mot ?
solver_your_word = Ton mot
solver_check = Vérifier
solver_wrong_length =
    { $typed ->
        [one] Cela fait { $typed } lettre, mais ton mot en avait { $expected }.
       *[other] Cela fait { $typed } lettres, mais ton mot en avait { $expected }.
    }
solver_not_a_word = Tape un seul mot, avec seulement les lettres de A à Z.
solver_no_slips = Toutes tes réponses étaient justes. Ta victoire est bien méritée !
solver_slips =
    { $count ->
        [one] Hum, { $count } réponse ne va pas avec ce mot.
       *[other] Hum, { $count } réponses ne vont pas avec ce mot.
    }

solver_slip_word = Tu as dit que le mot n’était pas { $word }.
solver_slip_denied =
    { $count ->
        [one] Tu as dit qu’il n’y avait pas de { $letter }, mais il y en a un en position { $places }.
       *[other] Tu as dit qu’il n’y avait pas de { $letter }, mais il y en a en positions { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Tu as mis { $letter } en position { $said }, mais le mot n’a pas de { $letter }.
       *[other] Tu as mis { $letter } en positions { $said }, mais le mot n’a pas de { $letter }.
    }
solver_slip_misplaced =
    Tu as mis { $letter } en { $said_count ->
        [one] position { $said }
       *[other] positions { $said }
    }, mais il est en { $count ->
        [one] position { $places }
       *[other] positions { $places }
    }.
