letters = Lettere
guess_the_word = Indovina
your_guess = Il tuo tentativo
your_guess_placeholder = Lettera o parola
send_guess = Invia
hint = Aiuto
give_up = Rinuncia
next_word = Prossima
sound = Suoni e vibrazione
read_aloud = Leggi la partita ad alta voce

hint_price_clue =
    { $points ->
        [0] gratis
        [one] −{ $points } punto
       *[other] −{ $points } punti
    }
hint_price_letter =
    { $unit ->
        [life] 1 vita
       *[miss] 1 errore
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pt
    }
hint_price_none = finiti
hint_gives_clue =
    { $points ->
        [0] Prossimo aiuto: l’indizio, gratis.
        [one] Prossimo aiuto: l’indizio, per { $points } punto.
       *[other] Prossimo aiuto: l’indizio, per { $points } punti.
    }
hint_gives_category =
    { $points ->
        [0] Prossimo aiuto: la categoria, gratis.
        [one] Prossimo aiuto: la categoria, per { $points } punto.
       *[other] Prossimo aiuto: la categoria, per { $points } punti.
    }
hint_gives_letter =
    Prossimo aiuto: una lettera, che costa { $unit ->
        [life] una vita
       *[miss] un errore
    }{ $points ->
        [0] { "" }
        [one] { " " }e { $points } punto
       *[other] { " " }e { $points } punti
    }.

give_up_question = Rinunci a questa parola?
give_up_detail = Vedrai la parola, e la partita conterà come persa.
give_up_detail_daily = Vedrai la parola. Questo giorno conterà come perso e non potrai rigiocarlo.
give_up_detail_uncounted = La parola viene svelata e non la vince nessuno.
give_up_yes = Sì, rinuncio
give_up_no = Continua a giocare

standing_score = Punti { $score }
streak_so_far = Serie { $wins }
misses_left =
    { $count ->
        [one] Ancora { $count } errore
       *[other] Ancora { $count } errori
    }
lives_left =
    { $count ->
        [one] { $count } vita
       *[other] { $count } vite
    }
words_left =
    { $count ->
        [one] Resta { $count } parola
       *[other] Restano { $count } parole
    }
wrong_guesses_label = Errori:
clue_loading = Cerco l’indizio…
clue_failed = Impossibile caricare l’indizio.
clue_gone = Questa parola non ha un indizio.

opening_fresh = Scegli una lettera.
opening_resumed = Riprendi da dove eri.
opening_spelling = Scrivi la parola.
opening_evil = Lo stregone non ha scelto la parola e ti sfugge. Incastralo!
ending_won =
    { $stop ->
        [own] Hai vinto! La parola era { $word }
       *[none] Hai vinto! La parola era { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Quasi! La parola era { $word }
       *[none] Quasi! La parola era { $word }.
    }
ending_lost =
    { $stop ->
        [own] Hai perso. La parola era { $word }
       *[none] Hai perso. La parola era { $word }.
    }

reply_hit =
    { $times ->
        [1] Sì, nella parola c’è una { $letter }.
        [2] Sì, nella parola ci sono due { $letter }.
       *[other] Sì, nella parola ci sono { $times } { $letter }.
    }
reply_miss = Niente { $letter } in questa parola.
reply_spelled = Sì, { $letter }.
reply_misspelled = Qui non va la { $letter }.
reply_right_word = È proprio lei!
reply_wrong_word = Non è { $word }.
reply_wrong_long_word = La parola non è questa.
reply_category = Lo stregone svela la categoria.
reply_clue = Ecco l’indizio.
reply_revealed =
    { $unit ->
        [life] L’aiuto svela { $letter } e costa una vita.
       *[miss] L’aiuto svela { $letter } e costa un errore.
    }
reply_gave_up = Hai rinunciato.
reply_repeated_letter = Hai già provato questa lettera!
reply_repeated_word = Hai già provato questa parola!
reply_not_a_letter = Questa non è una lettera!
reply_foreign_letter = { $letter } non è in questo alfabeto ({ $alphabet }). Cambia tastiera o tocca le lettere.
reply_not_a_word = Servono da 1 a { $most } lettere e nient’altro. Non ti è costato niente.
reply_no_hint_last_letter = Niente aiuto per l’ultima lettera. Ce la puoi fare!
reply_no_hint_last_miss =
    { $unit ->
        [life] Niente aiuto: ti costerebbe l’ultima vita.
       *[miss] Niente aiuto: ti costerebbe l’ultimo errore.
    }
reply_no_hints = In questa partita non ci sono aiuti.
reply_over = Questa partita è finita.

game_toolbar = Partita
game_keys = Scrivi una lettera per provarla
game_keys_off = Scegli una lettera con le frecce
game_keys_help = Tab per i pulsanti, punto interrogativo per riascoltare la partita, Esc per esplorare la pagina.
spoken_player = Sta giocando { $name }.
key_hit = { $letter }, è nella parola
key_miss = { $letter }, non è nella parola
key_not_next = { $letter }, non va qui
word_label =
    { $letters ->
        [one] { $letters } lettera: { $pattern }
       *[other] { $letters } lettere: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] vuoto
       *[other] { $count } vuoti
    }
spoken_space = spazio
spoken_hyphen = trattino
spoken_full_stop = punto
spoken_comma = virgola
spoken_colon = due punti
spoken_exclamation_mark = punto esclamativo
spoken_question_mark = punto interrogativo
spoken_apostrophe = apostrofo
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Posizione { $places }.
       *[other] Posizioni { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } punto.
       *[other] { $points } punti.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Categoria: { $category }.
spoken_clue = Indizio: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } lettera: { $pattern }.
       *[other] { $letters } lettere: { $pattern }.
    }
spoken_wrong_guesses = Tentativi sbagliati: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Resta { $count } parola.
       *[other] Restano { $count } parole.
    }
