lists_title = Wortlisten
lists_welcome = Bring deine eigenen Wörter mit
lists_help = Füge eine Liste aus einem Dokument oder einer Tabelle ein. Spiele sie hier, mach daraus eine Hausaufgabe, drucke sie oder zeige sie am Beamer.
lists_new = Neue Liste
lists_empty = Hier landen die Listen, die du speicherst. Sie bleiben auf diesem Gerät.
lists_size =
    { $count ->
        [one] { $count } Wort · { $language }
       *[other] { $count } Wörter · { $language }
    }
lists_play = Spielen { $name }
lists_continue = Weiter { $name }
lists_deleted = „{ $name }“ ist gelöscht.
lists_undo = Rückgängig
lists_undeleted = „{ $name }“ ist wieder da.
lists_challenge_under_way = Ein Rätsel, das du bekommen hast, ist noch offen.
lists_link_under_way = Du bist mitten in „{ $name }“, aus einem Link.
lists_homework_done = Dein Ergebnis für „{ $name }“ ist fertig zum Abgeben.
lists_continue_link = Weiter
lists_search = Namen und Wörter durchsuchen
lists_search_short = Suchen
lists_found =
    { $count ->
        [0] Das steht in keiner Liste.
        [one] Das steht in einer Liste.
       *[other] Das steht in { $count } Listen.
    }

combine_open = Verbinden
combine_help = Hake zwei oder mehr Listen an. Sie bleiben, wie sie sind. Die neue ist eingestellt wie die erste, die du anhakst.
combine_action = Zu einer verbinden
combine_too_few = Hake mindestens zwei Listen an.
combine_joiner = { " + " }
combine_other_language = „{ $name }“ ist auf { $language }, „{ $first }“ aber nicht. Eine Liste hat nur ein Alphabet.
combine_too_large = Zusammen sind sie zu groß: Eine Liste fasst { $most } Wörter oder 1 MB.

list_projector = Beamer
list_print = Drucken
list_results =
    { $count ->
        [0] Ergebnisse
       *[other] Ergebnisse ({ $count })
    }
list_handouts = Verteilen
list_send = Senden
list_homework = Hausaufgabe
list_embed = Einbetten
list_all_words = Alle { $count } zeigen
list_duplicate = Kopieren
list_delete_question = Diese Liste und ihre Ergebnisse löschen?
list_delete_results =
    { $count ->
        [one] Ihr Hausaufgaben-Ergebnis wird mitgelöscht. „Rückgängig“ holt nur die Wörter zurück.
       *[other] Ihre { $count } Hausaufgaben-Ergebnisse werden mitgelöscht. „Rückgängig“ holt nur die Wörter zurück.
    }
list_delete_yes = Ja, beides löschen

list_word_count =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list_misses_allowed = { $count } Fehler
list_shuffled = Gemischt
list_in_order = Der Reihe nach
list_clues_shown = Mit Hinweisen
list_accents_count = Umlaute und Akzente zählen
list_accents_free = Umlaute und Akzente egal
list_no_hints = Keine Tipps
list_always_heard = Wörter zum Anhören
list_never_heard = Ohne Vorsprechen
list_progress = Du bist bei Wort { $number } von { $total }.
list_start_over = Von vorn
list_edit = Ändern
list_export = CSV-Export
list_delete = Löschen

sharing_link = Link
sharing_copy = Link kopieren
sharing_copy_by_hand = Kopiere den markierten Text.
sharing_not_secret = Die Wörter stecken im Link, darum sieht sie kein Server. Man kann sie nicht einfach ablesen, aber geheim sind sie nicht: Wer den Link hat, kann sie herausfinden.
sharing_language = Sprache der Knöpfe
sharing_language_own = Die jeweils eigene
sharing_code = QR-Code
sharing_enlarge = Groß für alle zeigen
sharing_too_long_for_code = Diese Liste ist zu lang für einen QR-Code, den alle im Raum scannen könnten. Schicke den Link oder die Datei.
sharing_too_long_for_link = Diese Liste ist zu lang für einen Link oder QR-Code. Schicke die Datei: Sie lässt sich unter „Wortlisten“, „Neue Liste“ öffnen.
sharing_download = Datei herunterladen

embed_code = Code zum Einbetten
embed_copy = Code kopieren
embed_try = Testen
embed_note = Füge das dort ein, wo die Webseite deiner Schule HTML annimmt. Das Spiel bleibt bei dieser Liste und braucht weder Cookies noch Speicher. Füge nach einer Änderung den neuen Code ein.
embed_too_long = Diese Liste ist zu lang zum Einbetten, denn ihre Wörter stecken in der Adresse. Mach eine kürzere.

projector_title = Beamer
projector_teams = Teams
team_count =
    { $count ->
        [0] Keine Teams
        [one] { $count } Team
       *[other] { $count } Teams
    }
team_rules = Die Teams raten reihum. Jeder gefundene Buchstabe gibt einen Punkt. Wer das Wort löst, bekommt noch { $points } dazu.
team_name_label = Name von Team { $number }
team_colour_label = Farbe von Team { $number }
team_colour =
    { $colour ->
        [red] Rot
        [blue] Blau
        [green] Grün
        [yellow] Gelb
        [purple] Lila
        [orange] Orange
       *[other] { $colour }
    }
team_twice = Zwei Teams heißen { $name }. Gib jedem einen eigenen Namen.
projector_start = Spiel starten
projector_continue = Laufendes Spiel fortsetzen

challenge_a_friend = Rätsel verschicken
challenge_help = Verstecke ein Wort in einem Link. Wer kann es erraten?
challenge_make = Link erstellen
challenge_ready = Wer diesen Link öffnet, muss { $word } erraten.
challenge_another = Anderes Wort eingeben
