### Model-written. docs/text.md says how to correct it.
###
### Hangman = Galgje; miss = fout; hint = hint; clue = omschrijving; guess = raden, gok
### word = woord; letter = letter; list = lijst; homework = huiswerk; result = resultaat
### streak = reeks; score = score; points = punten; life = leven; Journey = Reis
### host = spelleider; Evil = Gemeen; rules = regels; level = niveau; vocabulary = woordenschat
### badge = trofee; collection = verzameling; backup = reservekopie; daily word = dagwoord
### player = speler; pupil = leerling; link = link; scene = tekening; projector = digibord
### review (of a game) = terugblik; review (in Learn) = herhalen; Learn = Leren; Spelling = Spelling
### Dots = Knikkers; dot = knikker; pin = spijker; board = bord. The player is "je".

language = nl
locale = nl-NL
direction = ltr
language_itself = Nederlands
name = Galgje
tagline = Raad het woord, letter voor letter.
description = Galgje voor telefoons, klaslokalen en schermlezers. Werkt offline, zonder account, reclame of trackers.
no_such_file = Op dit adres staat niets.

menu_main_label = Menu
menu_play = Spelen
menu_new_game = Nieuw spel
menu_rules = Regels
menu_submit = Woord invoeren
menu_daily = Dagwoord
menu_daily_line = Elke dag een nieuw woord
menu_journey = Reis
menu_journey_line = Tien woorden. Haal jij het?
menu_learn = Leren
menu_learn_line = Woorden die blijven hangen
menu_lists = Woordenlijsten
menu_lists_line = Maak en deel ze zelf
menu_streak = Reeks
menu_points = Punten
menu_words = Woorden
menu_badges = Trofeeën
menu_more = Meer
menu_language = Taal

boot_loading = Laden…
boot_slow = Het laden duurt langer dan normaal.
boot_connection = Het spel kon niet worden geladen. Controleer je verbinding.
boot_broken = Het spel kon niet worden geladen. Een bestand op de site ontbreekt of is beschadigd.
boot_outdated = Het spel kon niet worden geladen, want het is net bijgewerkt. Laad opnieuw voor de nieuwe versie.
boot_framed = De pagina om dit spel heen laat het niet laden. Open het in een eigen tabblad:
boot_from_file = Galgje kan niet starten vanuit een bestand op dit apparaat. Open het via een webserver.
boot_crashed = Er ging iets mis en het spel is gestopt. Laad opnieuw om verder te gaan.
boot_too_old = Deze browser is te oud voor Galgje. Je hebt iOS of iPadOS 16, Safari 16, Chrome 105 of Firefox 115 nodig, of iets nieuwers.
boot_no_wasm = Galgje heeft WebAssembly nodig. Dat ontbreekt in deze browser of staat uit.
boot_no_script = Galgje heeft JavaScript nodig. Zet het aan voor deze pagina en laad opnieuw.
boot_try_again = Probeer opnieuw
boot_reload = Opnieuw laden

offline_ready = Je kunt nu offline spelen.
update_ready = Er is een nieuwe versie.
update_now = Bijwerken
update_later = Later

frame_download = Dit spel staat in een andere pagina, die downloads misschien blokkeert. Geen bestand gekregen? Kopieer dan hier de tekst ervan.
frame_file_text = De tekst van het bestand
frame_close = Sluiten
