collected_of = { $category }: { $won } из { $total }
collected =
    { $category }: { $won ->
        [one] { $won } слово
        [few] { $won } слова
       *[many] { $won } слов
    }
badge_name =
    { $badge ->
        [first-win] Первая победа
        [no-miss] В яблочко
        [last-chance] На волоске
        [hard-word] Крепкий орешек
        [evil-host] Хитрее лисы
        [streak] Как по маслу
        [long-streak] В ударе
        [daily-word] Ранняя пташка
        [daily-week] Семь чудес
        [daily-month] Месяц ясный
        [some-words] Беличий запас
        [many-words] Книжный червь
        [two-languages] Переводчик
        [every-category] Всего понемногу
        [full-collection] Полный комплект
        [some-points] Копилка
        [more-points] Сундук сокровищ
        [most-points] Царская казна
        [journey-half] Бывалый турист
        [journey-end] На вершине
       *[other] { $badge }
    }
badge_task =
    { $badge ->
        [first-win] Выиграй одну игру.
        [no-miss] Выиграй без единого промаха.
        [last-chance] Выиграй, когда до поражения остался один промах.
        [hard-word] Угадай слово уровня «Трудный».
        [evil-host] Победи злодея.
        [streak] Выиграй { $goal ->
            [one] { $goal } игру
            [few] { $goal } игры
           *[many] { $goal } игр
        } подряд.
        [long-streak] Выиграй { $goal ->
            [one] { $goal } игру
            [few] { $goal } игры
           *[many] { $goal } игр
        } подряд.
        [daily-word] Угадай слово дня.
        [daily-week] Угадывай слово дня вовремя { $goal ->
            [one] { $goal } день
            [few] { $goal } дня
           *[many] { $goal } дней
        } подряд.
        [daily-month] Угадай { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слов
        } дня. Прошлые дни тоже в счёт.
        [some-words] Собери { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слов
        }.
        [many-words] Собери { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слов
        }.
        [two-languages] Угадай слова на { $goal ->
            [one] { $goal } языке
            [few] { $goal } языках
           *[many] { $goal } языках
        }.
        [every-category] Угадай по слову в каждой теме одного языка.
        [full-collection] Собери целую коллекцию.
        [some-points] Накопи { $goal ->
            [one] { $goal } очко
            [few] { $goal } очка
           *[many] { $goal } очков
        }.
        [more-points] Накопи { $goal ->
            [one] { $goal } очко
            [few] { $goal } очка
           *[many] { $goal } очков
        }.
        [most-points] Накопи { $goal ->
            [one] { $goal } очко
            [few] { $goal } очка
           *[many] { $goal } очков
        }.
        [journey-half] Угадай { $goal ->
            [one] { $goal } слово
            [few] { $goal } слова
           *[many] { $goal } слов
        } за один поход.
        [journey-end] Пройди поход до конца.
       *[other] { $badge }
    }
badge_group =
    { $group ->
        [wins] Славные победы
        [streaks] Так держать
        [words] Охота за словами
        [milestones] Большой путь
       *[other] { $group }
    }
badges_title = Значки
badges_empty = До первого значка — всего одна победа.
badges_earned =
    У тебя { $earned } из { $all ->
        [one] { $all } значка
        [few] { $all } значков
       *[many] { $all } значков
    }.
badge_earned = Получен
badge_not_earned = Ещё не получен
collections_title = Коллекции
collections_language = Язык слов
collections_empty = Угадай слово, и оно останется у тебя вместе со значением.
collections_total =
    { $language }: у тебя { $won ->
        [one] { $won } слово
        [few] { $won } слова
       *[many] { $won } слов
    }.
collection_empty =
    Здесь { $total ->
        [one] прячется { $total } слово
        [few] прячутся { $total } слова
       *[many] прячутся { $total } слов
    }. Что угадаешь, то твоё.
collection_left =
    { $left ->
        [0] Все слова найдены!
        [one] Осталось найти { $left } слово
        [few] Осталось найти { $left } слова
       *[many] Осталось найти { $left } слов
    }
collection_play = Играть по этой теме
collection_meanings_failed = Значения не загрузились.
collection_unknown = В этом языке ({ $language }) такой коллекции нет.
collection_see_all = Все коллекции
progress_tabs = Твои успехи
progress_count = { $done } из { $goal }
