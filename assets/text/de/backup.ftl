backup_title = Sicherung

backup_heading = Eine Kopie aufheben
backup_help = Deine Spiele liegen nur in diesem Browser, und der löscht manchmal Daten von Seiten, die lange niemand besucht. Eine Datei enthält alles, was unten steht, dazu die angefangenen Galgenmännchen-Spiele aller Spieler. Nicht dabei sind der Punktestand von „Zu zweit“, Runden von „Murmeln“ und „Computer rät“ sowie Entwürfe.
backup_download = Sicherung herunterladen
backup_file_name = galgenmaennchen-sicherung-{ $date }
backup_offered = Dein Browser soll jetzt { $file } herunterladen.
backup_keep_safe = Wenn die Datei ankommt, hebe sie gut auf.
backup_leaves_out = In der Sicherung fehlt, was beschädigt ist oder aus einer neueren Version stammt. Das betrifft { $keys }.
backup_too_large = Eine Sicherung von allem wäre größer als { $megabytes } MB und ließe sich nicht zurückholen. Exportiere und lösche erst ein paar Listen.

damaged_heading = Beschädigte Daten
damaged_help = Einige gespeicherte Daten waren nicht lesbar. Das Spiel hebt ihren Text auf. Er nützt dir vielleicht noch, braucht aber Platz.
backup_download_damaged = Beschädigte Daten herunterladen
damaged_delete = Beschädigte Daten löschen
damaged_question = Die beschädigten Daten löschen?
damaged_detail = Das lässt sich nicht rückgängig machen, also lade sie vorher herunter. Was das Spiel noch lesen kann, bleibt.
damaged_yes = Ja, löschen
damaged_deleted = Die beschädigten Daten wurden gelöscht.

backup_players = { $count } Spieler
backup_games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
backup_own_words =
    { $count ->
        [one] { $count } eigenes Wort
       *[other] { $count } eigene Wörter
    }
backup_lists =
    { $count ->
        [one] { $count } Liste
       *[other] { $count } Listen
    }
backup_boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
backup_results =
    { $count ->
        [one] { $count } Hausaufgaben-Ergebnis
       *[other] { $count } Hausaufgaben-Ergebnisse
    }
backup_progress = Sammlungen und Orden
backup_cards =
    { $count ->
        [one] { $count } Wort in „Lernen“
       *[other] { $count } Wörter in „Lernen“
    }
backup_journeys = Reisen

restore_heading = Eine Kopie zurückholen
restore_help = Du siehst zuerst, was in der Sicherung steckt. Dann wird sie mit den Daten hier zusammengeführt. Laufende Spiele hier bleiben, wie sie sind.
restore_open = Sicherung öffnen
restore_preview = Sicherung vom { $date }
restore_player =
    { $games ->
        [0] { $name }: Noch keine Spiele
        [one] { $name }: { $games } Spiel, Punkte: { $score }
       *[other] { $name }: { $games } Spiele, Punkte: { $score }
    }
restore_who = Wer ist { $name } auf diesem Gerät?
restore_as_new = Jemand Neues
restore_as_player = Dieselbe Person wie { $name }
restore_merges = Wird mit { $name } auf diesem Gerät zusammengeführt
restore_merges_and_names = Wird mit { $ours } auf diesem Gerät zusammengeführt und heißt dann { $name }
restore_joins = Kommt neu dazu
restore_joins_renamed = Kommt neu dazu und heißt { $name }
restore_merge_is_final = Zusammengeführte Spieler lassen sich nicht mehr trennen.
restore_renames = „{ $old }“ ist hier anders und kommt darum als „{ $new }“ dazu.
restore_renames_more =
    { $count ->
        [one] Eine weitere Liste oder ein weiteres Brett bekommt auch eine Nummer.
       *[other] { $count } weitere Listen und Bretter bekommen auch eine Nummer.
    }
restore_take_settings = Einstellungen der Sicherung nehmen
restore_takes_settings = Sie ersetzen die Einstellungen hier.
restore_keeps_settings = Die Einstellungen hier bleiben, wie sie sind.
restore_confirm = Zurückholen
restore_done = Die Sicherung wurde zurückgeholt.

restore_unchanged = Nichts wurde geändert.
restore_nothing_new = Alle Spiele, Wörter, Listen und Bretter aus dieser Sicherung sind schon hier.
restore_unreadable = Diese Datei ließ sich nicht öffnen.
restore_too_large = Diese Datei ist zu groß für eine Sicherung: Sie hat mehr als { $megabytes } MB.
restore_foreign = Diese Datei ist keine Sicherung von Galgenmännchen.
restore_newer_file = Diese Sicherung stammt aus einer neueren Version von Galgenmännchen. Lade die Seite neu und versuch es noch mal.
restore_damaged = Diese Sicherung ist beschädigt: Sie wurde abgeschnitten oder verändert.
restore_newer_here = Einige Daten auf diesem Gerät stammen aus einer neueren Version von Galgenmännchen. Lade die Seite neu und versuch es noch mal.
restore_too_many_players = Das wären mehr als { $most } Spieler. Entferne erst welche.
restore_no_room = Im Speicher dieses Browsers ist nicht genug Platz für diese Sicherung.

erase_heading = Ganz neu anfangen
erase_help = Löscht alle Spieler, Statistiken, Sammlungen, Orden, Wörter, Listen, Hausaufgaben-Ergebnisse, Bretter und Einstellungen aus diesem Browser.
erase_everything = Alles löschen
erase_question = Alles löschen?
erase_detail = Das lässt sich nur mit einer Sicherung rückgängig machen.
erase_yes = Ja, alles löschen
erase_done = Alles wurde gelöscht.
