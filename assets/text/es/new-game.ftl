choice_rules = Reglas
choice_misses = Límite de fallos
choice_scene = Escena

new_game_preset =
    { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } fallo, y repetir cuenta
       *[other] { $misses } fallos, y repetir cuenta
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } fallo, fácil o difícil
       *[other] { $misses } fallos, fácil o difícil
    }
new_game_preset_spelling = Óyela o mírala, y deletréala en orden
new_game_preset_evil = El villano esquiva tus intentos

new_game_language = Idioma
new_game_words = Palabras
new_game_all_words = Todas
new_game_own_words = Mis palabras
new_game_classic_words = La lista clásica
new_game_vocabulary = Vocabulario
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Palabras que los niños saben escribir.
        [lovers] Palabras más cultas y raras.
       *[everyone] Palabras sencillas y raras, todas mezcladas.
    }
new_game_level = Nivel
level_meaning = El nivel dice lo difícil que es acertar las letras, no lo rara que es la palabra. Las cortas, como «luz», suelen ser las más difíciles.
new_game_any_level = Todos
new_game_short = Solo palabras cortas
new_game_short_note = Hasta { $most } letras

new_game_classic_words_english = La lista clásica está en inglés. Para el idioma elegido ({ $language }), pon «Todas» en «Palabras».
new_game_own_words_english = Tus palabras están en inglés. Para el idioma elegido ({ $language }), pon «Todas» en «Palabras».
new_game_no_own_words = No tienes palabras propias, así que te tocará una de las nuestras.
new_game_no_short_own_words = Ninguna de tus palabras es corta, así que te tocará una de las nuestras.

new_game_usual_scene = Habitual
new_game_surprise = Sorpresa
new_game_surprise_note = Una escena distinta en cada partida.
new_game_gentle_scene = Globos, Muñeco de nieve, Cohete y Castillo de arena son las más tranquilas: nadie se hace daño.
new_game_abandons = Tu partida en curso contará como perdida.
new_game_start = ¡Dame una palabra!
