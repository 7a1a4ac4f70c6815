rules_title = Reglas

rules_how = Cómo se juega
rules_aim = Descubre la palabra escondida, letra a letra. Si aciertas una letra, aparece en todos los sitios donde esté.
rules_misses = Una letra equivocada es un fallo. Puedes probar la palabra entera cuando quieras; si te equivocas, también es un fallo.
rules_quitting = Si sales, tu partida se guarda. Si te rindes, o empiezas otra después de un intento o una ayuda, el juego te pregunta antes y la partida cuenta como perdida.

rules_words = Niveles y vocabulario
rules_vocabulary = El vocabulario dice lo conocidas que son las palabras. En «Nueva partida», elige «Infantil» para palabras que los niños saben escribir, o «Avanzado» para otras más raras.

rules_hints = Ayudas
rules_hint_clue = Si la palabra tiene una pista que aún no se ve, la primera ayuda la muestra y no cuesta ningún fallo. El villano, en vez de la pista, da la categoría.
rules_hint_letter = Las demás ayudas muestran una letra y cuestan un fallo, pero nunca dan la última letra ni gastan el último fallo.
rules_hint_no_clue = Tus propias palabras no tienen pista, y las de una lista o un reto pueden no tenerla; entonces, hasta la primera ayuda cuesta un fallo. Una lista también puede quitar las ayudas.
rules_hint_points = Cada ayuda, también la primera, resta { $per_hint } puntos a una victoria que dé puntos.

rules_spelling_order = Deletrea la palabra de la primera letra a la última. Una letra correcta solo llena el siguiente hueco, y las tildes cuentan.
rules_spelling_prompt = Oirás la palabra si este dispositivo tiene voz. Si no, tendrás su pista o podrás mirarla antes de que se tape.
rules_spelling_right = Una palabra solo está bien deletreada si no hay fallos ni ayudas. En una lista, las demás salen una vez más. Deletreo no cuenta en tus estadísticas.
rules_spelling_keys = Todas las letras se pueden volver a usar, y cada equivocación cuesta un fallo.
rules_limit = Pierdes con el fallo número { $misses }.
rules_chosen_limit = Pierdes con el fallo número { $misses }, salvo que elijas otro límite.
rules_blank = Una letra escondida se ve así: «{ $blank }».
rules_repeats_cost = Una letra o palabra equivocada cuesta un fallo cada vez. Repetir una letra acertada no cuesta nada.
rules_repeats_free = Repetir un intento no cuesta nada.
rules_words_evil = El villano no elige ninguna palabra. Salta de una a otra de las nuestras mientras puede, pero nunca miente.
rules_words_classic = Las palabras salen de la lista clásica, que tiene { $count } y está en inglés, salvo que elijas otras.
rules_words_by_level = Antes de cada una de nuestras palabras eliges fácil o difícil, salvo que acabes de indicar un nivel.
rules_words_pack = Se juega con nuestras palabras. En inglés, si no eliges nivel, vocabulario ni categoría, se mezclan algunas tuyas, salvo que lo desactives en «Ajustes».
rules_scene =
    { $scene ->
        [gallows] La escena habitual es la horca.
        [tornado] La escena habitual es el tornado.
        [balloons] La escena habitual es la de los globos.
        [snowman] La escena habitual es el muñeco de nieve.
        [rocket] La escena habitual es el cohete.
        [sandcastle] La escena habitual es el castillo de arena.
       *[other] La escena habitual es «{ $name }».
    }

rules_score = Puntos
rules_score_win = Ganar da { $easy } puntos con una palabra fácil, { $medium } con una de nivel medio y { $hard } con una difícil o contra el villano.
rules_score_extras = Cada fallo sin usar suma { $per_miss } (cuentan hasta { $most }), y cada ayuda resta { $per_hint }. Una victoria da al menos { $least }.
rules_score_nothing = Dan puntos nuestras palabras, la lista clásica y la palabra del día. Perder no da nada, y tampoco Deletreo, tus propias palabras, las listas ni los retos.

rules_keys = Teclas
rules_keys_help = Toca una letra o escríbela, con lector de pantalla o sin él. Con las flechas te mueves por las letras, y con Escape sales de ellas. Pulsa «?» para que el lector de pantalla lea toda la partida. «Resolver» también admite letras sueltas.
