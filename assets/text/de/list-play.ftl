list_untitled = Liste ohne Namen
back_to_lists = Listen
back_to_list = Liste
list_gone_title = Liste nicht gefunden
list_gone = Diese Liste ist nicht auf diesem Gerät. Um eine Liste weiterzugeben, schicke den Link, der auf ihrer Seite steht.
run_place = { $number } von { $total }
run_second_try = 2. Versuch
run_comes_again = Dieses Wort kommt noch einmal dran.
hear_word = Wort anhören
projector_view = Beamer-Ansicht
see_summary = Zur Übersicht
practice = Üben
practice_empty = Es gibt noch nichts zu üben. Wörter, die du nicht schaffst, kannst du über die Übersicht einer Liste oder die { $statistics } üben.

restart_question = Diese Liste von vorn beginnen?
restart_loses_place = Dein Stand in der Liste geht verloren.
restart_loses_points = Die Liste beginnt wieder beim ersten Wort, und die Punkte der Teams gehen verloren.
restart_yes = Ja, von vorn
replace_practice_question = Eine neue Übung beginnen?
replace_practice_detail = Sie ersetzt deine letzte Übung, und dein Stand darin geht verloren.
replace_practice_yes = Ja, neue Übung

challenge_title = Rätsel
challenge_opening = Jemand hat ein Wort für dich versteckt. Wähle einen Buchstaben.
send_one_back = Eins zurückschicken
keep_list = Liste behalten
list_kept = Gespeichert. Sie ist jetzt bei deinen Wortlisten.
open_your_copy = Deine Kopie öffnen
bad_link_title = Dieser Link geht nicht auf
bad_link_cut_off = Dieser Link ist abgeschnitten: Sein Ende fehlt. Kopiere ihn ganz oder lass ihn dir noch mal schicken.
bad_link_too_large = Dieser Link ist zu groß zum Öffnen. Lass dir die Liste als Datei schicken.
bad_link_newer = Dieser Link stammt aus einer neueren Version von Galgenmännchen.
link_update = Aktualisieren und öffnen
link_update_fetching = Die neue Version wird gesucht …
link_update_none = Hier gibt es noch keine neuere Version. Versuch es später noch mal oder lass dir die Liste als Datei schicken.
link_update_failed = Die neue Version ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch mal.
bad_link_damaged = Dieser Link ist beschädigt, seine Wörter stimmen vielleicht nicht. Lass ihn dir noch mal schicken.
play_another_word = Anderes Wort spielen

team = Team { $number }
scores = Punktestand
turn_to_guess = { $side } ist dran.
team_winners =
    { $count ->
        [1] { $teams } gewinnt!
       *[other] Gleichstand für { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

summary = Übersicht
run_result =
    { $played ->
        [one] Du hast { $won } von { $played } Wort erraten.
       *[other] Du hast { $won } von { $played } Wörtern erraten.
    }
run_spelled =
    { $played ->
        [one] Du hast { $won } von { $played } Wort gleich richtig geschrieben.
       *[other] Du hast { $won } von { $played } Wörtern gleich richtig geschrieben.
    }
play_without_teams = Ohne Teams spielen
practise_missed_together = Unsere Fehlerwörter üben
summary_spelled = Richtig geschrieben
practise_missed = Meine Fehlerwörter üben
summary_missed = Nicht geschafft
summary_guessed = Erraten
