daily_word = Palabra del día
daily_title = Día n.º { $number }
daily_title_in = Día n.º { $number } · { $language }
todays_word = Palabra de hoy
calendar = Calendario
daily_loading = Cargando la palabra…
daily_failed = No se han podido cargar las palabras del día.
daily_opening = La palabra de hoy es igual para todos. Solo se juega una vez.
daily_opening_late = La palabra del { $date }. Al jugarla tarde, no alarga tu racha.
daily_share_line =
    El ahorcado n.º { $number } { $marks } { $outcome ->
        [won] He ganado
       *[lost] He perdido
    } con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } y { $hints ->
        [one] { $hints } ayuda
       *[other] { $hints } ayudas
    } { $link }

strip_streak = Racha { $days }
strip_next_in = Otra en { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Racha diaria
best_daily_streak = Mejor racha diaria
days_played = Días jugados

daily_not_a_date = Esa dirección no tiene una fecha válida. La dirección de un día termina así: 2026-12-01.
daily_not_started = La palabra del día aún no ha empezado: la primera es el { $first }. Según el reloj de este dispositivo, hoy es { $today }.
daily_future = El { $date } aún no ha llegado, así que su palabra todavía no se puede jugar.
daily_too_early = No hay palabra para el { $date }. La primera fue el { $first }.
daily_already_played =
    { $result ->
        [won] Ya has jugado la del { $date }, y ganaste. La palabra era { $word }.
        [won-late] Ya has jugado la del { $date }, y ganaste fuera de su día. La palabra era { $word }.
        [lost-late] Ya has jugado la del { $date }, y perdiste fuera de su día. La palabra era { $word }.
       *[lost] Ya has jugado la del { $date }, y perdiste. La palabra era { $word }.
    }
play_free_game = Jugar una partida libre
play_on = Jugar más
