learn_title = Leren
learn_course = Ik leer
learn_clues = Omschrijving
learn_missed_course = { $language }, gemiste woorden
learn_loading = Woorden laden…
learn_failed = De woorden konden niet worden geladen.

learn_today = Vandaag: { $words }
learn_to_review =
    { $count ->
        [one] { $count } woord om te herhalen
       *[other] { $count } woorden om te herhalen
    }
learn_new_words =
    { $count ->
        [one] { $count } nieuw woord
       *[other] { $count } nieuwe woorden
    }
learn_to_repeat =
    { $count ->
        [one] { $count } herkansing
       *[other] { $count } herkansingen
    }
learn_reviewed =
    { $count ->
        [one] { $count } herhaling
       *[other] { $count } herhalingen
    }
learn_minutes =
    { $count ->
        [one] Ongeveer een minuut.
       *[other] Ongeveer { $count } minuten.
    }
learn_waiting =
    { $count ->
        [one] Nog { $count } woord kan wachten tot een andere dag.
       *[other] Nog { $count } woorden kunnen wachten tot de komende dagen.
    }
learn_start = Begin met leren
learn_done = Klaar voor vandaag!
learn_done_detail = Je hebt { $words } gedaan.
learn_nothing_due = Vandaag hoeft er niets
learn_tomorrow =
    { $count ->
        [0] Morgen komt er geen woord terug.
        [one] Morgen komt er { $count } woord terug.
       *[other] Morgen komen er { $count } woorden terug.
    }
learn_more = Leer er nog een paar
learn_review_more = Herhaal er nog een paar
learn_also_due = Ook aan de beurt:
learn_other_course = { $name }: { $count }
learn_see_progress = Bekijk je voortgang

learn_progress = Je voortgang
learn_new = Nieuw
learn_learning = Bezig
learn_known = Geleerd
learn_week = Herhalingen in de komende week
learn_week_today = Vandaag
learn_words = Jouw woorden ({ $count })
learn_more_words = Toon meer
learn_word_state =
    { $days ->
        [0] { $stage }, nu aan de beurt
        [1] { $stage }, morgen weer
       *[other] { $stage }, over { $days } dagen weer
    }
learn_remove = Verwijder
learn_remove_word = Verwijder { $word }
learn_remove_question = ‘{ $word }’ verwijderen?
learn_remove_detail = Het komt dan niet meer terug om te herhalen.
learn_remove_yes = Ja, verwijderen

learn_how = Zo werkt het
learn_how_new = Je ziet elk nieuw woord eerst. Daarna speel je het met de betekenis erbij.
learn_how_back = De volgende dag komt het terug. Elke keer dat je het nog weet, blijft het langer weg. Na fouten en hints komt het eerder terug.
learn_how_known = Ken je een woord eenmaal, dan spel je het vanaf de eerste letter, met accenten en al.
learn_how_missed = Mis je een woord in een spel? Tik op ‘Leer dit woord’ om het hier toe te voegen.

learn_new_word = Nieuw woord
learn_look_again = Eerst kijken
learn_games_left =
    { $count ->
        [0] Laatste woord
       *[other] Nog { $count }
    }
learn_opening = Het betekent ‘{ $meaning }’.
learn_give_up_detail = Je krijgt het woord te zien, en het komt snel terug.
learn_back_today = Het komt vandaag nog één keer terug.
learn_back_in =
    { $days ->
        [0] Het is vandaag weer aan de beurt.
        [1] Het komt morgen terug.
       *[other] Het komt over { $days } dagen terug.
    }

learn_add =
    { $count ->
        [one] Leer dit woord
       *[other] Leer deze woorden
    }
learn_add_done = In Leren
learn_added =
    { $count ->
        [one] Dit woord staat bij Leren, in het menu.
       *[other] Deze woorden staan bij Leren, in het menu.
    }
