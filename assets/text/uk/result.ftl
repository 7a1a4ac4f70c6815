details_failed = Решту не вдалося завантажити.
review = Розбір
challenge = Виклик
new_scenes = Нові сцени
new_scenes_chosen = Тепер із кожним словом буде нова сцена. Змінити це можна в розділі «Нова гра».
result_new_badges =
    { $count ->
        [1] Значок: { $name }
        [one] { $count } новий значок
        [few] { $count } нові значки
       *[many] { $count } нових значків
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } з { $letters }

result_level =
    { $level ->
        [easy] легке слово
        [medium] середнє слово
       *[hard] важке слово
    }
result_evil_host = Хитрун
result_spare_misses = запас промахів
result_hints =
    { $count ->
        [1] підказка
        [one] підказки
        [few] підказки
       *[many] підказки
    }
result_points =
    { $points ->
        [one] бал
        [few] бали
       *[many] балів
    }
result_misses =
    { $count ->
        [one] промах
        [few] промахи
       *[many] промахів
    }
result_letters_found = букв знайдено
result_streak = серія
result_daily_streak = серія днів
result_best_streak = рекордна серія
result_streak_to_beat = твій рекорд
result_slip_place = на місці { $place }
