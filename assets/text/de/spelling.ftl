spelling_show = Wort ansehen
spelling_look = Schau genau hin, dann deck es ab.
spelling_ready = Bereit
spelling_spelled = { $word }: { $letters }
study_words = Wörter ansehen
study_hear = Hören
study_hear_word = { $word } hören
words_and_more = Und noch { $count } mehr.

homework_to_spell =
    { $count ->
        [one] Hausaufgabe: { $count } Wort schreiben
       *[other] Hausaufgabe: { $count } Wörter schreiben
    }
homework_to_guess =
    { $count ->
        [one] Hausaufgabe: { $count } Wort raten
       *[other] Hausaufgabe: { $count } Wörter raten
    }
homework_how_spelling = Schreib jedes Wort vom ersten Buchstaben an. Dein erster Versuch zählt. Am Ende bekommst du ein Ergebnis für deine Lehrerin oder deinen Lehrer.
homework_how_guessing = Errate jedes Wort, Buchstabe für Buchstabe. Am Ende bekommst du ein Ergebnis für deine Lehrerin oder deinen Lehrer.
homework_your_name = Dein Name
homework_name_note = Schreib ihn so wie in der Schule. Er kommt nur in dein Ergebnis.
homework_start = Los
homework_no_name = Gib zuerst den Namen ein.
homework_long_name = Dieser Name ist zu lang. Nimm höchstens { $most } Buchstaben.
homework_not_you = Du bist nicht { $name }?
homework_replaces = Auf diesem Gerät ist die Arbeit von { $name }. Ein neuer Start ersetzt sie, also gib sie vorher ab.
homework_go_back = Zurück zur Arbeit

homework_now_send = Jetzt abgeben: Schicke den Link, zeige den QR-Code oder schreib den Kurzcode in dein Heft.
homework_result = Ergebnis
homework_result_note = Darin stehen der Name { $name } und dein erster Versuch bei jedem Wort. Nichts wird verschickt, bis du es verschickst.
homework_result_line = { $name }: { $right } von { $count } in „{ $list }“
homework_show_teacher = Groß zum Vorzeigen
homework_code = Kurzcode
homework_code_note = Schreib deinen Namen daneben.
homework_again = Von vorn
homework_wrong_name = Ist der Name falsch?
homework_right_name = Der richtige Name
homework_correct = Verbessern
homework_renamed = Im Link und im QR-Code steht jetzt { $name }.
