### Model-written. docs/text.md says how to correct it.
###
### Hangman = Galgenmännchen; miss = Fehler; hint = Tipp; clue = Hinweis; guess = raten, Versuch
### word = Wort; letter = Buchstabe; list = Liste; homework = Hausaufgabe; result = Ergebnis
### streak = Serie; score, points = Punkte; life = Leben; Journey = Reise; daily word = Tageswort
### host = Trickser; Evil = Fies; rules = Regeln; level = Stufe; category = Thema; scene = Bild
### vocabulary = Wortschatz; badge = Orden; collection = Sammlung; backup = Sicherung
### player = Spieler; pupil = Kind; link = Link; review (of a game) = Rückblick
### review (in Learn) = Wiederholung; Spelling = Diktat; Dots = Murmeln; dot = Murmel
### pin = Nagel; board = Brett. The player is "du".

language = de
locale = de-DE
direction = ltr
language_itself = Deutsch
name = Galgenmännchen
tagline = Rate Buchstaben, finde das Wort.
description = Galgenmännchen für Handy, Klassenzimmer und Screenreader. Geht auch offline, ohne Konto, Werbung und Datensammelei.
no_such_file = Unter dieser Adresse gibt es nichts.

menu_main_label = Menü
menu_play = Spielen
menu_new_game = Neues Spiel
menu_rules = Regeln
menu_submit = Wort eintragen
menu_daily = Tageswort
menu_daily_line = Jeden Tag ein neues Wort
menu_journey = Reise
menu_journey_line = Schaffst du zehn Wörter?
menu_learn = Lernen
menu_learn_line = Wörter, die im Kopf bleiben
menu_lists = Wortlisten
menu_lists_line = Selbst machen und teilen
menu_streak = Serie
menu_points = Punkte
menu_words = Wörter
menu_badges = Orden
menu_more = Mehr
menu_language = Sprache

boot_loading = Lädt …
boot_slow = Das Laden dauert länger als sonst.
boot_connection = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.
boot_broken = Das Spiel ließ sich nicht laden. Eine Datei der Webseite fehlt oder ist beschädigt.
boot_outdated = Das Spiel ließ sich nicht laden, weil es gerade aktualisiert wurde. Lade die Seite neu, dann hast du die neue Version.
boot_framed = Dieses Spiel steckt in einer anderen Seite, die das Laden verhindert. Öffne es in einem eigenen Tab:
boot_from_file = Galgenmännchen startet nicht aus einer Datei auf diesem Gerät. Öffne es über einen Webserver.
boot_crashed = Etwas ist schiefgegangen, und das Spiel steht still. Lade die Seite neu, um weiterzuspielen.
boot_too_old = Dieser Browser ist zu alt für Galgenmännchen. Nötig ist mindestens iOS oder iPadOS 16, Safari 16, Chrome 105 oder Firefox 115.
boot_no_wasm = Galgenmännchen braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
boot_no_script = Galgenmännchen braucht JavaScript. Schalte es für diese Seite ein und lade sie neu.
boot_try_again = Neuer Versuch
boot_reload = Neu laden

offline_ready = Du kannst jetzt offline spielen.
update_ready = Eine neue Version ist da.
update_now = Aktualisieren
update_later = Später

frame_download = Dieses Spiel steckt in einer anderen Seite, die das Herunterladen sperren kann. Falls keine Datei ankam, kopiere hier ihren Text.
frame_file_text = Text der Datei
frame_close = Schließen
