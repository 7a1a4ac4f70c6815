submit_title = Añadir palabra
submit_word = Palabra
submit_button = Añadir
submit_help = De { $fewest } a { $most } letras, de la A a la Z y sin Ñ. Para frases, tildes y pistas, crea una { $link }.
submit_help_link = lista
submit_added = Has añadido «{ $word }» a tus palabras.

submit_bad_length = La palabra debe tener entre { $fewest } y { $most } caracteres.
submit_bad_letters = ¡Solo valen letras del inglés, sin Ñ ni tildes!
submit_repeat = Esa palabra ya está entre las tuyas.

submit_empty = Las palabras que añadas saldrán en tus partidas. Se quedan en este dispositivo.
submit_own_words = Las tuyas: { $count }
submit_remove = Quitar { $word }
submit_removed = Has quitado «{ $word }».
submit_undo = Deshacer
submit_put_back = Recuperar «{ $word }»
submit_restored = Has recuperado «{ $word }».
submit_play = Jugar solo con estas
submit_back_up = Guardar una copia
submit_back_up_help = El navegador puede borrar los datos de una web que no se usa. Una copia de seguridad mantiene tus palabras a salvo.
