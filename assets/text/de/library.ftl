library_title = Fertige Listen
library_help = Spiele eine Liste, behalte eine Kopie zum Ändern oder Drucken oder mach daraus eine Hausaufgabe.
library_dolch = Englische Merkwörter nach Dolch
library_england = Lernwörter aus Englands Lehrplan
library_themes = Erste Wörter nach Themen
library_credit = Die Sätze und Übersetzungen stammen von einer KI. Lies eine Liste also durch, bevor du sie verteilst.
library_sources = Quellen und Lizenzen
library_unknown = Diese fertige Liste gibt es nicht.

library_part =
    { $list ->
        [dolch-pre-primer] Vorschule
        [dolch-primer] Fibel
        [dolch-first] 1. Klasse
        [dolch-second] 2. Klasse
        [dolch-third] 3. Klasse
        [dolch-nouns] Nomen
        [england-3-4] Schuljahr 3 und 4
        [england-5-6] Schuljahr 5 und 6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, Vorschule
        [dolch-primer] Dolch, Fibel
        [dolch-first] Dolch, 1. Klasse
        [dolch-second] Dolch, 2. Klasse
        [dolch-third] Dolch, 3. Klasse
        [dolch-nouns] Dolch, Nomen
        [england-3-4] England, Schuljahr 3 und 4
        [england-5-6] England, Schuljahr 5 und 6
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Wörter
library_all = Alle { $count } Wörter
library_set = Wörter { $first } bis { $last }
library_play = Spielen
library_copy = Kopie behalten
library_homework = Als Hausaufgabe
library_too_many = Eine Hausaufgabe hat höchstens { $most } Wörter. Wähle unter „Wörter“ eine Zehnergruppe.
