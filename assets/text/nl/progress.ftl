collected_of = { $category }: { $won } van { $total }
collected =
    { $won ->
        [one] { $category }: { $won } woord
       *[other] { $category }: { $won } woorden
    }

badge_name =
    { $badge ->
        [first-win] Eerste vangst
        [no-miss] In de roos
        [last-chance] Op het nippertje
        [hard-word] Harde noot
        [evil-host] Sluwe vos
        [streak] Lekker op dreef
        [long-streak] In vuur en vlam
        [daily-word] Vroege vogel
        [daily-week] Zevenklapper
        [daily-month] Volle maan
        [some-words] Hamsteraar
        [many-words] Boekenwurm
        [two-languages] Talenknobbel
        [every-category] Van alles wat
        [full-collection] Volle bak
        [some-points] Zakgeld
        [more-points] Schatkist
        [most-points] Kroonjuwelen
        [journey-half] Blije kampeerder
        [journey-end] Op de top
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Win een spel.
        [no-miss] Win zonder één fout.
        [last-chance] Win terwijl je geen fout meer mag maken.
        [hard-word] Win een woord van het niveau Moeilijk.
        [evil-host] Versla de gemene spelleider.
        [streak] Win { $goal } spellen op rij.
        [long-streak] Win { $goal } spellen op rij.
        [daily-word] Win een dagwoord.
        [daily-week] Win het dagwoord op de dag zelf, { $goal } dagen op rij.
        [daily-month] Win { $goal } dagwoorden. Eerdere dagen tellen ook.
        [some-words] Verzamel { $goal } woorden.
        [many-words] Verzamel { $goal } woorden.
        [two-languages] Win woorden in { $goal } talen.
        [every-category] Win een woord in elke categorie van één taal.
        [full-collection] Maak een verzameling compleet.
        [some-points] Haal in totaal { $goal } punten.
        [more-points] Haal in totaal { $goal } punten.
        [most-points] Haal in totaal { $goal } punten.
        [journey-half] Raad { $goal } woorden in één Reis.
        [journey-end] Haal het eind van de Reis.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Mooie overwinningen
        [streaks] Volhouden
        [words] Op woordenjacht
        [milestones] Ver komen
       *[other] { $group }
    }

badges_title = Trofeeën
badges_empty = Win één keer en je hebt je eerste trofee.
badges_earned = Je hebt { $earned } van de { $all } trofeeën.
badge_earned = Verdiend
badge_not_earned = Nog niet verdiend

collections_title = Verzamelingen
collections_language = Taal van de woorden
collections_empty = Win een woord en je mag het houden, met de betekenis erbij.
collections_total =
    { $won ->
        [one] Je hebt { $won } woord in het { $language }.
       *[other] Je hebt { $won } woorden in het { $language }.
    }
collection_empty =
    { $total ->
        [one] Hier zit { $total } woord verstopt. Win het en je mag het houden.
       *[other] Hier zitten { $total } woorden verstopt. Elk woord dat je wint, mag je houden.
    }
collection_left =
    { $left ->
        [0] Je hebt ze allemaal gevonden!
        [one] Nog { $left } woord te vinden
       *[other] Nog { $left } woorden te vinden
    }
collection_play = Speel deze categorie
collection_meanings_failed = De betekenissen konden niet worden geladen.
collection_unknown = Die verzameling bestaat niet in het { $language }.
collection_see_all = Bekijk alle verzamelingen

progress_tabs = Je voortgang
progress_count = { $done } van { $goal }
