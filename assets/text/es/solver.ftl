solver_title = El ordenador adivina
knowledge_loading = El ordenador está leyendo su diccionario…
knowledge_failed = No se han podido cargar las palabras del ordenador.

solver_invitation =
    Piensa una palabra en inglés y no la digas. { $misses ->
        [1] Yo te preguntaré letras, y ganas si fallo una vez.
       *[other] Yo te preguntaré letras, y ganas si fallo { $misses } veces.
    }
solver_ask_length = ¿Cuántas letras tiene?
solver_length =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }

solver_question = ¿Tiene la { $letter }?
solver_how_to_answer = Toca todos los sitios donde va la { $letter } y luego «Listo».
solver_nothing_marked = Toca primero dónde va la { $letter }, o pulsa «No».
solver_no = No
solver_done = Listo
solver_undo = Deshacer
solver_new_word = Otra palabra
solver_word_question = ¿Tu palabra es { $word }?
solver_word_help = Si no lo es, me cuenta como fallo.
solver_yes = Sí
solver_leave_question = ¿Empezar con otra palabra?
solver_leave_detail = Se perderán tus respuestas sobre esta palabra.
solver_leave = Sí, otra palabra
solver_stay = Seguir jugando

solver_places = Posiciones
solver_place = Letra { $place }
solver_place_found = La letra { $place } es la { $letter }
solver_spoken_word = La palabra: { $pattern }.

solver_won =
    { $misses ->
        [0] ¡La tengo, y sin fallos!
        [one] ¡La tengo, con { $misses } fallo!
       *[other] ¡La tengo, con { $misses } fallos!
    }
solver_lost = ¡Has ganado! ¿Cuál era tu palabra?
solver_your_word = Tu palabra
solver_check = Comprobar
solver_wrong_length =
    { $typed ->
        [one] Esa tiene { $typed } letra, pero tu palabra tenía { $expected }.
       *[other] Esa tiene { $typed } letras, pero tu palabra tenía { $expected }.
    }
solver_not_a_word = Escribe una sola palabra, con letras de la A a la Z, sin Ñ ni tildes.
solver_no_slips = Todas tus respuestas encajan. ¡Me has ganado sin hacer trampas!
solver_slips =
    { $count ->
        [one] Mmm, { $count } respuesta no encaja con esa palabra.
       *[other] Mmm, { $count } respuestas no encajan con esa palabra.
    }

solver_slip_word = Dijiste que la palabra no era { $word }.
solver_slip_denied =
    { $count ->
        [one] Dijiste que no tenía la { $letter }, pero está en la posición { $places }.
       *[other] Dijiste que no tenía la { $letter }, pero está en las posiciones { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Dijiste que la { $letter } estaba en la posición { $said }, pero la palabra no tiene ninguna { $letter }.
       *[other] Dijiste que la { $letter } estaba en las posiciones { $said }, pero la palabra no tiene ninguna { $letter }.
    }
solver_slip_misplaced =
    Dijiste que la { $letter } estaba en { $said_count ->
        [one] la posición { $said }
       *[other] las posiciones { $said }
    }, pero está en { $count ->
        [one] la posición { $places }
       *[other] las posiciones { $places }
    }.
