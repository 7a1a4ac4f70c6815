collected_of = { $category }: { $won } з { $total }
collected =
    { $category }: { $won ->
        [one] { $won } слово
        [few] { $won } слова
       *[many] { $won } слів
    }

badge_name =
    { $badge ->
        [first-win] Перша ластівка
        [no-miss] У яблучко
        [last-chance] На волосинці
        [hard-word] Міцний горішок
        [evil-host] Хитріше за лиса
        [streak] Як по маслу
        [long-streak] Не спинити
        [daily-word] Рання пташка
        [daily-week] Сім чудес
        [daily-month] На сьомому небі
        [some-words] Білчині запаси
        [many-words] Книголюб
        [two-languages] Поліглот
        [every-category] Усього потроху
        [full-collection] Повна хата
        [some-points] Скарбничка
        [more-points] Скриня скарбів
        [most-points] Золоті гори
        [journey-half] Пів дороги
        [journey-end] На вершині
       *[other] { $badge }
    }
badge_task =
    { $badge ->
        [first-win] Виграй гру.
        [no-miss] Виграй без жодного промаху.
        [last-chance] Виграй за один промах до поразки.
        [hard-word] Вгадай слово рівня «Важкий».
        [evil-host] Переможи Хитруна.
        [streak] Виграй { $goal ->
            [one] { $goal } гру
            [few] { $goal } гри
           *[many] { $goal } ігор
        } поспіль.
        [long-streak] Виграй { $goal ->
            [one] { $goal } гру
            [few] { $goal } гри
           *[many] { $goal } ігор
        } поспіль.
        [daily-word] Вгадай слово дня.
        [daily-week] Вгадуй слово дня вчасно { $goal ->
            [one] { $goal } день
            [few] { $goal } дні
           *[many] { $goal } днів
        } поспіль.
        [daily-month] Вгадай { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слів
        } дня. Минулі дні теж рахуються.
        [some-words] Збери { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слів
        }.
        [many-words] Збери { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слів
        }.
        [two-languages] Вгадай слова { $goal } мовами.
        [every-category] Вгадай по слову в кожній темі однієї мови.
        [full-collection] Збери цілу колекцію.
        [some-points] Набери загалом { $goal ->
            [one] { $goal } бал
            [few] { $goal } бали
           *[many] { $goal } балів
        }.
        [more-points] Набери загалом { $goal ->
            [one] { $goal } бал
            [few] { $goal } бали
           *[many] { $goal } балів
        }.
        [most-points] Набери загалом { $goal ->
            [one] { $goal } бал
            [few] { $goal } бали
           *[many] { $goal } балів
        }.
        [journey-half] Вгадай { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слів
        } за одну мандрівку.
        [journey-end] Пройди мандрівку до кінця.
       *[other] { $badge }
    }
badge_group =
    { $group ->
        [wins] Славні перемоги
        [streaks] Так тримати
        [words] Полювання на слова
        [milestones] Великий шлях
       *[other] { $group }
    }
badges_title = Значки
badges_empty = До першого значка — лише одна перемога.
badges_earned =
    У тебе { $earned } з { $all ->
        [one] { $all } значка
        [few] { $all } значків
       *[many] { $all } значків
    }.
badge_earned = Здобуто
badge_not_earned = Ще не здобуто

collections_title = Колекції
collections_language = Мова слів
collections_empty = Вгадай слово — і воно твоє, разом зі значенням.
collections_total =
    { $language }: у тебе { $won ->
        [one] { $won } слово
        [few] { $won } слова
       *[many] { $won } слів
    }.
collection_empty =
    { $total ->
        [1] Тут ховається { $total } слово. Вгадай його — і воно твоє.
        [one] Тут ховається { $total } слово. Кожне вгадане стане твоїм.
        [few] Тут ховаються { $total } слова. Кожне вгадане стане твоїм.
       *[many] Тут ховаються { $total } слів. Кожне вгадане стане твоїм.
    }
collection_left =
    { $left ->
        [0] Усі слова знайдено!
        [one] Знайди ще { $left } слово
        [few] Знайди ще { $left } слова
       *[many] Знайди ще { $left } слів
    }
collection_play = Грати з цією темою
collection_meanings_failed = Не вдалося завантажити значення.
collection_unknown = У цій мові ({ $language }) такої колекції немає.
collection_see_all = Усі колекції

progress_tabs = Твої успіхи
progress_count = { $done } з { $goal }
