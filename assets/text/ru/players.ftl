players_title = Игроки
players_guest = Гость
players_own_name = Твоё имя
players_save_name = Сохранить имя
players_name_help = Можно и без имени. Оно нужно для приветствия и остаётся на этом устройстве.
players_nameless = Ты играешь без имени.
players_heading = Кто играет?
players_help = У каждого игрока свои игры, счёт и статистика. Слова, списки и настройки общие.
players_record =
    { $games ->
        [0] Игр пока нет
        [one] { $games } игра, счёт { $score }
        [few] { $games } игры, счёт { $score }
       *[many] { $games } игр, счёт { $score }
    }
players_new = Новый игрок
players_add = Добавить
players_switched = Теперь играет { $name }.
players_remove = Удалить игрока { $name }
players_remove_question = Удалить игрока { $name }?
players_remove_detail = Счёт, статистика, коллекции, значки, результаты в «Шариках» и незаконченные игры этого игрока исчезнут с устройства.
players_remove_yes = Да, удалить
players_removed = Игрок { $name } удалён.
players_name_blank = Введи имя. Без имени может быть только один игрок.
players_name_too_long =
    В имени может быть не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
players_name_taken = Игрок с таким именем уже есть.
players_name_invisible = В этом имени нет видимых символов.
players_name_reserved = «{ $name }» — так зовётся игрок без имени. Выбери другое имя.
players_too_many =
    Места хватает только для { $most ->
        [one] { $most } игрока
        [few] { $most } игроков
       *[many] { $most } игроков
    }. Сначала удали кого-нибудь.
players_last = Единственного игрока удалить нельзя.
players_gone = Этого игрока больше нет на устройстве.
