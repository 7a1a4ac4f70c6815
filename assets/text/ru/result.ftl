details_failed = Остальное не загрузилось.
review = Разбор
challenge = Вызов
new_scenes = Новые сюжеты
new_scenes_chosen = Теперь у каждого слова новый сюжет. Это можно изменить в разделе «Новая игра».
result_new_badges =
    { $count ->
        [1] Значок: { $name }
        [one] { $count } новый значок
        [few] { $count } новых значка
       *[many] { $count } новых значков
    }
result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } из { $letters }
result_level =
    { $level ->
        [easy] лёгкое слово
        [medium] среднее слово
       *[hard] трудное слово
    }
result_evil_host = за злодея
result_spare_misses = запас промахов
result_hints =
    { $count ->
        [1] подсказка
        [one] подсказки
        [few] подсказки
       *[many] подсказки
    }
result_points =
    { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
result_misses =
    { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
result_letters_found = букв найдено
result_streak = серия
result_daily_streak = серия дней
result_best_streak = лучшая серия
result_streak_to_beat = рекорд серии
result_slip_place = на месте { $place }
