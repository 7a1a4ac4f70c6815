letters = Letras
guess_the_word = Resolver
your_guess = Tu intento
your_guess_placeholder = Letra o palabra
send_guess = Enviar
hint = Ayuda
give_up = Me rindo
next_word = Siguiente
sound = Sonido y vibración
read_aloud = Leer la partida en voz alta

hint_price_clue =
    { $points ->
        [0] gratis
        [one] −{ $points } punto
       *[other] −{ $points } puntos
    }
hint_price_letter =
    { $unit ->
        [life] 1 vida
       *[miss] 1 fallo
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pt
    }
hint_price_none = no quedan
hint_gives_clue =
    { $points ->
        [0] Siguiente ayuda: la pista, gratis.
        [one] Siguiente ayuda: la pista, por { $points } punto.
       *[other] Siguiente ayuda: la pista, por { $points } puntos.
    }
hint_gives_category =
    { $points ->
        [0] Siguiente ayuda: la categoría, gratis.
        [one] Siguiente ayuda: la categoría, por { $points } punto.
       *[other] Siguiente ayuda: la categoría, por { $points } puntos.
    }
hint_gives_letter =
    Siguiente ayuda: una letra, por { $unit ->
        [life] una vida
       *[miss] un fallo
    }{ $points ->
        [0] { "" }
        [one] { " " }y { $points } punto
       *[other] { " " }y { $points } puntos
    }.

give_up_question = ¿Te rindes con esta palabra?
give_up_detail = Verás la palabra, y la partida contará como perdida.
give_up_detail_daily = Verás la palabra. El día contará como perdido y no podrás repetirlo.
give_up_detail_uncounted = Se verá la palabra y nadie la ganará.
give_up_yes = Sí, me rindo
give_up_no = Seguir jugando

standing_score = Puntos { $score }
streak_so_far = Racha { $wins }
misses_left =
    { $count ->
        [one] Queda { $count } fallo
       *[other] Quedan { $count } fallos
    }
lives_left =
    { $count ->
        [one] { $count } vida
       *[other] { $count } vidas
    }
words_left =
    { $count ->
        [one] Queda { $count } palabra
       *[other] Quedan { $count } palabras
    }
wrong_guesses_label = Fallos:
clue_loading = Buscando la pista…
clue_failed = No se ha podido cargar la pista.
clue_gone = Esta palabra no tiene pista.

opening_fresh = Elige una letra.
opening_resumed = Sigue donde lo dejaste.
opening_spelling = Deletrea la palabra.
opening_evil = El villano te esquiva: no ha elegido palabra. ¡Acorrálalo!
ending_won =
    { $stop ->
        [own] ¡Has ganado! La palabra era { $word }
       *[none] ¡Has ganado! La palabra era { $word }.
    }
ending_nearly =
    { $stop ->
        [own] ¡Casi! La palabra era { $word }
       *[none] ¡Casi! La palabra era { $word }.
    }
ending_lost =
    { $stop ->
        [own] Has perdido. La palabra era { $word }
       *[none] Has perdido. La palabra era { $word }.
    }

reply_hit =
    { $times ->
        [1] Sí, la { $letter } está en la palabra.
        [2] Sí, la { $letter } está dos veces.
       *[other] Sí, la { $letter } está { $times } veces.
    }
reply_miss = No hay ninguna { $letter }.
reply_spelled = Sí, la { $letter }.
reply_misspelled = Ahora no va la { $letter }.
reply_right_word = ¡Eso es!
reply_wrong_word = No es { $word }.
reply_wrong_long_word = Esa no es la palabra.
reply_category = El villano confiesa la categoría.
reply_clue = Aquí tienes la pista.
reply_revealed =
    { $unit ->
        [life] La ayuda te da la { $letter } y cuesta una vida.
       *[miss] La ayuda te da la { $letter } y cuesta un fallo.
    }
reply_gave_up = Te has rendido.
reply_repeated_letter = ¡Ya has probado esa letra!
reply_repeated_word = ¡Ya has probado esa palabra!
reply_not_a_letter = ¡Eso no es una letra!
reply_foreign_letter = La { $letter } no está en este alfabeto ({ $alphabet }). Cambia de teclado o toca las letras.
reply_not_a_word = Escribe de 1 a { $most } letras y nada más. No te ha costado nada.
reply_no_hint_last_letter = No hay ayuda para la última letra. ¡Tú puedes!
reply_no_hint_last_miss =
    { $unit ->
        [life] No hay ayuda: te costaría tu última vida.
       *[miss] No hay ayuda: te costaría tu último fallo.
    }
reply_no_hints = En esta partida no hay ayudas.
reply_over = Esta partida ha terminado.

game_toolbar = Partida
game_keys = Escribe una letra para probarla
game_keys_off = Elige una letra con las flechas
game_keys_help = Tabulador para ir a los botones, cierre de interrogación para oír de nuevo la partida, Escape para recorrer la página.
spoken_player = Juega { $name }.
key_hit = { $letter }, está en la palabra
key_miss = { $letter }, no está en la palabra
key_not_next = { $letter }, no va ahora
word_label =
    { $letters ->
        [one] { $letters } letra: { $pattern }
       *[other] { $letters } letras: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] hueco
       *[other] { $count } huecos
    }
spoken_space = espacio
spoken_hyphen = guion
spoken_full_stop = punto
spoken_comma = coma
spoken_colon = dos puntos
spoken_exclamation_mark = signo de exclamación
spoken_question_mark = signo de interrogación
spoken_apostrophe = apóstrofo
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Posición { $places }.
       *[other] Posiciones { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } punto.
       *[other] { $points } puntos.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Categoría: { $category }.
spoken_clue = Pista: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } letra: { $pattern }.
       *[other] { $letters } letras: { $pattern }.
    }
spoken_wrong_guesses = Fallos: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Queda { $count } palabra.
       *[other] Quedan { $count } palabras.
    }
