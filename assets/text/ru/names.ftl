category_name =
    { $category ->
        [actions] Действия
        [animals] Животные
        [arts] Искусство
        [basics] Слова-помощники
        [body] Тело
        [cities] Города
        [classic] Классика
        [clothes] Одежда
        [colours] Цвета
        [countries] Страны
        [curious] Необычные слова
        [describing] Признаки
        [feelings] Чувства
        [food] Еда
        [greetings] Вежливые слова
        [home] Дом
        [jobs] Профессии
        [kitchen] Кухня
        [landmarks] Известные места
        [music] Музыка
        [nature] Природа
        [numbers] Числа
        [ocean] Океан
        [people] Люди
        [places] Места
        [plants] Растения
        [sayings] Поговорки
        [school] Школа
        [science] Наука
        [space] Космос
        [sports] Спорт и игры
        [stories] Сказки
        [technology] Техника
        [time] Время
        [tools] Мастерская
        [transport] Транспорт
        [weather] Погода
       *[other] { $category }
    }
level_name =
    { $level ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
       *[other] { $level }
    }
vocabulary_name =
    { $vocabulary ->
        [young] Для детей
        [everyone] Для всех
        [lovers] Для знатоков
       *[other] { $vocabulary }
    }
preset_name =
    { $preset ->
        [standard] Стандарт
        [classic] Классика
        [tornado] Смерч
        [evil] Злодей
        [spelling] Диктант
       *[other] { $preset }
    }
look_name =
    { $look ->
        [system] Авто
        [light] Светлый
        [dark] Тёмный
        [retro] Ретро
       *[other] { $look }
    }
layout_name =
    { $layout ->
        [alphabet] А–Я
        [typewriter] ЙЦУКЕН
       *[other] { $layout }
    }
language_name =
    { $language ->
        [en] Английский
        [es] Испанский
        [fr] Французский
        [de] Немецкий
        [it] Итальянский
        [pt] Португальский
        [sv] Шведский
        [tr] Турецкий
        [ru] Русский
        [el] Греческий
        [nl] Нидерландский
        [pl] Польский
        [uk] Украинский
        [ar] Арабский
        [grc] Древнегреческий
       *[other] { $language }
    }
language_variety =
    { $language ->
        [es] { $name } (Испания)
        [pt] { $name } (Бразилия)
        [ar] { $name } (литературный)
       *[other] { $name }
    }
gender_name =
    { $gender ->
        [m] мужской род
        [f] женский род
        [n] средний род
        [c] общий род
        [mf] мужской или женский род
        [mp] мужской род, множественное число
        [fp] женский род, множественное число
        [np] средний род, множественное число
        [p] множественное число
       *[other] { $gender }
    }
