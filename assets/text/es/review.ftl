review_back = Volver a la partida
review_list_separator = { ", " }

review_no_game = Termina una partida y aquí verás su análisis.
review_left_pack = No puedo analizar esta partida porque su palabra ya no está en nuestra lista.
review_not_our_word = No puedo analizar esta partida: mi diccionario solo tiene palabras sueltas en inglés, así que no sé qué otras podrían haber sido.

review_sharp_lucky = Has elegido muy bien las letras, y además has tenido suerte.
review_sharp_even = Has elegido muy bien las letras, sin buena ni mala suerte.
review_sharp_unlucky = Has elegido muy bien las letras, pero has tenido mala suerte.
review_sharp_evil = Has elegido muy bien las letras, y con el villano no hay suerte que valga.
review_fair_lucky = Has elegido bastante bien las letras, y la suerte te ha acompañado.
review_fair_even = Has elegido bastante bien las letras, sin buena ni mala suerte.
review_fair_unlucky = Has elegido bastante bien las letras, pero has tenido mala suerte.
review_fair_evil = Has elegido bastante bien las letras, y con el villano no hay suerte que valga.
review_wild_lucky = Has elegido letras arriesgadas y has tenido suerte.
review_wild_even = Has elegido letras arriesgadas, sin buena ni mala suerte.
review_wild_unlucky = Has elegido letras arriesgadas, y encima has tenido mala suerte.
review_wild_evil = Has elegido letras arriesgadas, y con el villano no hay suerte que valga.
review_other_language = Puedo contar las palabras que encajaban, pero sé demasiado poco de este idioma ({ $language }) para juzgar tu habilidad o tu suerte.
review_had_clue = Tenías la pista y yo no sé leer pistas, así que no puedo distinguir la habilidad de la suerte.
review_no_letters = No has probado ninguna letra, así que no hay nada que analizar.

review_skill = Habilidad
review_skill_sharp = Muy buena
review_skill_fair = Buena
review_skill_wild = Arriesgas
review_luck = Suerte
review_luck_lucky = Buena
review_luck_even = Normal
review_luck_unlucky = Mala

review_chart_title = Palabras que aún encajaban
review_chart_label = Palabras que encajaban al principio y después de cada jugada: { $counts }
review_counted_category =
    { $letters ->
        [one] Se cuentan las palabras de { $letters } letra de nuestra lista en «{ $category }».
       *[other] Se cuentan las palabras de { $letters } letras de nuestra lista en «{ $category }».
    }
review_counted_host =
    { $letters ->
        [one] Se cuentan las palabras de { $letters } letra que el villano podía elegir.
       *[other] Se cuentan las palabras de { $letters } letras que el villano podía elegir.
    }
review_counted_classic =
    { $letters ->
        [one] Se cuentan las palabras de { $letters } letra de la lista clásica.
       *[other] Se cuentan las palabras de { $letters } letras de la lista clásica.
    }
review_counted_dictionary =
    { $letters ->
        [one] Esta palabra no salió de nuestras categorías, así que se cuentan las de { $letters } letra de mi diccionario de inglés, añadiendo esta si faltaba.
       *[other] Esta palabra no salió de nuestras categorías, así que se cuentan las de { $letters } letras de mi diccionario de inglés, añadiendo esta si faltaba.
    }

review_rivals_title = Tú y el ordenador
review_you = Tú
review_computer = Ordenador
review_computer_by_heart =
    { $basis ->
        [host] Ordenador, sabiéndose las palabras del villano
        [classic] Ordenador, sabiéndose la lista clásica
        [dictionary] Ordenador, sabiéndose el diccionario y esta palabra
       *[category] Ordenador, sabiéndose nuestra lista
    }
review_won =
    { $misses ->
        [one] Victoria, { $misses } fallo
       *[other] Victoria, { $misses } fallos
    }
review_lost =
    { $misses ->
        [one] Derrota, { $misses } fallo
       *[other] Derrota, { $misses } fallos
    }
review_dodged = El villano se escapó a otra palabra: { $word }.
review_move_separator = { ". " }

review_hit = La { $letter } fue un acierto
review_miss = La { $letter } fue un fallo
review_right_word = Sí era { $word }
review_wrong_word = No era { $word }
review_revealed = Una ayuda te dio la { $letter }
review_took_clue = Pediste la pista
review_gave_up = Te rendiste

review_moves_title = Jugada a jugada
review_chances_note =
    { $basis ->
        [dictionary] Cada probabilidad se calcula con las letras que podías ver y con el inglés corriente. No tiene en cuenta lo que sabías de la lista ni de quien eligió la palabra.
       *[category] Nadie se sabe nuestra lista de memoria, así que cada probabilidad se calcula con las letras que podías ver y con palabras inglesas corrientes de todo tipo, no solo las nuestras.
    }
review_grade_best = La mejor
review_grade_good = Buena
review_grade_risky = Arriesgada
review_grade_long_shot = Improbable
review_grade_after_clue = Con la pista
review_chance_best = Su probabilidad era del { $chance }, la más alta.
review_chance = Su probabilidad era del { $chance }. La mejor era la { $best }, con un { $best_chance }.
review_fitted_all =
    { $count ->
        [one] Encajaba { $count } palabra
       *[other] Encajaban { $count } palabras
    } { $basis ->
        [host] del villano
        [classic] de la lista clásica
        [dictionary] del diccionario
       *[category] de nuestra lista
    }: { $words }
review_fitted_some =
    { $count ->
        [one] Encajaba { $count } palabra
       *[other] Encajaban { $count } palabras
    } { $basis ->
        [host] del villano
        [classic] de la lista clásica
        [dictionary] del diccionario
       *[category] de nuestra lista
    }, como { $words }
