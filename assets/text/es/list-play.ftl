list_untitled = Lista sin título
back_to_lists = Listas
back_to_list = Lista
list_gone_title = Lista no encontrada
list_gone = Esta lista no está en este dispositivo. Para pasar una lista a alguien, envía el enlace que sale en su página.
run_place = { $number } de { $total }
run_second_try = 2.º intento
run_comes_again = Esta palabra volverá a salir.
hear_word = Oír la palabra
projector_view = Modo proyector
see_summary = Ver resumen
practice = Práctica
practice_empty = Aún no hay nada que practicar. Las palabras que falles se pueden practicar desde el resumen de una lista o desde { $statistics }.

restart_question = ¿Empezar esta lista de nuevo?
restart_loses_place = Perderás lo que has avanzado.
restart_loses_points = La lista empezará por su primera palabra y se perderán los puntos de los equipos.
restart_yes = Sí, reiniciar
replace_practice_question = ¿Empezar otra práctica?
replace_practice_detail = Sustituirá a tu última práctica, y perderás lo que avanzaste en ella.
replace_practice_yes = Sí, empezar otra

challenge_title = Reto
challenge_opening = Alguien ha escondido una palabra para ti. Elige una letra.
send_one_back = Devolver el reto
keep_list = Guardar esta lista
list_kept = Guardada. Ya está entre tus listas.
open_your_copy = Abrir tu copia
bad_link_title = Este enlace no se abre
bad_link_cut_off = Este enlace está cortado: le falta el final. Cópialo entero o pídelo otra vez.
bad_link_too_large = Este enlace es demasiado grande para abrirlo. Pide la lista en un archivo.
bad_link_newer = Este enlace se creó con una versión más nueva de El ahorcado.
link_update = Actualizar y abrirlo
link_update_fetching = Buscando la nueva versión…
link_update_none = Esta web aún no tiene una versión más nueva. Prueba más tarde o pide la lista en un archivo.
link_update_failed = No se ha podido descargar la nueva versión. Comprueba la conexión y vuelve a probar.
bad_link_damaged = Este enlace está dañado, así que sus palabras podrían estar mal. Pídelo otra vez.
play_another_word = Jugar otra palabra

team = Equipo { $number }
scores = Marcador
turn_to_guess = Turno: { $side }.
team_winners =
    { $count ->
        [1] ¡Gana { $teams }!
       *[other] ¡Empatan { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

summary = Resumen
run_result =
    { $played ->
        [one] Has acertado { $won } de { $played } palabra.
       *[other] Has acertado { $won } de { $played } palabras.
    }
run_spelled =
    { $played ->
        [one] Has deletreado bien a la primera { $won } de { $played } palabra.
       *[other] Has deletreado bien a la primera { $won } de { $played } palabras.
    }
play_without_teams = Jugar sin equipos
practise_missed_together = Practicar las que fallamos
summary_spelled = Bien deletreadas
practise_missed = Practicar las que fallé
summary_missed = Falladas
summary_guessed = Acertadas
