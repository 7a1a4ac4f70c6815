dots_title = Bolitas

dots_board = Tablero
dots_example_orchard = Huerto
dots_example_pyramid = Pirámide
dots_example_hourglass = Reloj de arena
dots_example_carousel = Tiovivo
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Columnas
dots_drop_in = Soltar en la columna { $column }
dots_picture =
    { $name }: { $width } de ancho y { $height } de alto, con { $pins ->
        [one] { $pins } clavo
       *[other] { $pins } clavos
    } y { $dots ->
        [one] { $dots } bolita parada
       *[other] { $dots } bolitas paradas
    }.
dots_step = Paso
dots_fill = Llenar
dots_stop_filling = Parar
dots_clear = Vaciar
dots_undo = Deshacer
dots_stepwise = Paso a paso
dots_speed = Velocidad
dots_speed_name =
    { $speed ->
        [0] Muy lenta
        [1] Lenta
       *[2] Normal
        [3] Rápida
        [4] Muy rápida
    }
dots_zoom = Ampliar
dots_show_text = Ver como texto
dots_text_legend = O es una bolita y ^ es un clavo.
dots_text_label = El tablero como texto

dots_invitation = Elige una columna y suelta una bolita.
dots_dropped = Hay una bolita en lo alto de la columna { $column }. Pulsa «Paso» para moverla.
dots_moved = La bolita ha pasado a la columna { $column }, fila { $row }.
dots_falling = Está cayendo una bolita por la columna { $column }, fila { $row }.
dots_rested = La bolita se para en la columna { $column }, fila { $row }.
dots_blocked = La columna { $column } está bloqueada.
dots_still_falling = Aún está cayendo una bolita. Espera a que se pare.
dots_none_falling = No está cayendo ninguna bolita. Suelta una primero.
dots_cleared = Se han quitado las bolitas.
dots_can_undo = Con «Deshacer» vuelven las bolitas.
dots_brought_back = Vuelve { $name }, con sus bolitas.
dots_changed_elsewhere = El tablero ha cambiado en otra pestaña.
dots_filling = Llenando el tablero…
dots_stopped = Ha dejado de llenarse.
dots_full = El tablero está lleno.
dots_filled =
    { $dots ->
        [one] El tablero está lleno. Tiene { $dots } bolita.
       *[other] El tablero está lleno. Tiene { $dots } bolitas.
    }

