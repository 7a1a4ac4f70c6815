tab_title = { $screen } · El ahorcado
menu_tab_title = El ahorcado
menu = Menú
greeting = ¡Hola, { $name }!
two_sentences = { $first } { $next }

play = Jugar
play_again = Jugar otra vez
new_game = Nueva partida
statistics = Estadísticas
quit = Salir
cancel = Cancelar
close = Cerrar
dismiss = Ocultar

share = Compartir
copied = Copiado. Pégalo donde quieras.
copy_text_by_hand = Copia el texto seleccionado para compartirlo.
text_to_share = Texto para compartir

screen_loading = Cargando…
screen_failed = No se ha podido cargar esta pantalla.
loading_slowly = Está tardando más de lo normal.
load_connection = Comprueba la conexión.
load_outdated = El juego se ha actualizado desde que abriste esta página. Recarga para tener la nueva versión.
load_broken = Falta un archivo de la web o está dañado.
try_again = Reintentar
reload = Recargar

storage_blocked = Este navegador no deja guardar datos. Puedes jugar, pero no se guardará nada.
storage_full = No queda espacio, así que tu última jugada no se ha guardado. Haz sitio antes de irte.
storage_damaged = Había datos guardados dañados. Lo que no se podía leer se ha apartado.
storage_stuck = Hay datos guardados dañados y no queda espacio para apartarlos. Sus cambios no se guardarán hasta que borres lo dañado.
storage_newer = Hay datos guardados de una versión más nueva. Se quedan como están, y sus cambios no se guardarán.
download_it = Descargarlos
back_up = Hacer copia
not_saved_full = No se ha guardado porque no queda espacio en este navegador.
not_saved_newer = No se ha guardado porque los datos son de una versión más nueva. Recarga para actualizar.

goodbye = ¡Hasta pronto!
goodbye_to = ¡Hasta pronto, { $name }!
goodbye_thanks = Gracias por jugar. Si dejas una partida a medias, aquí te espera.
goodbye_standing =
    { $games ->
        [one] Has ganado { $wins } de { $games } partida. Tus puntos: { $score }.
       *[other] Has ganado { $wins } de { $games } partidas. Tus puntos: { $score }.
    }

not_found_title = Página no encontrada
not_found = Esta página no existe. Puede que el enlace esté mal escrito o cortado.
go_to_start = Ir al inicio
