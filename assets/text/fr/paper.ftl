paper_title = Imprimer
paper_sheet = Fiche
paper_name =
    { $sheet ->
        [copy] Lis, cache, écris, vérifie
        [gaps] Mots à trous
        [search] Mots mêlés
       *[slips] Coupons de devoir
    }
paper_with_key = Avec le corrigé
paper_shuffle = En faire une autre
paper_print = Imprimer ou créer un PDF
paper_fits = Format A4 ou Lettre, en noir et blanc.
paper_preview = Aperçu
paper_first_words = Seuls les { $most } premiers mots sont imprimés.
paper_left_out = Une grille de mots mêlés accepte les mots de { $most } lettres au plus. Elle laisse de côté : { $words }.
paper_no_slips = Ce devoir est trop long pour un code QR. Raccourcis ses indices, ou envoie son lien.

paper_pupil = Nom
paper_date = Date
paper_key = Corrigé
paper_part = { $number } sur { $count }
paper_copy_help = Lis le mot à voix haute. Cache-le. Écris-le. Vérifie-le, et coche-le s’il est juste. Fais-le trois fois.
paper_copy_look = Lis
paper_copy_try = Essai { $number }
paper_gaps_help = Écris dans les cases les lettres qui manquent.
paper_gap = vide
paper_search_help = Trouve chaque mot une fois. Les mots sont écrits en ligne, en colonne ou en diagonale.
paper_search_backwards = Trouve chaque mot une fois. Les mots sont écrits en ligne, en colonne ou en diagonale, et parfois à l’envers.
paper_search_grid = Lettres
paper_slip_scan = Scanne ce code pour faire ton devoir.
paper_slip_code = Code court
