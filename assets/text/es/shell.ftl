### Model-written. docs/text.md says how to correct it.
###
### miss = fallo; hint = ayuda; clue = pista; guess = intento, adivinar; word = palabra; letter = letra
### list = lista; homework = deberes; result = resultado; streak = racha; score, points = puntos; life = vida
### Journey = el Viaje; host = el villano; rules = reglas; level = nivel; badge = medalla; collection = colección
### backup = copia de seguridad; player = jugador; pupil = alumno; link = enlace; game = partida
### review (of a game) = análisis; review (in Learn) = repaso; Learn = Aprender; Spelling = Deletreo
### Dots = Bolitas; dot = bolita; pin = clavo; board = tablero; target = diana; scene = escena

language = es
locale = es-ES
direction = ltr
language_itself = Español
name = El ahorcado
tagline = Adivina la palabra, letra a letra.
description = El ahorcado para móviles, aulas y lectores de pantalla. Funciona sin conexión, sin cuentas, anuncios ni rastreadores.
no_such_file = No hay nada en esta dirección.

menu_main_label = Menú
menu_play = Jugar
menu_new_game = Nueva partida
menu_rules = Reglas
menu_submit = Añadir palabra
menu_daily = Palabra del día
menu_daily_line = Una nueva cada día
menu_journey = El Viaje
menu_journey_line = Diez palabras. ¿Podrás?
menu_learn = Aprender
menu_learn_line = Palabras que no se olvidan
menu_lists = Listas
menu_lists_line = Crea y comparte las tuyas
menu_streak = Racha
menu_points = Puntos
menu_words = Palabras
menu_badges = Medallas
menu_more = Más
menu_language = Idioma

boot_loading = Cargando…
boot_slow = Está tardando más de lo normal.
boot_connection = No se ha podido cargar el juego. Comprueba la conexión.
boot_broken = No se ha podido cargar el juego. Falta un archivo de la web o está dañado.
boot_outdated = No se ha podido cargar el juego porque acaba de actualizarse. Recarga para tener la nueva versión.
boot_framed = La página que contiene este juego no deja que se cargue. Ábrelo en otra pestaña:
boot_from_file = El ahorcado no puede abrirse desde un archivo de este dispositivo. Ábrelo desde un servidor web.
boot_crashed = Algo ha ido mal y el juego se ha parado. Recarga para seguir.
boot_too_old = Este navegador es demasiado antiguo para El ahorcado. Hace falta iOS o iPadOS 16, Safari 16, Chrome 105, Firefox 115 o algo más reciente.
boot_no_wasm = El ahorcado necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
boot_no_script = El ahorcado necesita JavaScript. Actívalo para esta página y recarga.
boot_try_again = Reintentar
boot_reload = Recargar

offline_ready = Ya puedes jugar sin conexión.
update_ready = Hay una nueva versión.
update_now = Actualizar
update_later = Luego

frame_download = Este juego está dentro de otra página, que puede bloquear las descargas. Si el archivo no ha llegado, copia su texto de aquí.
frame_file_text = Texto del archivo
frame_close = Cerrar
