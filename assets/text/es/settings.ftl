settings_title = Ajustes
settings_look = Aspecto
settings_layout = Letras en pantalla
settings_sound_note = Este botón también está arriba, en la pantalla de juego.
settings_page_keys = Probar letras con el teclado en toda la página
settings_page_keys_note = Desactívalo si un lector de pantalla o el dictado por voz prueban letras sin querer. «Resolver» también admite letras sueltas.
settings_own_words = Mezclar mis palabras
settings_own_words_note = Más o menos una de cada cinco partidas en inglés usa una palabra que añadiste y aún no has jugado.

language_title = Idioma
language_current = Idioma: { $language }
language_automatic = El del navegador ({ $language })
language_words_note = Las partidas nuevas también tendrán palabras en este idioma. Para jugar con palabras de otro idioma, ve a { $link }.
language_model_note = Las traducciones las ha escrito un modelo de IA y pueden tener errores.
language_loading = Cargando el idioma…
language_failed = No se ha podido cargar ese idioma.

settings_about = Acerca del juego
settings_offline_ready = Todo el juego está guardado en este dispositivo y funciona sin conexión.
settings_offline_not_ready = Aún no se puede jugar sin conexión. Hace falta una dirección segura y conectarse un momento para descargar el resto del juego.
settings_privacy = Todo se queda en este dispositivo: no hay cuentas, anuncios ni rastreadores. { $link }.
settings_backup_link = Guarda una copia de tus datos o bórralos
settings_credits = Las pistas y la revisión de las palabras son obra de un modelo de IA. Parte de los datos de las palabras procede de { $scowl } y de { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
