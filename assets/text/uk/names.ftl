category_name =
    { $category ->
        [actions] Дії
        [animals] Тварини
        [arts] Мистецтво
        [basics] Маленькі слова
        [body] Тіло
        [cities] Міста
        [classic] Класика
        [clothes] Одяг
        [colours] Кольори
        [countries] Країни
        [curious] Дивні слова
        [describing] Ознаки
        [feelings] Почуття
        [food] Їжа
        [greetings] Вітання
        [home] Дім
        [jobs] Професії
        [kitchen] Кухня
        [landmarks] Пам’ятки
        [music] Музика
        [nature] Природа
        [numbers] Числа
        [ocean] Океан
        [people] Люди
        [places] Місця
        [plants] Рослини
        [sayings] Приказки
        [school] Школа
        [science] Наука
        [space] Космос
        [sports] Спорт та ігри
        [stories] Казки
        [technology] Техніка
        [time] Час
        [tools] Знаряддя й матеріали
        [transport] Транспорт
        [weather] Погода
       *[other] { $category }
    }
level_name =
    { $level ->
        [easy] Легкий
        [medium] Середній
        [hard] Важкий
       *[other] { $level }
    }
vocabulary_name =
    { $vocabulary ->
        [young] Для дітей
        [everyone] Для всіх
        [lovers] Для знавців
       *[other] { $vocabulary }
    }
preset_name =
    { $preset ->
        [standard] Стандарт
        [classic] Класика
        [tornado] Торнадо
        [evil] Хитрун
        [spelling] Правопис
       *[other] { $preset }
    }
look_name =
    { $look ->
        [system] Авто
        [light] Світлий
        [dark] Темний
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
        [en] Англійська
        [es] Іспанська
        [fr] Французька
        [de] Німецька
        [it] Італійська
        [pt] Португальська
        [sv] Шведська
        [tr] Турецька
        [ru] Російська
        [el] Грецька
        [nl] Нідерландська
        [pl] Польська
        [uk] Українська
        [ar] Арабська
        [grc] Давньогрецька
       *[other] { $language }
    }
language_variety =
    { $language ->
        [es] { $name } (Іспанія)
        [pt] { $name } (Бразилія)
        [ar] { $name } (літературна)
       *[other] { $name }
    }
gender_name =
    { $gender ->
        [m] чоловічий рід
        [f] жіночий рід
        [n] середній рід
        [c] спільний рід
        [mf] чоловічий або жіночий рід
        [mp] чоловічий рід, множина
        [fp] жіночий рід, множина
        [np] середній рід, множина
        [p] множина
       *[other] { $gender }
    }
