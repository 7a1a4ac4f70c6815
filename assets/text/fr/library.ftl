library_title = Listes toutes prêtes
library_help = Joue une liste, gardes-en une copie à modifier ou à imprimer, ou donne-la en devoir.
library_dolch = Mots anglais fréquents de Dolch
library_england = Orthographe au programme en Angleterre
library_themes = Premiers mots, par thème
library_credit = Les phrases et les traductions sont écrites par un modèle d’IA : relis une liste avant de la donner.
library_sources = Sources et licences
library_unknown = Cette liste toute prête n’existe pas.

library_part =
    { $list ->
        [dolch-pre-primer] Maternelle 1
        [dolch-primer] Maternelle 2
        [dolch-first] 1re année
        [dolch-second] 2e année
        [dolch-third] 3e année
        [dolch-nouns] Noms
        [england-3-4] 3e et 4e années
        [england-5-6] 5e et 6e années
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, maternelle 1
        [dolch-primer] Dolch, maternelle 2
        [dolch-first] Dolch, 1re année
        [dolch-second] Dolch, 2e année
        [dolch-third] Dolch, 3e année
        [dolch-nouns] Dolch, noms
        [england-3-4] Anglais, 3e et 4e années
        [england-5-6] Anglais, 5e et 6e années
       *[other] { $list }
    }
library_theme_name = { $language } : { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Mots
library_all = Les { $count } mots
library_set = Mots { $first } à { $last }
library_play = Jouer
library_copy = Garder une copie
library_homework = Donner en devoir
library_too_many = Un devoir a au plus { $most } mots. Choisis un groupe de dix dans « Mots ».
