learn_title = Aprender
learn_course = Qué aprender
learn_clues = Pistas en
learn_missed_course = { $language }, palabras falladas
learn_loading = Cargando las palabras…
learn_failed = No se han podido cargar las palabras.

learn_today = Hoy: { $words }
learn_to_review =
    { $count ->
        [one] { $count } palabra por repasar
       *[other] { $count } palabras por repasar
    }
learn_new_words =
    { $count ->
        [one] { $count } palabra nueva
       *[other] { $count } palabras nuevas
    }
learn_to_repeat =
    { $count ->
        [one] { $count } segundo intento
       *[other] { $count } segundos intentos
    }
learn_reviewed =
    { $count ->
        [one] { $count } repaso
       *[other] { $count } repasos
    }
learn_minutes =
    { $count ->
        [one] Un minuto, más o menos.
       *[other] Unos { $count } minutos.
    }
learn_waiting =
    { $count ->
        [one] { $count } más puede esperar a otro día.
       *[other] { $count } más pueden esperar a los próximos días.
    }
learn_start = Empezar
learn_done = ¡Listo por hoy!
learn_done_detail = Has completado { $words }.
learn_nothing_due = Hoy no toca nada
learn_tomorrow =
    { $count ->
        [0] Mañana no vuelve ninguna palabra.
        [one] Mañana vuelve { $count } palabra.
       *[other] Mañana vuelven { $count } palabras.
    }
learn_more = Aprender algunas más
learn_review_more = Repasar algunas más
learn_also_due = También toca:
learn_other_course = { $name }: { $count }
learn_see_progress = Ver tu progreso

learn_progress = Tu progreso
learn_new = Sin ver
learn_learning = En marcha
learn_known = Aprendido
learn_week = Repasos de los próximos siete días
learn_week_today = Hoy
learn_words = Tus palabras ({ $count })
learn_more_words = Ver más
learn_word_state =
    { $days ->
        [0] { $stage } · toca ahora
        [1] { $stage } · toca mañana
       *[other] { $stage } · toca en { $days } días
    }
learn_remove = Quitar
learn_remove_word = Quitar { $word }
learn_remove_question = ¿Quitar «{ $word }»?
learn_remove_detail = No volverá a salir en los repasos.
learn_remove_yes = Sí, quitarla

learn_how = Cómo funciona
learn_how_new = Ves cada palabra nueva y luego la adivinas por su significado.
learn_how_back = Vuelve al día siguiente. Cada vez que la recuerdas, tarda más en volver. Con fallos y ayudas, vuelve antes.
learn_how_known = Cuando ya te la sabes, la deletreas desde la primera letra, con tildes y todo.
learn_how_missed = Si fallas una palabra en cualquier partida, toca «Aprender esta palabra» para traerla aquí.

learn_new_word = Palabra nueva
learn_look_again = Mírala antes
learn_games_left =
    { $count ->
        [0] La última
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
learn_opening = Significa «{ $meaning }».
learn_give_up_detail = Verás la palabra, y volverá pronto.
learn_back_today = Hoy volverá una vez más.
learn_back_in =
    { $days ->
        [0] Hoy toca otra vez.
        [1] Volverá mañana.
       *[other] Volverá dentro de { $days } días.
    }

learn_add =
    { $count ->
        [one] Aprender esta palabra
       *[other] Aprender estas palabras
    }
learn_add_done = En Aprender
learn_added =
    { $count ->
        [one] Esta palabra está en «Aprender», en el menú.
       *[other] Estas palabras están en «Aprender», en el menú.
    }
