### Model-written. docs/text.md says how to correct it.
###
### Hangman = L’impiccato; miss = errore; hint = aiuto; clue = indizio; guess = tentativo, indovinare
### word = parola; letter = lettera; list = lista; homework = compito; result = risultato
### streak = serie; score = punteggio; points = punti; life = vita; game = partita; Journey = Viaggio
### host = stregone; rules = regole; Evil = Malefico; level = livello; badge = medaglia
### collection = collezione; backup = salvataggio; storage = memoria; player = giocatore; pupil = alunno
### link = link; review (of a game) = analisi; review (in Learn) = ripasso; Learn = Impara
### Spelling = Ortografia; Dots = Palline; dot = pallina; pin = piolo; board = tabellone
### daily word = parola del giorno (Parola di oggi on the menu, to fit); Submit word = Le tue parole; practice = allenamento; class list = registro

language = it
locale = it-IT
direction = ltr
language_itself = Italiano
name = L’impiccato
tagline = Trova la parola, lettera per lettera.
description = Il gioco dell’impiccato per telefoni, classi e lettori di schermo. Funziona senza rete, senza registrazione, pubblicità o tracciamento.
no_such_file = A questo indirizzo non c’è niente.

menu_main_label = Menù
menu_play = Gioca
menu_new_game = Nuova partita
menu_rules = Regole
menu_submit = Le tue parole
menu_daily = Parola di oggi
menu_daily_line = Ogni giorno una nuova
menu_journey = Viaggio
menu_journey_line = Dieci parole. Ce la farai?
menu_learn = Impara
menu_learn_line = Parole che restano in testa
menu_lists = Liste di parole
menu_lists_line = Crea e condividi le tue
menu_streak = Serie
menu_points = Punti
menu_words = Parole
menu_badges = Medaglie
menu_more = Altro
menu_language = Lingua

boot_loading = Caricamento…
boot_slow = Il caricamento è più lento del solito.
boot_connection = Impossibile caricare il gioco. Controlla la connessione.
boot_broken = Impossibile caricare il gioco. Un file del sito manca o è danneggiato.
boot_outdated = Impossibile caricare il gioco, perché è appena stato aggiornato. Ricarica per avere la nuova versione.
boot_framed = La pagina che ospita il gioco non lo lascia partire. Aprilo in una scheda a parte:
boot_from_file = L’impiccato non può partire da un file su questo dispositivo. Aprilo da un server web.
boot_crashed = Qualcosa è andato storto e il gioco si è fermato. Ricarica per continuare.
boot_too_old = Questo browser è troppo vecchio per L’impiccato. Serve almeno iOS o iPadOS 16, Safari 16, Chrome 105 o Firefox 115.
boot_no_wasm = L’impiccato ha bisogno di WebAssembly, che in questo browser manca o è disattivato.
boot_no_script = L’impiccato ha bisogno di JavaScript. Attivalo per questa pagina, poi ricarica.
boot_try_again = Riprova
boot_reload = Ricarica

offline_ready = Ora puoi giocare senza rete.
update_ready = È pronta una nuova versione.
update_now = Aggiorna
update_later = Più tardi

frame_download = Il gioco è dentro un’altra pagina, che potrebbe impedire di scaricare. Se il file non è arrivato, copia il suo testo da qui.
frame_file_text = Il testo del file
frame_close = Chiudi
