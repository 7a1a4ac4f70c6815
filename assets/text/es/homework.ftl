homework_link = Enlace de los deberes
homework_link_note = Cada alumno pone su nombre, juega y recibe un resultado para entregar. Ningún servidor ve las palabras ni los nombres.
homework_spelling_note = Evalúa la ortografía
homework_guessing_note = Un juego de adivinar
homework_comes_back = Abre los enlaces que recibas o pégalos en { $page }.
homework_results_page = los resultados de esta lista
homework_too_many = Los deberes tienen como mucho { $most } palabras, y esta lista tiene { $count }. Duplícala y acorta la copia.
homework_too_long = Esta lista es demasiado larga para un enlace. Acorta sus pistas o divídela.
homework_no_code = Estos deberes son demasiado largos para un código QR. Envía el enlace o acorta las pistas.

results_title = Resultados
results_box = Resultados
results_box_help = Pega los mensajes de tus alumnos, todos los que quieras y tal como llegaron. Si es un código corto, pon el nombre y el código en la misma línea.
results_add = Añadir resultados
results_too_long = Es demasiado de golpe. Pega hasta { $most } resultados, o 1 MB, cada vez.
results_none_found = Ahí no hay ningún enlace de resultado ni código corto.
results_added =
    { $count ->
        [0] Nada nuevo.
        [one] Se ha añadido { $count } resultado.
       *[other] Se han añadido { $count } resultados.
    }
results_repeats =
    { $count ->
        [one] { $count } estaba repetido.
       *[other] { $count } estaban repetidos.
    }
results_added_one = Añadido el resultado de { $name }: { $right } de { $count }.
results_repeat_one = Este resultado de { $name } ya estaba aquí.
results_other_list = El resultado de { $name } es de otra lista, «{ $list }», y se ha guardado con ella.
results_outdated = El resultado de { $name } es de una versión anterior de esta lista, y se ha guardado con esa versión.
results_unknown_list = El resultado de { $name } es de otra lista, «{ $list }», que no está en este dispositivo. Abre su enlace para verlo.
results_full = No se ha añadido el resultado de { $name }: en una lista caben { $most }. Borra alguno o duplica la lista.
results_no_name = «{ $quote }» tiene un código válido, pero el nombre no está claro. Pon delante solo el nombre completo del alumno.
results_bad_code = «{ $quote }» no es un código de esta lista ni de ninguna otra de aquí. Revisa cada carácter. No se ha añadido ninguna nota.
results_list_link = «{ $quote }» es el enlace de una lista, no un resultado. Pide el enlace de la última pantalla.
results_quote = «{ $quote }»:
results_link_cut_off = El enlace de este resultado está cortado, así que no se ha añadido la nota. Pídelo otra vez.
results_link_damaged = El enlace de este resultado está dañado, así que no se ha añadido la nota. Pídelo otra vez.
results_link_newer = Este resultado es de una versión más nueva de El ahorcado. Recarga para actualizar y vuelve a probar.

opened_title = Resultado de deberes
opened_unknown = Esa lista no está en este dispositivo. Si eres docente, abre el enlace donde creaste la lista, o guárdala aquí para recoger sus resultados.
opened_keep = Guardar la lista y este resultado

results_empty = Aún no hay resultados. El enlace para repartir está en «Deberes», en la página de la lista.
results_empty_wording = Aún no hay resultados de la lista tal como está ahora.
results_self_reported = Los resultados los envían los propios alumnos desde sus dispositivos, y podrían ser inventados o hechos con ayuda. Se guardan en este dispositivo y en sus copias de seguridad.
results_wording = Versión
results_wording_now = La actual ({ $count })
results_wording_older = Versión anterior { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] Ha entregado { $count } alumno
       *[other] Han entregado { $count } alumnos
    }
results_grid = Notas por alumno y palabra
results_pupil = Nombre
results_score = Nota
results_class_right = Aciertos
results_right = bien
results_wrong = mal
results_later = después { $mark }
results_legend = La marca grande es el primer intento, y la pequeña, el último. Toca un nombre para corregirlo o borrar un resultado.
results_guessed = adivinando
results_stranger = no figura en la clase
results_csv = Descargar CSV
results_file_name = Resultados de { $list }.csv
results_copy = Copiar como enlaces
results_copied = Copiados. Pégalos en los resultados de esta lista en otro dispositivo.
results_copy_failed = Este navegador no ha dejado copiarlos. Usa una copia de seguridad para trasladarlos.
results_delete_all = Borrar los resultados
results_delete_question = ¿Borrar todos los resultados de esta lista?
results_delete_detail =
    { $count ->
        [one] Se borrará { $count } resultado. Solo podrás recuperarlo con una copia de seguridad o con el mensaje del alumno.
       *[other] Se borrarán { $count } resultados. Solo podrás recuperarlos con una copia de seguridad o con los mensajes de los alumnos.
    }
results_delete_yes = Sí, borrar
results_deleted = Borrado.
csv_attempt = Intento
csv_out_of = Sobre
csv_spelling = deletrear
csv_guessing = adivinar

pupil_attempt = Intento { $number }: { $right } de { $count }
pupil_by_code = con código corto
pupil_name_label = Nombre en el intento { $number }
pupil_rename = Renombrar
pupil_delete = Borrar
pupil_delete_question = ¿Borrar este resultado de { $name }?
pupil_renamed = Ese resultado está ahora a nombre de { $name }.
merge_title = Unir dos nombres
merge_from = Este nombre
merge_to = Es la misma persona que
merge_action = Unir
merge_same = Elige dos nombres distintos.
merge_done = Los resultados de { $from } están ahora a nombre de { $to }.

roll_missing =
    { $count ->
        [0] Ha entregado toda la clase
        [one] Falta { $count } alumno por entregar
       *[other] Faltan { $count } alumnos por entregar
    }
roll_code_label = Código corto de { $name }
roll_code_placeholder = Código corto
roll_code_add = Añadir
roll_title = Lista de clase
roll_box = Lista de clase, un nombre por línea
roll_help = Es opcional: muestra quién no ha entregado. Tus próximas listas ya la tendrán.
roll_save = Guardar lista de clase
roll_forget = Borrar todas las listas de clase
roll_forget_question = ¿Borrar la lista de clase de todas las listas de palabras?
roll_forget_detail = Los resultados se quedan como están.
roll_saved =
    { $count ->
        [0] Esta lista ya no tiene lista de clase.
        [one] Se ha guardado { $count } nombre.
       *[other] Se han guardado { $count } nombres.
    }
roll_too_many = Una lista de clase tiene como mucho { $most } nombres.
roll_long_name = El nombre { $number } tiene más de { $most } caracteres. Pega solo los nombres.
roll_twice = Los nombres { $first } y { $second } son iguales. Añade una inicial para distinguirlos.

hardest_title = Las más difíciles
hardest_none = Todos acertaron todas las palabras al primer intento.
hardest_missed = fallada por { $count } de { $pupils }
hardest_slip_at = { $letter } en vez de { $wanted }, letra { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Crear una lista con ellas
hardest_name = Difíciles de { $list }
