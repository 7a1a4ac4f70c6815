rules_title = Regeln

rules_how = So wird gespielt
rules_aim = Finde das versteckte Wort, Buchstabe für Buchstabe. Ein richtiger Buchstabe erscheint überall, wo er im Wort steht.
rules_misses = Ein falscher Buchstabe ist ein Fehler. Du darfst jederzeit das ganze Wort raten. Ein falsches Wort ist auch ein Fehler.
rules_quitting = Bei „Ende“ bleibt dein Spiel gespeichert. Gibst du auf oder startest nach einem Versuch oder Tipp ein neues Spiel, kommt erst eine Nachfrage. Dann zählt es als verloren.

rules_words = Stufen und Wortschatz
rules_vocabulary = Der Wortschatz sagt, wie bekannt die Wörter sind. Wähle unter „Neues Spiel“ den Wortschatz „Erstleser“ für Wörter, die ein Kind schreiben kann, oder „Wortprofis“ für seltenere.

rules_hints = Tipps
rules_hint_clue = Hat das Wort einen Hinweis, der noch versteckt ist, zeigt ihn der erste Tipp. Das zählt nicht als Fehler. Der fiese Trickser verrät stattdessen das Thema.
rules_hint_letter = Jeder andere Tipp zeigt einen Buchstaben und zählt als Fehler. Für den letzten Buchstaben oder den letzten Fehler gibt es keinen Tipp.
rules_hint_no_clue = Deine eigenen Wörter haben keinen Hinweis, und bei Wörtern aus Listen oder von Freunden kann er fehlen. Dann zählt schon der erste Tipp als Fehler. Eine Liste kann Tipps auch ausschalten.
rules_hint_points = Gibt es für einen Sieg Punkte, kostet jeder Tipp { $per_hint } davon, auch der erste.

rules_spelling_order = Schreib das Wort vom ersten bis zum letzten Buchstaben. Ein richtiger Buchstabe füllt nur die nächste Lücke. Umlaute und Akzente zählen.
rules_spelling_prompt = Das Wort wird vorgesprochen, wenn dieses Gerät eine Stimme hat. Sonst bekommst du den Hinweis oder darfst es ansehen, bevor es abgedeckt wird.
rules_spelling_right = Ein Wort gilt nur ohne Fehler und Tipp als richtig geschrieben. In einer Liste kommen die anderen noch einmal dran. Das Diktat zählt nicht für deine Statistik.
rules_spelling_keys = Jeder Buchstabe bleibt wählbar, und ein falscher zählt jedes Mal als Fehler.
rules_limit = Beim { $misses }. Fehler verlierst du.
rules_chosen_limit = Beim { $misses }. Fehler verlierst du, wenn du keine andere Zahl wählst.
rules_blank = Ein versteckter Buchstabe sieht so aus: „{ $blank }“.
rules_repeats_cost = Ein falscher Buchstabe oder ein falsches Wort zählt jedes Mal als Fehler. Einen richtigen Buchstaben noch mal zu raten, kostet nichts.
rules_repeats_free = Dasselbe noch mal zu raten, kostet nichts.
rules_words_evil = Der Trickser legt sich auf kein Wort fest. Solange er kann, weicht er auf andere Wörter aus unserem Vorrat aus. Aber er lügt nie.
rules_words_classic = Die Wörter kommen aus der klassischen Liste mit { $count } englischen Wörtern, wenn du keine anderen wählst.
rules_words_by_level = Vor jedem Wort aus unserem Vorrat wählst du leicht oder schwer, außer du hast gerade eine Stufe angegeben.
rules_words_pack = Die Wörter kommen aus unserem Vorrat. Spielst du auf Englisch und wählst weder Stufe noch Wortschatz noch Thema, sind auch eigene dabei. In den Einstellungen kannst du das ausschalten.
rules_scene =
    { $scene ->
        [gallows] Das übliche Bild ist der Galgen.
        [tornado] Das übliche Bild ist der Tornado.
        [balloons] Das übliche Bild sind die Ballons.
        [snowman] Das übliche Bild ist der Schneemann.
        [rocket] Das übliche Bild ist die Rakete.
        [sandcastle] Das übliche Bild ist die Sandburg.
       *[other] Das übliche Bild ist „{ $name }“.
    }

rules_score = Punkte
rules_score_win = Ein Sieg bringt { $easy } Punkte für ein leichtes Wort, { $medium } für ein mittleres und { $hard } für ein schweres oder gegen den fiesen Trickser.
rules_score_extras = Jeder gesparte Fehler bringt { $per_miss } dazu (höchstens { $most } Fehler zählen), und jeder Tipp kostet { $per_hint }. Ein Sieg bringt mindestens { $least }.
rules_score_nothing = Punkte gibt es für Wörter aus unserem Vorrat, die klassische Liste und das Tageswort. Keine gibt es für verlorene Spiele, Diktate, eigene Wörter, Listen und Wörter von Freunden.

rules_keys = Tasten
rules_keys_help = Tippe auf einen Buchstaben oder drücke seine Taste, mit oder ohne Screenreader. Mit den Pfeiltasten gehst du durch die Buchstaben, mit Escape verlässt du sie. Drücke ?, damit ein Screenreader das ganze Spiel vorliest. „Wort raten“ nimmt auch einzelne Buchstaben an.
