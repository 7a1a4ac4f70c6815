details_failed = No se ha podido cargar el resto.
review = Análisis
challenge = Retar
new_scenes = Otras escenas
new_scenes_chosen = Ahora cada palabra trae una escena nueva. Puedes cambiarlo en «Nueva partida».
result_new_badges =
    { $count ->
        [1] Medalla: { $name }
       *[other] { $count } medallas nuevas
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } de { $letters }

result_level =
    { $level ->
        [easy] nivel fácil
        [medium] nivel medio
       *[hard] nivel difícil
    }
result_evil_host = villano
result_spare_misses = fallos sin usar
result_hints =
    { $count ->
        [one] ayuda
       *[other] ayudas
    }
result_points =
    { $points ->
        [one] punto
       *[other] puntos
    }
result_misses =
    { $count ->
        [one] fallo
       *[other] fallos
    }
result_letters_found = letras halladas
result_streak = racha
result_daily_streak = racha diaria
result_best_streak = mejor racha
result_streak_to_beat = racha récord
result_slip_place = en la letra { $place }
