homework_link = Link zur Hausaufgabe
homework_link_note = Ein Kind gibt seinen Namen ein, spielt und bekommt ein Ergebnis zum Abgeben. Kein Server sieht die Wörter oder die Namen.
homework_spelling_note = Prüft die Rechtschreibung
homework_guessing_note = Ein Ratespiel
homework_comes_back = Öffne die Links, die zurückkommen, oder füge sie bei den { $page } ein.
homework_results_page = Ergebnissen dieser Liste
homework_too_many = Eine Hausaufgabe hat höchstens { $most } Wörter, diese Liste hat aber { $count }. Kopiere sie und kürze die Kopie.
homework_too_long = Diese Liste ist zu lang für einen Link. Kürze die Hinweise oder teile die Liste auf.
homework_no_code = Diese Hausaufgabe ist zu lang für einen QR-Code. Schicke den Link oder kürze die Hinweise.

results_title = Ergebnisse
results_box = Ergebnisse
results_box_help = Füge die Nachrichten der Kinder ein, so viele du willst und so, wie sie ankamen. Bei einem Kurzcode gehören Name und Code in eine Zeile.
results_add = Ergebnisse eintragen
results_too_long = Das ist zu viel auf einmal. Füge jeweils höchstens { $most } Ergebnisse oder 1 MB ein.
results_none_found = Darin steht kein Link zu einem Ergebnis und kein Kurzcode.
results_added =
    { $count ->
        [0] Nichts Neues.
        [one] { $count } Ergebnis eingetragen.
       *[other] { $count } Ergebnisse eingetragen.
    }
results_repeats =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
results_added_one = { $name } eingetragen: { $right } von { $count }.
results_repeat_one = Dieses Ergebnis von { $name } ist schon da.
results_other_list = Das Ergebnis von { $name } gehört zu einer anderen Liste, „{ $list }“, und ist dort gespeichert.
results_outdated = Das Ergebnis von { $name } gehört zu einer älteren Fassung dieser Liste und ist dort gespeichert.
results_unknown_list = Das Ergebnis von { $name } gehört zur Liste „{ $list }“, die nicht auf diesem Gerät ist. Öffne seinen Link, um es zu sehen.
results_full = Das Ergebnis von { $name } wurde nicht eingetragen: Eine Liste fasst nur { $most }. Lösche welche oder kopiere die Liste.
results_no_name = „{ $quote }“ hat einen gültigen Code, aber keinen klaren Namen. Schreib nur den vollen Namen des Kindes davor.
results_bad_code = „{ $quote }“ ist kein Code für diese oder eine andere Liste hier. Prüfe jedes Zeichen. Nichts wurde eingetragen.
results_list_link = „{ $quote }“ ist der Link zu einer Liste, kein Ergebnis. Bitte um den Link von der letzten Seite.
results_quote = „{ $quote }“:
results_link_cut_off = Der Link zu diesem Ergebnis ist abgeschnitten, darum wurde nichts eingetragen. Lass ihn dir noch mal schicken.
results_link_damaged = Der Link zu diesem Ergebnis ist beschädigt, darum wurde nichts eingetragen. Lass ihn dir noch mal schicken.
results_link_newer = Dieses Ergebnis stammt aus einer neueren Version von Galgenmännchen. Lade die Seite neu und versuch es noch mal.

opened_title = Ergebnis einer Hausaufgabe
opened_unknown = Diese Liste ist nicht auf diesem Gerät. Für Lehrkräfte: Öffne den Link dort, wo du die Liste gemacht hast, oder behalte sie hier, um ihre Ergebnisse zu sammeln.
opened_keep = Liste und Ergebnis behalten

results_empty = Noch keine Ergebnisse. Den Link zum Verteilen findest du auf der Seite der Liste unter „Hausaufgabe“.
results_empty_wording = Noch keine Ergebnisse für die jetzige Fassung der Liste.
results_self_reported = Die Ergebnisse sind ungeprüft: Sie kommen von den Geräten der Kinder und können erfunden oder mit Hilfe entstanden sein. Sie liegen auf diesem Gerät und in seinen Sicherungen.
results_wording = Fassung
results_wording_now = Jetzige Fassung ({ $count })
results_wording_older = Ältere Fassung { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } Kind hat abgegeben
       *[other] { $count } Kinder haben abgegeben
    }
