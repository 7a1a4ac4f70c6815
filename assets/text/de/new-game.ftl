choice_rules = Regeln
choice_misses = Erlaubte Fehler
choice_scene = Bild

new_game_preset = { $misses } Fehler
new_game_preset_repeats = { $misses } Fehler, auch doppelte zählen
new_game_preset_levels = { $misses } Fehler, leicht oder schwer
new_game_preset_spelling = Hören oder ansehen, dann schreiben
new_game_preset_evil = Der Trickser weicht dir aus

new_game_language = Sprache
new_game_words = Wörter
new_game_all_words = Alle Wörter
new_game_own_words = Meine Wörter
new_game_classic_words = Klassische Liste
new_game_vocabulary = Wortschatz
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Wörter, die ein Kind schreiben kann.
        [lovers] Besondere und seltene Wörter.
       *[everyone] Einfache und seltene Wörter, bunt gemischt.
    }
new_game_level = Stufe
level_meaning = Die Stufe sagt, wie schwer die Buchstaben zu erraten sind, nicht wie schwer das Wort ist. Kurze Wörter wie „Kuh“ sind oft am schwersten.
new_game_any_level = Egal
new_game_short = Nur kurze Wörter
new_game_short_note = Bis zu { $most } Buchstaben

new_game_classic_words_english = Die klassische Liste ist auf Englisch. Wähle für { $language } „Alle Wörter“.
new_game_own_words_english = Deine eigenen Wörter sind auf Englisch. Wähle für { $language } „Alle Wörter“.
new_game_no_own_words = Du hast keine eigenen Wörter, also bekommst du eins von uns.
new_game_no_short_own_words = Keines deiner Wörter ist kurz, also bekommst du eins von uns.

new_game_usual_scene = Wie üblich
new_game_surprise = Zufall
new_game_surprise_note = Bei jedem neuen Spiel ein anderes Bild.
new_game_gentle_scene = Ballons, Schneemann, Rakete und Sandburg sind die sanften Bilder: Da passiert niemandem etwas.
new_game_abandons = Dein laufendes Spiel zählt als verloren.
new_game_start = Gib mir ein neues Wort!
