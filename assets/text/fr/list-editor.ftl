editor_title = Modifier la liste
editor_name = Nom
editor_words = Mots
editor_example =
    orbite - trajet autour d’un astre
    comète - de la glace et une queue
    Voie lactée
editor_help = Colle-les tels quels : numérotés, avec des virgules, ou depuis un tableur, Anki ou Quizlet. L’indice se met après un tiret, un deux-points ou une tabulation.
editor_unsaved = Voici ce que tu avais tapé. Ce n’est pas encore enregistré.
editor_discard = Le jeter
editor_discarded = Ce que tu avais tapé a été jeté.
editor_save = Enregistrer

editor_clash_changed = Pas encore enregistré : cette liste a été modifiée dans un autre onglet. Garder les deux versions, ou remplacer l’autre par celle-ci ?
editor_keep_both = Garder les deux
editor_replace = La remplacer
editor_copy_name = { $name } (copie)
editor_clash_deleted = Pas encore enregistré : cette liste a été supprimée dans un autre onglet.
editor_save_again = La remettre
editor_save_question = Enregistrer ces changements ?
editor_loses_word = Le mot que tu cherches n’est plus dans la liste, cette partie va donc s’arrêter.
editor_save_yes = Oui, enregistrer

editor_no_words = Pas encore de mots.
editor_totals =
    { $words ->
        [one] { $words } mot à enregistrer.
       *[other] { $words } mots à enregistrer.
    }
editor_totals_left_out =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } à enregistrer, { $rows ->
        [one] { $rows } rangée écartée
       *[other] { $rows } rangées écartées
    }.
editor_to_check =
    { $rows ->
        [one] { $rows } rangée à vérifier.
       *[other] { $rows } rangées à vérifier.
    }
editor_title_line = La ligne { $line } est le titre.
editor_header_line = La ligne { $line } est l’en-tête.
editor_empty = Il n’y a pas encore de mots à enregistrer.
editor_too_many = Il y a trop de mots : une liste en contient { $most } au plus. Coupe-la en plusieurs.
editor_too_large = C’est trop gros : une liste fait au plus { $megabytes } Mo. Coupe-la en plusieurs.
editor_name_too_long = Le nom est trop long : { $most } caractères au plus.
editor_bad_json = Cela commence comme du JSON, mais il y a un commentaire, ou bien un crochet, un guillemet ou une virgule manque ou est mal placé. Corrige-le, ou choisis un autre séparateur.
editor_unplayable = Un mot ne peut pas être joué avec cet alphabet.