results_grid = Richtig und falsch nach Kind und Wort
results_pupil = Name
results_score = Punkte
results_class_right = Richtig
results_right = richtig
results_wrong = falsch
results_later = dann { $mark }
results_legend = Ein großes Zeichen steht für den ersten Versuch, ein kleines für den letzten. Tippe auf einen Namen, um ihn zu ändern oder ein Ergebnis zu löschen.
results_guessed = geraten
results_stranger = nicht in der Klassenliste
results_csv = CSV herunterladen
results_file_name = { $list } Ergebnisse.csv
results_copy = Als Links kopieren
results_copied = Kopiert. Füge sie auf einem anderen Gerät bei den Ergebnissen dieser Liste ein.
results_copy_failed = Dieser Browser wollte sie nicht kopieren. Übertrage sie mit einer Sicherung.
results_delete_all = Alle Ergebnisse löschen
results_delete_question = Alle Ergebnisse dieser Liste löschen?
results_delete_detail =
    { $count ->
        [one] { $count } Ergebnis wird gelöscht. Zurück bekommst du es nur aus einer Sicherung oder der Nachricht des Kindes.
       *[other] { $count } Ergebnisse werden gelöscht. Zurück bekommst du sie nur aus einer Sicherung oder den Nachrichten der Kinder.
    }
results_delete_yes = Ja, löschen
results_deleted = Gelöscht.
csv_attempt = Versuch
csv_out_of = Von
csv_spelling = Diktat
csv_guessing = Raten

pupil_attempt = Versuch { $number }: { $right } von { $count }
pupil_by_code = per Kurzcode
pupil_name_label = Name bei Versuch { $number }
pupil_rename = Umbenennen
pupil_delete = Löschen
pupil_delete_question = Dieses Ergebnis von { $name } löschen?
pupil_renamed = Dieses Ergebnis steht jetzt bei { $name }.
merge_title = Zwei Namen zusammenführen
merge_from = Dieser Name
merge_to = Ist dasselbe Kind wie
merge_action = Zusammenführen
merge_same = Wähle zwei verschiedene Namen.
merge_done = Die Ergebnisse von { $from } stehen jetzt bei { $to }.

roll_missing =
    { $count ->
        [0] Alle haben abgegeben
        [one] { $count } Kind hat nicht abgegeben
       *[other] { $count } Kinder haben nicht abgegeben
    }
roll_code_label = Kurzcode von { $name }
roll_code_placeholder = Kurzcode
roll_code_add = Eintragen
roll_title = Klassenliste
roll_box = Klassenliste, ein Name pro Zeile
roll_help = Freiwillig: Sie zeigt, wer noch nicht abgegeben hat. Deine nächsten Listen übernehmen sie.
roll_save = Klassenliste speichern
roll_forget = Alle Klassenlisten löschen
roll_forget_question = Die Klassenliste bei allen Listen löschen?
roll_forget_detail = Die Ergebnisse bleiben, wie sie sind.
roll_saved =
    { $count ->
        [0] Diese Liste hat jetzt keine Klassenliste.
        [one] { $count } Name gespeichert.
       *[other] { $count } Namen gespeichert.
    }
roll_too_many = Eine Klassenliste hat höchstens { $most } Namen.
roll_long_name = Name { $number } hat mehr als { $most } Zeichen. Füge nur die Namen ein.
roll_twice = Die Namen { $first } und { $second } sind gleich. Unterscheide sie mit einem Buchstaben des Nachnamens.

hardest_title = Die schwersten Wörter
hardest_none = Alle hatten jedes Wort beim ersten Versuch richtig.
hardest_missed = falsch bei { $count } von { $pupils }
hardest_slip_at = { $letter } statt { $wanted }, Stelle { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Daraus eine Liste machen
hardest_name = Die schwersten aus { $list }
