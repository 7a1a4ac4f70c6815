collected_of = { $category } : { $won } sur { $total }
collected =
    { $won ->
        [one] { $category } : { $won } mot
       *[other] { $category } : { $won } mots
    }

badge_name =
    { $badge ->
        [first-win] Sain et sauf
        [no-miss] Dans le mille
        [last-chance] À un cheveu
        [hard-word] Dur à cuire
        [evil-host] Fin renard
        [streak] Sur ta lancée
        [long-streak] Du tonnerre
        [daily-word] Au chant du coq
        [daily-week] Sept merveilles
        [daily-month] Décrocher la lune
        [some-words] Petit écureuil
        [many-words] Rat de bibliothèque
        [two-languages] Coup double
        [every-category] Un peu de tout
        [full-collection] Carton plein
        [some-points] Argent de poche
        [more-points] Coffre au trésor
        [most-points] Joyaux du roi
        [journey-half] En bon chemin
        [journey-end] Toit du monde
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Gagne une partie.
        [no-miss] Gagne sans une seule erreur.
        [last-chance] Gagne à une erreur de la défaite.
        [hard-word] Trouve un mot du niveau Difficile.
        [evil-host] Bats le Filou.
        [streak] Gagne { $goal } parties de suite.
        [long-streak] Gagne { $goal } parties de suite.
        [daily-word] Trouve un mot du jour.
        [daily-week] Trouve le mot du jour à sa date, { $goal } jours de suite.
        [daily-month] Trouve { $goal } mots du jour. Les jours passés comptent aussi.
        [some-words] Collectionne { $goal } mots.
        [many-words] Collectionne { $goal } mots.
        [two-languages] Trouve des mots dans { $goal } langues.
        [every-category] Trouve un mot dans chaque catégorie d’une langue.
        [full-collection] Complète toute une collection.
        [some-points] Marque { $goal } points en tout.
        [more-points] Marque { $goal } points en tout.
        [most-points] Marque { $goal } points en tout.
        [journey-half] Trouve { $goal } mots dans une même Aventure.
        [journey-end] Va au bout de l’Aventure.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Belles victoires
        [streaks] Garder le rythme
        [words] Chasse aux mots
        [milestones] Toujours plus loin
       *[other] { $group }
    }

badges_title = Badges
badges_empty = Une victoire, et ton premier badge est à toi.
badges_earned =
    { $earned ->
        [one] Tu as { $earned } badge sur { $all }.
       *[other] Tu as { $earned } badges sur { $all }.
    }
badge_earned = Obtenu
badge_not_earned = Pas encore obtenu

collections_title = Collections
collections_language = Langue des mots
collections_empty = Trouve un mot et il est à toi, avec son sens.
collections_total =
    { $won ->
        [one] { $language } : tu as { $won } mot.
       *[other] { $language } : tu as { $won } mots.
    }
collection_empty =
    { $total ->
        [one] { $total } mot se cache ici. Trouve-le pour le garder.
       *[other] { $total } mots se cachent ici. Chaque mot trouvé est à toi.
    }
collection_left =
    { $left ->
        [0] Tu les as tous trouvés !
        [one] { $left } mot à trouver
       *[other] { $left } mots à trouver
    }
collection_play = Jouer cette catégorie
collection_meanings_failed = Impossible de charger le sens des mots.
collection_unknown = Cette collection n’existe pas dans cette langue ({ $language }).
collection_see_all = Toutes les collections

progress_tabs = Tes progrès
progress_count = { $done } sur { $goal }