dots_odds_title = Probabilidades
dots_odds_help = Señala una columna, desliza el dedo por el tablero o usa las flechas para ver dónde se pararía una bolita.
dots_odds = Desde la columna { $column }: { $chances }.
dots_odds_cell = { $chance } en la columna { $column }, fila { $row }
dots_odds_target = { $chance } en la columna { $column }, fila { $row } (una diana)
dots_odds_others =
    { $cells ->
        [one] { $chance } en { $cells } casilla más
       *[other] { $chance } en otras { $cells } casillas
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Reto
dots_start_again = Reiniciar
dots_goal =
    { $targets ->
        [1] Mete una bolita en la diana.
       *[other] Mete una bolita en cada una de las { $targets } dianas.
    } { $dots ->
        [one] Tienes { $dots } bolita.
       *[other] Tienes { $dots } bolitas.
    }
dots_targets =
    { $count ->
        [one] La diana está en { $cells }.
       *[other] Las dianas están en { $cells }.
    }
dots_target_cell = la columna { $column }, fila { $row }
dots_hit = ¡Diana!
dots_standing =
    Llevas { $hits } de { $targets ->
        [one] { $targets } diana
       *[other] { $targets } dianas
    } y te { $dots ->
        [one] queda { $dots } bolita
       *[other] quedan { $dots } bolitas
    }.
dots_perfect =
    { $dots ->
        [one] ¡Has acertado todas las dianas con { $dots } bolita!
       *[other] ¡Has acertado todas las dianas con { $dots } bolitas!
    }
dots_out_of_dots =
    { $targets ->
        [one] No quedan bolitas. Has acertado { $hits } de { $targets } diana.
       *[other] No quedan bolitas. Has acertado { $hits } de { $targets } dianas.
    }
dots_best_yet = Es tu nuevo récord.
dots_challenge_over = Este reto ha terminado. Pulsa «Reiniciar» para probar otra vez.
dots_best =
    Tu récord: { $hits } de { $targets ->
        [one] { $targets } diana
       *[other] { $targets } dianas
    } con { $dots ->
        [one] { $dots } bolita
       *[other] { $dots } bolitas
    }.
dots_no_result = Aún no hay resultado.

dots_own_boards = Tus tableros
dots_new_board = Nuevo tablero
dots_edit_board = Editar tablero
dots_open_file = Abrir archivo
dots_save_file = Guardar archivo
dots_keep_board = Guardar tablero
dots_delete_board = Borrar tablero
dots_new_name = Mi tablero
dots_copy_name = Mi { $example }
dots_kept = { $name } se ha guardado con tus tableros.
dots_kept_beside = { $old } ha cambiado en otro sitio, así que tu tablero se ha guardado aparte como { $name }.
dots_name_blank = Ponle un nombre al tablero.
dots_name_taken = Ya tienes un tablero con ese nombre.
dots_name_too_long = Ese nombre es demasiado largo.
dots_delete_question = ¿Borrar { $name }?
dots_delete_detail = Desaparecerá de este dispositivo. Guárdalo antes en un archivo por si vuelves a quererlo.
dots_delete = Borrar
dots_deleted = Se ha borrado { $name }.
dots_not_deleted = { $name } ha cambiado en otro sitio, así que no se ha borrado. Ahora está así.
dots_resume_drawing = Seguir con tu dibujo
dots_replace_question = ¿Descartar tu dibujo?
dots_replace_detail = En el editor hay un tablero sin guardar. Si empiezas otro, ocupará su lugar.
dots_closed_elsewhere = El dibujo se ha guardado o descartado en otra pestaña.

dots_not_opened = No se ha abierto { $file }.
dots_file_unreadable = El navegador no ha podido leerlo.
dots_file_too_large = Es demasiado grande.
dots_too_wide = El tablero es demasiado grande: la línea { $line } es muy larga.
dots_too_tall = El tablero es demasiado grande: la línea { $line } ya no cabe.
dots_size_limit = Un tablero mide como mucho { $most }×{ $most }.
dots_bad_size = El ancho y el alto son números enteros del 1 al { $most }.
dots_no_rows = La línea 1 está vacía, así que no hay filas.
dots_uneven_row =
    Las filas no miden lo mismo: la línea { $line } tiene { $found ->
        [one] { $found } carácter
       *[other] { $found } caracteres
    }, pero la línea 1 tiene { $expected }. Puede que un editor de texto haya quitado los espacios del final.
dots_pad_rows = Rellenar las filas cortas
dots_found_tab = La línea { $line } tiene un tabulador en la columna { $column }.
dots_found_no_break_space = La línea { $line } tiene un espacio de no separación en la columna { $column }.
dots_found_not_text = La línea { $line } tiene algo que no es texto simple en la columna { $column }.
dots_found_character = La línea { $line } tiene el carácter «{ $found }» en la columna { $column }.
dots_found_code = La línea { $line } tiene el carácter «{ $found }» ({ $code }) en la columna { $column }.
dots_allowed_characters = Un tablero solo admite la O mayúscula, ^ y espacios.

dots_editor_title = Editor de tableros
dots_editor_help = Toca una casilla para poner o quitar un clavo, o usa las flechas y la tecla Espacio.
dots_width = Ancho
dots_height = Alto
dots_name = Nombre
dots_save_and_play = Guardar y jugar
dots_rows_of_pins = Filas de clavos
dots_no_pins = Sin clavos
dots_type_board = O escríbelo, con ^ para cada clavo
dots_pin_count =
    { $pins ->
        [one] El tablero tiene { $pins } clavo.
       *[other] El tablero tiene { $pins } clavos.
    }
dots_grid_label = Clavos. Muévete con las flechas y pon o quita un clavo con Espacio.
dots_pin_label = Clavo en la columna { $column }, fila { $row }
dots_pin_placed = Clavo puesto en la columna { $column }, fila { $row }.
dots_pin_removed = Clavo quitado de la columna { $column }, fila { $row }.
dots_undone = Se ha deshecho el último cambio.
dots_nothing_to_undo = No hay nada que deshacer.
dots_discard_question = ¿Descartar los cambios?
dots_discard_detail = El tablero tiene cambios sin guardar.
dots_discard = Descartar
dots_keep_editing = Seguir editando