editor_choose_file = Choisir un fichier
editor_drop_file = ou déposes-en un ici : texte, CSV ou tableur
editor_opening = Ouverture de « { $file } »…
editor_reader_failed = Impossible de charger la partie du jeu qui ouvre les fichiers.
editor_sheet = Feuille
editor_opened = « { $file } » est ouvert.
editor_put_back = Remettre le texte d’avant
editor_file_unreadable = Impossible d’ouvrir ce fichier. Ouvre-le toi-même, copie les mots et colle-les ici.
editor_file_workbook = Ce type de classeur ne s’ouvre pas ici. Copie ses cellules et colle-les, ou enregistre-le en .xlsx, .ods ou CSV.
editor_file_inflated = Ce classeur est trop gros : décompressé, il dépasse { $megabytes } Mo. Copie les cellules qu’il te faut et colle-les ici.
editor_file_damaged = Ce classeur est abîmé. S’il s’ouvre ailleurs, copie ses cellules et colle-les ici, ou enregistre-le en CSV.
editor_file_password = Ce fichier est protégé par un mot de passe. Ouvre-le toi-même, copie les mots et colle-les ici.
editor_file_document = C’est un document. Ouvre-le, copie les mots et colle-les ici, ou enregistre-le en texte simple ou en CSV.
editor_file_picture = C’est une image, et le jeu ne sait pas y lire les mots. Tape-les ou colle-les ici.
editor_file_too_large = Ce fichier est trop gros : une liste fait au plus { $megabytes } Mo. Coupe-le en plusieurs.
editor_file_not_text = Ce fichier n’est pas du texte. Colle les mots ici, ou choisis un fichier en texte simple ou en CSV.
editor_encoding = Encodage
editor_encoding_help = Le fichier ne dit pas comment il note les accents. S’ils s’affichent mal, essaie un autre encodage.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16, gros-boutiste
        [windows-1252] Occidental (Windows-1252)
        [macintosh] Occidental (Mac)
        [windows-1250] Europe centrale (Windows-1250)
        [iso-8859-2] Europe centrale (ISO-8859-2)
        [windows-1257] Balte (Windows-1257)
        [iso-8859-13] Balte (ISO-8859-13)
        [iso-8859-4] Balte (ISO-8859-4)
        [windows-1254] Turc (Windows-1254)
        [windows-1258] Vietnamien (Windows-1258)
        [windows-1253] Grec (Windows-1253)
        [iso-8859-7] Grec (ISO-8859-7)
        [windows-1251] Cyrillique (Windows-1251)
        [koi8-u] Cyrillique (KOI8)
        [ibm866] Cyrillique (DOS)
        [iso-8859-5] Cyrillique (ISO-8859-5)
        [windows-1255] Hébreu (Windows-1255)
        [windows-1256] Arabe (Windows-1256)
        [iso-8859-6] Arabe (ISO-8859-6)
        [windows-874] Thaï (Windows-874)
        [gbk] Chinois simplifié (GBK)
        [big5] Chinois traditionnel (Big5)
        [shift_jis] Japonais (Shift JIS)
        [euc-jp] Japonais (EUC-JP)
        [euc-kr] Coréen (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Séparateur
editor_split_name =
    { $split ->
        [whole] Aucun : un mot ou une expression par ligne
        [lines] Tiret ou deux-points
        [tabs] Tabulation
        [commas] Virgule
        [semicolons] Point-virgule
        [bars] Barre |
        [aligned] Plusieurs espaces
        [next-line] Indice à la ligne suivante
        [words] Virgules entre les mots, sans indices
        [spaces] Espaces entre les mots, sans indices
        [json] JSON
        [own] Autre chose…
       *[other] { $split }
    }
editor_between_cells = Entre les colonnes
editor_between_rows = Entre les rangées
editor_new_line = Retour à la ligne
editor_word_column = Colonne des mots
editor_clue_column = Colonne des indices
editor_no_column = Pas d’indices
editor_column = { $number } : { $text }
editor_unsuited = L’écriture de ces mots ne se joue pas lettre par lettre. Ils peuvent servir d’indices, avec une autre colonne pour les mots à deviner.
editor_unsuited_alone = L’écriture de ces mots ne se joue pas lettre par lettre. Ils peuvent servir d’indices : mets devant chacun un mot à deviner et un tiret.
editor_use_as_clues = En faire la colonne des indices
editor_cut_short = { $start }…

editor_preview = Aperçu
editor_preview_empty = Tes mots s’afficheront ici dans un tableau, tels qu’ils seront enregistrés.
editor_only_odd = Voir seulement les rangées avec une remarque
editor_odd_rows = { $count } sur { $total }
editor_skip_table = Passer le tableau
editor_ticks_help = Les rangées cochées sont enregistrées.
editor_use = Pris
editor_word = Mot
editor_clue = Indice
editor_unused = Inutilisé
editor_use_row = Prendre la rangée { $row }
editor_join_row = Suite de la rangée du dessus

editor_remark =
    { $line ->
        [0] Avant les éléments : { $remark }
       *[other] { $unit ->
            [item] Élément { $line } : { $remark }
           *[line] Ligne { $line } : { $remark }
        }
    }
editor_row_title = sert de titre.
editor_row_header = sert d’en-tête.
editor_row_joined = rejoint la rangée du dessus.
editor_row_heading = ressemble à un sous-titre.
editor_row_note = ressemble à une note.
editor_row_unticked = tu as décoché cette rangée.
editor_row_repeat =
    { $unit ->
        [item] répète l’élément { $line }.
       *[line] répète la ligne { $line }.
    }
editor_row_no_word = n’a pas de mot.
editor_row_digits = a des chiffres, permis seulement dans un titre ou une expression.
editor_row_no_letters = n’a pas de lettres.
editor_row_unreadable = a un caractère illisible.
editor_row_foreign = contient « { $character } », qui n’est pas dans cet alphabet ({ $language }).
editor_row_too_short = mot trop court. Il faut { $fewest } lettres.
editor_row_too_long = mot trop long. Pas plus de { $most } lettres.
editor_row_clue_too_long = indice trop long. Pas plus de { $most } caractères.
editor_row_unplayable = impossible à jouer.
editor_doubt =
    { $doubt ->
        [header] à décocher si c’est un en-tête.
        [heading] ne ressemble pas au reste. À décocher si c’est un sous-titre ou une note.
        [no-clue] n’a pas d’indice, contrairement au reste. Est-ce un mot ?
        [other-layout] ne se présente pas comme le reste. À vérifier.
        [uncut] compte comme une seule expression. Est-ce un mot et un indice ?
        [extra-cells] a plus de colonnes que le reste. Son indice est-il entier ?
        [several-lines] les lignes d’une cellule ont été réunies.
        [garbled] semble illisible. Vérifie ses accents et ses signes.
       *[other] à vérifier.
    }

editor_setup = Façon de jouer
editor_order = Ordre
editor_show_clues = Montrer les indices dès le début
editor_allow_hints = Permettre les aides
editor_hearing = Proposer « Écouter le mot »
editor_hearing_note = Une voix dit la réponse, comme dans une dictée.
editor_hearing_teams = Le proposer aussi en équipes
