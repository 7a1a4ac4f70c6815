lists_title = Listas
lists_welcome = Trae tus propias palabras
lists_help = Pega una lista de un documento o de una hoja de cálculo. Juega con ella aquí, mándala de deberes, imprímela o ponla en el proyector.
lists_new = Nueva lista
lists_empty = Aquí estarán las listas que guardes. Se quedan en este dispositivo.
lists_size =
    { $count ->
        [one] { $count } palabra · { $language }
       *[other] { $count } palabras · { $language }
    }
lists_play = Jugar { $name }
lists_continue = Seguir { $name }
lists_deleted = Se ha borrado «{ $name }».
lists_undo = Deshacer
lists_undeleted = Se ha recuperado «{ $name }».
lists_challenge_under_way = Tienes a medias un reto que te enviaron.
lists_link_under_way = Tienes a medias «{ $name }», de un enlace.
lists_homework_done = Tu resultado de «{ $name }» está listo para entregar.
lists_continue_link = Seguir
lists_search = Buscar nombres y palabras
lists_search_short = Buscar
lists_found =
    { $count ->
        [0] No está en ninguna lista.
        [one] Está en { $count } lista.
       *[other] Está en { $count } listas.
    }

combine_open = Juntar
combine_help = Marca dos o más listas. Se quedan como están, y la nueva tendrá los ajustes de la primera que marques.
combine_action = Crear una sola lista
combine_too_few = Marca al menos dos listas.
combine_joiner = { " + " }
combine_other_language = El alfabeto de «{ $name }» ({ $language }) no es el de «{ $first }». Una lista solo puede tener uno.
combine_too_large = Juntas son demasiado grandes: en una lista caben { $most } palabras o 1 MB.

list_projector = Proyector
list_print = Imprimir
list_results =
    { $count ->
        [0] Resultados
       *[other] Resultados ({ $count })
    }
list_handouts = Repártela
list_send = Enviar
list_homework = Deberes
list_embed = Insertar
list_all_words = Ver las { $count }
list_duplicate = Duplicar
list_delete_question = ¿Borrar esta lista y sus resultados?
list_delete_results =
    { $count ->
        [one] También se borrará su resultado de deberes. «Deshacer» solo recupera las palabras.
       *[other] También se borrarán sus { $count } resultados de deberes. «Deshacer» solo recupera las palabras.
    }
list_delete_yes = Sí, borrar todo

list_word_count =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list_misses_allowed =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
list_shuffled = Al azar
list_in_order = En orden
list_clues_shown = Con pistas
list_accents_count = Las tildes cuentan
list_accents_free = Las tildes no cuentan
list_no_hints = Sin ayudas
list_always_heard = Las palabras se oyen
list_never_heard = Las palabras no se oyen
list_progress = Vas por la palabra { $number } de { $total }.
list_start_over = Reiniciar
list_edit = Editar
list_export = Exportar CSV
list_delete = Borrar

sharing_link = Enlace
sharing_copy = Copiar enlace
sharing_copy_by_hand = Copia el texto seleccionado.
sharing_not_secret = Las palabras van dentro del enlace, así que ningún servidor las ve. No se leen a simple vista, pero no son secretas: cualquiera que tenga el enlace puede descifrarlas.
sharing_language = Idioma de los botones
sharing_language_own = El de cada jugador
sharing_code = Código QR
sharing_enlarge = Ampliar para la clase
sharing_too_long_for_code = Esta lista es demasiado larga para un código QR que se pueda escanear desde toda la clase. Envía el enlace o el archivo.
sharing_too_long_for_link = Esta lista es demasiado larga para un enlace o un código QR. Envía el archivo: se abre en «Listas», «Nueva lista».
sharing_download = Descargar el archivo

embed_code = Código para insertar
embed_copy = Copiar el código
embed_try = Probarlo
embed_note = Pega esto donde la web de tu colegio admita HTML. El juego se queda en esta lista y no necesita cookies ni guardar datos. Si la editas, pega el código nuevo.
embed_too_long = Esta lista es demasiado larga para insertarla, porque sus palabras van en la dirección. Haz una más corta.

projector_title = Proyector
projector_teams = Equipos
team_count =
    { $count ->
        [0] Sin equipos
        [one] { $count } equipo
       *[other] { $count } equipos
    }
team_rules = Cada equipo tiene un intento por turno. Cada letra acertada vale un punto, y terminar la palabra, { $points } más.
team_name_label = Nombre del equipo { $number }
team_colour_label = Color del equipo { $number }
team_colour =
    { $colour ->
        [red] Rojo
        [blue] Azul
        [green] Verde
        [yellow] Amarillo
        [purple] Morado
        [orange] Naranja
       *[other] { $colour }
    }
team_twice = Dos equipos se llaman { $name }. Ponles nombres distintos.
projector_start = Empezar la partida
projector_continue = Seguir con la partida en curso

challenge_a_friend = Reta a alguien
challenge_help = Esconde una palabra en un enlace, a ver si la adivinan.
challenge_make = Crear el enlace
challenge_ready = Quien abra este enlace tendrá que adivinar { $word }.
challenge_another = Escribir otra palabra
