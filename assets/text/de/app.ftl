tab_title = { $screen } · Galgenmännchen
menu_tab_title = Galgenmännchen
menu = Menü
greeting = Hallo, { $name }!
two_sentences = { $first } { $next }

play = Spielen
play_again = Noch mal
new_game = Neues Spiel
statistics = Statistik
quit = Ende
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden

share = Teilen
copied = Kopiert. Füge es ein, wo du willst.
copy_text_by_hand = Kopiere den markierten Text, um ihn zu teilen.
text_to_share = Text zum Teilen

screen_loading = Lädt …
screen_failed = Diese Seite ließ sich nicht laden.
loading_slowly = Das Laden dauert länger als sonst.
load_connection = Prüfe deine Verbindung.
load_outdated = Das Spiel wurde inzwischen aktualisiert. Lade die Seite neu, dann hast du die neue Version.
load_broken = Eine Datei der Webseite fehlt oder ist beschädigt.
try_again = Neuer Versuch
reload = Neu laden

storage_blocked = Dieser Browser sperrt den Speicher. Du kannst spielen, aber nichts wird gespeichert.
storage_full = Der Speicher ist voll, darum wurde dein letzter Spielstand nicht gespeichert. Schaffe Platz, bevor du gehst.
storage_damaged = Einige gespeicherte Daten waren beschädigt. Was nicht lesbar war, wurde beiseitegelegt.
storage_stuck = Einige gespeicherte Daten sind beschädigt, und der Speicher ist zu voll, um sie zu verschieben. Änderungen daran werden erst gespeichert, wenn du die beschädigten Daten löschst.
storage_newer = Einige gespeicherte Daten stammen aus einer neueren Version. Sie bleiben, wie sie sind, und Änderungen daran werden nicht gespeichert.
download_it = Herunterladen
back_up = Sichern
not_saved_full = Das wurde nicht gespeichert, weil der Speicher dieses Browsers voll ist.
not_saved_newer = Das wurde nicht gespeichert, weil die Daten hier aus einer neueren Version stammen. Lade die Seite zum Aktualisieren neu.

goodbye = Tschüss!
goodbye_to = Tschüss, { $name }!
goodbye_thanks = Danke fürs Spielen. Ein angefangenes Spiel wartet auf dich.
goodbye_standing =
    { $games ->
        [one] Du hast { $wins } von { $games } Spiel gewonnen. Dein Punktestand: { $score }.
       *[other] Du hast { $wins } von { $games } Spielen gewonnen. Dein Punktestand: { $score }.
    }

not_found_title = Seite nicht gefunden
not_found = Diese Seite gibt es nicht. Vielleicht ist der Link falsch geschrieben oder abgeschnitten.
go_to_start = Zum Anfang
