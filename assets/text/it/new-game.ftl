choice_rules = Regole
choice_misses = Errori concessi
choice_scene = Scena

new_game_preset =
    { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } errore, e ripetere costa
       *[other] { $misses } errori, e ripetere costa
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } errore, facile o difficile
       *[other] { $misses } errori, facile o difficile
    }
new_game_preset_spelling = Ascolta o guarda, poi scrivi in ordine
new_game_preset_evil = Lo stregone schiva i tuoi tentativi

new_game_language = Lingua
new_game_words = Parole
new_game_all_words = Tutte
new_game_own_words = Le mie parole
new_game_classic_words = La lista Classica
new_game_vocabulary = Vocabolario
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Parole che un bambino sa scrivere.
        [lovers] Parole più ricche e più rare.
       *[everyone] Parole semplici e rare, tutte mescolate.
    }
new_game_level = Livello
level_meaning = Il livello dice quanto è difficile indovinare le lettere, non quanto è difficile la parola. Le parole corte come «blu» sono spesso le più toste.
new_game_any_level = Tutti
new_game_short = Solo parole corte
new_game_short_note = Fino a { $most } lettere

new_game_classic_words_english = La lista Classica è in inglese. Per questa lingua ({ $language }) scegli «Tutte» sotto «Parole».
new_game_own_words_english = Le tue parole sono in inglese. Per questa lingua ({ $language }) scegli «Tutte» sotto «Parole».
new_game_no_own_words = Non hai parole tue, quindi ne avrai una nostra.
new_game_no_short_own_words = Nessuna delle tue parole è corta, quindi ne avrai una nostra.

new_game_usual_scene = La solita
new_game_surprise = A sorpresa
new_game_surprise_note = Una scena diversa a ogni nuova partita.
new_game_gentle_scene = Palloncini, Pupazzo, Razzo e Castello sono le scene tranquille: nessuno si fa male.
new_game_abandons = La partita in corso conterà come persa.
new_game_start = Dammi una parola nuova!
