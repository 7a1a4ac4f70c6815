choice_rules = Правила
choice_misses = Запас промахов
choice_scene = Сюжет
new_game_preset =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }, повторы в счёт
new_game_preset_levels =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }, легко или трудно
new_game_preset_spelling = Послушай или посмотри и напиши по буквам
new_game_preset_evil = Злодей хитрит и меняет слово
new_game_language = Язык
new_game_words = Слова
new_game_all_words = Все слова
new_game_own_words = Мои слова
new_game_classic_words = Список «Классика»
new_game_vocabulary = Запас слов
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Слова, которые сумеет написать ребёнок.
        [lovers] Более сложные и редкие слова.
       *[everyone] Простые и редкие слова вперемешку.
    }
new_game_level = Уровень
level_meaning = Уровень показывает, трудно ли угадать буквы, а не трудное ли само слово. Короткие слова вроде «жук» часто труднее всего.
new_game_any_level = Любой
new_game_short = Только короткие слова
new_game_short_note =
    До { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }
new_game_classic_words_english = Список «Классика» — на английском. Для языка «{ $language }» выбери «Все слова».
new_game_own_words_english = Твои слова — на английском. Для языка «{ $language }» выбери «Все слова».
new_game_no_own_words = Своих слов у тебя нет, поэтому будет одно из наших.
new_game_no_short_own_words = Среди твоих слов нет коротких, поэтому будет одно из наших.
new_game_usual_scene = Обычный
new_game_surprise = Сюрприз
new_game_surprise_note = В каждой игре новый сюжет.
new_game_gentle_scene = «Воздушные шары», «Снеговик», «Ракета» и «Замок из песка» — добрые сюжеты: в них никто не пострадает.
new_game_abandons = За начатую игру засчитается поражение.
new_game_start = Загадай мне слово!
