players_title = Jugadores
players_guest = Visitante

players_own_name = Tu nombre
players_save_name = Guardar nombre
players_name_help = El nombre es opcional. Sirve para saludarte y se queda en este dispositivo.
players_nameless = Estás jugando sin nombre.

players_heading = ¿Quién juega?
players_help = Cada jugador tiene sus partidas, sus puntos y su historial. Las palabras, las listas y los ajustes son de todos.
players_record =
    { $games ->
        [0] Aún sin partidas
        [one] { $games } partida, puntos: { $score }
       *[other] { $games } partidas, puntos: { $score }
    }
players_new = Nuevo jugador
players_add = Añadir jugador
players_switched = Ahora juega { $name }.
players_remove = Quitar a { $name }
players_remove_question = ¿Quitar a { $name }?
players_remove_detail = Se borrarán de este dispositivo sus puntos, su historial, sus colecciones, sus medallas, sus resultados de Bolitas y sus partidas a medias.
players_remove_yes = Sí, quitar
players_removed = Se ha quitado a { $name }.

players_name_blank = Escribe un nombre. Solo un jugador puede quedarse sin él.
players_name_too_long = Un nombre puede tener como mucho { $most } caracteres.
players_name_taken = Ya hay alguien aquí con ese nombre.
players_name_invisible = Ese nombre no tiene ningún carácter visible.
players_name_reserved = «{ $name }» se usa para quien juega sin nombre. Elige otro.
players_too_many = Solo caben { $most } jugadores. Quita antes a uno.
players_last = No se puede quitar al único jugador.
players_gone = Ese jugador ya no está en este dispositivo.
