choice_rules = Правила
choice_misses = Запас промахів
choice_scene = Сцена

new_game_preset =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }, повтори рахуються
new_game_preset_levels =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }, легко чи важко
new_game_preset_spelling = Послухай чи поглянь і напиши по буквах
new_game_preset_evil = Ведучий Хитрун підміняє слово

new_game_language = Мова
new_game_words = Слова
new_game_all_words = Усі слова
new_game_own_words = Мої слова
new_game_classic_words = Класичний список
new_game_vocabulary = Добір слів
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Слова, які зможе написати дитина.
        [lovers] Складніші й рідкісніші слова.
       *[everyone] Прості й рідкісні слова впереміш.
    }
new_game_level = Рівень
level_meaning = Рівень показує, чи важко вгадати букви, а не чи складне саме слово. Короткі слова, як-от «дах», часто найважчі.
new_game_any_level = Усі
new_game_short = Лише короткі слова
new_game_short_note = До { $most } букв

new_game_classic_words_english = Класичний список — англійський. Для вибраної мови ({ $language }) постав «Усі слова».
new_game_own_words_english = Твої власні слова — англійські. Для вибраної мови ({ $language }) постав «Усі слова».
new_game_no_own_words = У тебе немає власних слів, тож отримаєш одне з наших.
new_game_no_short_own_words = Серед твоїх слів немає коротких, тож отримаєш одне з наших.

new_game_usual_scene = Звичайна
new_game_surprise = Сюрприз
new_game_surprise_note = У кожній новій грі інша сцена.
new_game_gentle_scene = «Повітряні кулі», «Сніговик», «Ракета» і «Замок із піску» — лагідні сцени: там ніхто не постраждає.
new_game_abandons = Розпочата гра вважатиметься поразкою.
new_game_start = Загадай мені слово!
