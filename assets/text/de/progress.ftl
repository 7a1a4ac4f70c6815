collected_of = { $category }: { $won } von { $total }
collected =
    { $won ->
        [one] { $category }: { $won } Wort
       *[other] { $category }: { $won } Wörter
    }

badge_name =
    { $badge ->
        [first-win] Gerettet
        [no-miss] Volltreffer
        [last-chance] Um ein Haar
        [hard-word] Harte Nuss
        [evil-host] Ausgetrickst
        [streak] Gut in Fahrt
        [long-streak] Nicht zu bremsen
        [daily-word] Früher Vogel
        [daily-week] Sieben Wunder
        [daily-month] Einmal zum Mond
        [some-words] Hamsterbacke
        [many-words] Bücherwurm
        [two-languages] Sprachtalent
        [every-category] Bunte Tüte
        [full-collection] Volles Haus
        [some-points] Taschengeld
        [more-points] Schatztruhe
        [most-points] Kronjuwelen
        [journey-half] Wandervogel
        [journey-end] Auf dem Gipfel
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Gewinne ein Spiel.
        [no-miss] Gewinne ohne einen einzigen Fehler.
        [last-chance] Gewinne, wenn der nächste Fehler das Aus wäre.
        [hard-word] Errate ein Wort der Stufe „Schwer“.
        [evil-host] Besiege den fiesen Trickser.
        [streak] Gewinne { $goal } Spiele in Folge.
        [long-streak] Gewinne { $goal } Spiele in Folge.
        [daily-word] Errate ein Tageswort.
        [daily-week] Errate das Tageswort an seinem Tag, { $goal } Tage in Folge.
        [daily-month] Errate { $goal } Tageswörter. Frühere Tage zählen auch.
        [some-words] Sammle { $goal } Wörter.
        [many-words] Sammle { $goal } Wörter.
        [two-languages] Errate Wörter in { $goal } Sprachen.
        [every-category] Errate in einer Sprache ein Wort aus jedem Thema.
        [full-collection] Fülle eine ganze Sammlung.
        [some-points] Hol insgesamt { $goal } Punkte.
        [more-points] Hol insgesamt { $goal } Punkte.
        [most-points] Hol insgesamt { $goal } Punkte.
        [journey-half] Löse { $goal } Wörter auf einer Reise.
        [journey-end] Schaffe die ganze Reise.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Besondere Siege
        [streaks] Am Ball bleiben
        [words] Wörterjagd
        [milestones] Weit gekommen
       *[other] { $group }
    }

badges_title = Orden
badges_empty = Nur ein Sieg bis zu deinem ersten Orden.
badges_earned = Du hast { $earned } von { $all } Orden.
badge_earned = Verdient
badge_not_earned = Noch nicht verdient

collections_title = Sammlungen
collections_language = Sprache der Wörter
collections_empty = Errate ein Wort, dann gehört es dir, samt Bedeutung.
collections_total =
    { $won ->
        [one] Du hast { $won } Wort auf { $language }.
       *[other] Du hast { $won } Wörter auf { $language }.
    }
collection_empty =
    { $total ->
        [one] Hier versteckt sich ein Wort. Errate es, dann gehört es dir.
       *[other] Hier verstecken sich { $total } Wörter. Jedes, das du errätst, gehört dir.
    }
collection_left =
    { $left ->
        [0] Du hast alle gefunden!
        [one] { $left } Wort fehlt noch
       *[other] { $left } Wörter fehlen noch
    }
collection_play = Dieses Thema spielen
collection_meanings_failed = Die Bedeutungen ließen sich nicht laden.
collection_unknown = Diese Sammlung gibt es auf { $language } nicht.
collection_see_all = Alle Sammlungen

progress_tabs = Dein Fortschritt
progress_count = { $done } von { $goal }
