### Model-written. docs/text.md says how to correct it.
###
### Hangman = Hänga gubbe; miss = miss; hint = tips; clue = ledtråd; guess = gissa, gissning
### word = ord; letter = bokstav; list = lista; homework = läxa; result = resultat; game (one word) = omgång
### streak = svit; score, points = poäng; life = liv; Journey = Resan; daily word = Dagens ord
### host = Luringen; Evil = Lurig; rules = regler; level = nivå; category = kategori; scene = bild
### vocabulary = ordförråd; badge = märke; collection = samling; backup = säkerhetskopia
### player = spelare; pupil = elev; link = länk; review (of a game) = genomgång
### Learn = Lär dig; review (in Learn) = repetition; Spelling = Stavning
### Dots = Kulspel; dot = kula; pin = spik; board = bräde. The player is "du".

language = sv
locale = sv-SE
direction = ltr
language_itself = Svenska
name = Hänga gubbe
tagline = Gissa ordet, en bokstav i taget.
description = Hänga gubbe för mobiler, klassrum och skärmläsare. Fungerar utan internet och har inga konton, ingen reklam och ingen spårning.
no_such_file = Det finns ingenting på den här adressen.

menu_main_label = Meny
menu_play = Spela
menu_new_game = Nytt spel
menu_rules = Regler
menu_submit = Lägg till ord
menu_daily = Dagens ord
menu_daily_line = Ett nytt ord varje dag
menu_journey = Resan
menu_journey_line = Tio ord. Når du fram?
menu_learn = Lär dig
menu_learn_line = Ord som fastnar
menu_lists = Ordlistor
menu_lists_line = Gör egna och dela dem
menu_streak = Svit
menu_points = Poäng
menu_words = Ord
menu_badges = Märken
menu_more = Mer
menu_language = Språk

boot_loading = Laddar…
boot_slow = Det tar längre tid än vanligt att ladda.
boot_connection = Spelet gick inte att ladda. Kolla din uppkoppling.
boot_broken = Spelet gick inte att ladda. En fil på webbplatsen saknas eller är skadad.
boot_outdated = Spelet gick inte att ladda, för det har just uppdaterats. Ladda om för att få den nya versionen.
boot_framed = Sidan runt spelet hindrar det från att laddas. Öppna det i en egen flik:
boot_from_file = Hänga gubbe kan inte startas från en fil på enheten. Öppna spelet från en webbserver.
boot_crashed = Något gick fel och spelet stannade. Ladda om för att fortsätta.
boot_too_old = Webbläsaren är för gammal för Hänga gubbe. Spelet behöver iOS eller iPadOS 16, Safari 16, Chrome 105, Firefox 115 eller något nyare.
boot_no_wasm = Hänga gubbe behöver WebAssembly, som saknas eller är avstängt i den här webbläsaren.
boot_no_script = Hänga gubbe behöver JavaScript. Slå på det för den här sidan och ladda om.
boot_try_again = Försök igen
boot_reload = Ladda om

offline_ready = Nu kan du spela utan internet.
update_ready = Det finns en ny version.
update_now = Uppdatera
update_later = Senare

frame_download = Spelet ligger inuti en annan sida, som kan stoppa nedladdningar. Om ingen fil kom kan du kopiera texten här.
frame_file_text = Filens text
frame_close = Stäng
