backup_title = Copia de seguridad

backup_heading = Guarda una copia
backup_help = Tus partidas solo están en este navegador, que puede borrar los datos de una web que no se usa. Un archivo guarda todo lo de abajo, con las partidas de El ahorcado que cada jugador tenga a medias. No incluye el marcador de Dos jugadores, las rondas de Bolitas y de El ordenador adivina ni los borradores.
backup_download = Descargar copia
backup_file_name = el-ahorcado-copia-{ $date }
backup_offered = Se ha pedido al navegador que descargue { $file }.
backup_keep_safe = Si llega, guárdalo en un lugar seguro.
backup_leaves_out = La copia no incluye lo que está dañado o es de una versión más nueva, en { $keys }.
backup_too_large = Una copia de todo esto pasaría de { $megabytes } MB y no se podría restaurar. Exporta y borra antes algunas listas.

damaged_heading = Datos dañados
damaged_help = Algunos datos guardados no se han podido leer. El juego conserva su texto, que aún podría servirte, pero ocupa espacio.
backup_download_damaged = Descargar datos dañados
damaged_delete = Borrar datos dañados
damaged_question = ¿Borrar los datos dañados?
damaged_detail = No se puede deshacer, así que descárgalos antes. Lo que el juego aún puede leer se queda.
damaged_yes = Sí, borrarlos
damaged_deleted = Se han borrado los datos dañados.

backup_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
backup_games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
backup_own_words =
    { $count ->
        [one] { $count } palabra propia
       *[other] { $count } palabras propias
    }
backup_lists =
    { $count ->
        [one] { $count } lista
       *[other] { $count } listas
    }
backup_boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
backup_results =
    { $count ->
        [one] { $count } resultado de deberes
       *[other] { $count } resultados de deberes
    }
backup_progress = Colecciones y medallas
backup_cards =
    { $count ->
        [one] { $count } palabra en Aprender
       *[other] { $count } palabras en Aprender
    }
backup_journeys = Viajes

restore_heading = Recupera una copia
restore_help = Primero verás qué tiene la copia. Después se une a lo que hay aquí. Las partidas empezadas aquí se quedan como están.
restore_open = Abrir una copia
restore_preview = Copia del { $date }
restore_player =
    { $games ->
        [0] { $name }: aún sin partidas
        [one] { $name }: { $games } partida, puntos: { $score }
       *[other] { $name }: { $games } partidas, puntos: { $score }
    }
restore_who = ¿Quién es { $name } en este dispositivo?
restore_as_new = Alguien nuevo
restore_as_player = La misma persona que { $name }
restore_merges = Se une con { $name } en este dispositivo
restore_merges_and_names = Se une en este dispositivo con { $ours }, que pasa a llamarse { $name }
restore_joins = Entra como nuevo jugador
restore_joins_renamed = Entra como nuevo jugador, con el nombre { $name }
restore_merge_is_final = Los jugadores unidos ya no se pueden separar.
restore_renames = «{ $old }» no es igual que lo que hay aquí, y se añade como «{ $new }».
restore_renames_more =
    { $count ->
        [one] También se numera { $count } lista o tablero más.
       *[other] También se numeran { $count } listas y tableros más.
    }
restore_take_settings = Usar los ajustes de la copia
restore_takes_settings = Sustituirán a los ajustes de aquí.
restore_keeps_settings = Los ajustes de aquí se quedan como están.
restore_confirm = Restaurar
restore_done = Se ha restaurado la copia.

restore_unchanged = No se ha cambiado nada.
restore_nothing_new = Todas las partidas, palabras, listas y tableros de esa copia ya están aquí.
restore_unreadable = No se ha podido abrir ese archivo.
restore_too_large = Ese archivo es demasiado grande para ser una copia de seguridad: pasa de { $megabytes } MB.
restore_foreign = Ese archivo no es una copia de seguridad de El ahorcado.
restore_newer_file = Esa copia es de una versión más nueva de El ahorcado. Recarga para actualizar y vuelve a probar.
restore_damaged = Esa copia está dañada: se ha cortado o modificado.
restore_newer_here = En este dispositivo hay datos de una versión más nueva de El ahorcado. Recarga para actualizar y vuelve a probar.
restore_too_many_players = Habría más de { $most } jugadores. Quita antes alguno.
restore_no_room = En este navegador no queda espacio para esa copia.

erase_heading = Empieza de cero
erase_help = Borra de este navegador todos los jugadores, historiales, colecciones, medallas, palabras, listas, resultados de deberes, tableros y ajustes.
erase_everything = Borrarlo todo
erase_question = ¿Borrarlo todo?
erase_detail = No se puede deshacer, salvo con una copia de seguridad.
erase_yes = Sí, borrarlo todo
erase_done = Se ha borrado todo.
