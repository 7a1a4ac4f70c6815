lists_title = Списки слов
lists_welcome = Играй со своими словами
lists_help = Вставь список из документа или таблицы. По нему можно играть, его можно задать на дом, распечатать или показать на проекторе.
lists_new = Новый список
lists_empty = Здесь появятся твои списки. Они хранятся на этом устройстве.
lists_size =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } · { $language }
lists_play = Играть { $name }
lists_continue = Продолжить { $name }
lists_deleted = Список «{ $name }» удалён.
lists_undo = Вернуть
lists_undeleted = Список «{ $name }» снова на месте.
lists_challenge_under_way = Тебя ждёт недоигранный вызов друга.
lists_link_under_way = Список «{ $name }» из ссылки пройден не до конца.
lists_homework_done = Твой результат по списку «{ $name }» можно сдавать.
lists_continue_link = Продолжить
lists_search = Поиск по названиям и словам
lists_search_short = Поиск
lists_found =
    { $count ->
        [0] Ни в одном списке такого нет.
        [one] Найдено в { $count } списке.
        [few] Найдено в { $count } списках.
       *[many] Найдено в { $count } списках.
    }
combine_open = Объединить
combine_help = Отметь два списка или больше. Они не изменятся, а новый получит настройки того, который отмечен первым.
combine_action = Собрать в один
combine_too_few = Отметь хотя бы два списка.
combine_joiner = { " + " }
combine_other_language = Язык списка «{ $name }» — { $language }, а у списка «{ $first }» — другой. В списке может быть только один алфавит.
combine_too_large =
    Вместе они слишком велики: в список входит до { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[many] { $most } слов
    } или до 1 МБ.
list_projector = Проектор
list_print = Печать
list_results =
    { $count ->
        [0] Результаты
       *[other] Результаты ({ $count })
    }
list_handouts = Раздать
list_send = Ссылка
list_homework = Задание
list_embed = На сайт
list_all_words = Показать все ({ $count })
list_duplicate = Дубликат
list_delete_question = Удалить список и его результаты?
list_delete_results =
    { $count ->
        [one] Пропадёт и { $count } результат задания
        [few] Пропадут и { $count } результата заданий
       *[many] Пропадут и { $count } результатов заданий
    }. Кнопка «Вернуть» восстановит только слова.
list_delete_yes = Да, удалить всё
list_word_count =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
list_misses_allowed =
    { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[many] { $count } промахов
    }
list_shuffled = Вразброс
list_in_order = По порядку
list_clues_shown = Описания видны
list_accents_count = Знаки над буквами важны
list_accents_free = Знаки над буквами не важны
list_no_hints = Без подсказок
list_always_heard = Слова можно слушать
list_never_heard = Слова не звучат
list_progress = Ты на слове { $number } из { $total }.
list_start_over = Заново
list_edit = Изменить
list_export = Скачать CSV
list_delete = Удалить
sharing_link = Ссылка
sharing_copy = Копировать ссылку
sharing_copy_by_hand = Скопируй выделенный текст.
sharing_not_secret = Слова записаны в самой ссылке, поэтому сервер их не видит. С ходу их не прочитать, но это не тайна: любой, у кого есть ссылка, сможет их узнать.
sharing_language = Язык кнопок
sharing_language_own = У каждого свой
sharing_code = QR-код
sharing_enlarge = Увеличить для класса
sharing_too_long_for_code = Список слишком длинный: такой QR-код не считать с парты. Отправь ссылку или файл.
sharing_too_long_for_link = Список не помещается ни в ссылку, ни в QR-код. Отправь файл. Открыть его можно так: «Списки слов», затем «Новый список».
sharing_download = Скачать файл
embed_code = Код для сайта
embed_copy = Копировать код
embed_try = Проверить
embed_note = Вставь этот код на сайт школы — туда, где можно добавить HTML. В игре будет только этот список, ей не нужны ни куки, ни память браузера. После правки списка вставь новый код.
embed_too_long = Этот список слишком длинный для сайта: его слова передаются в адресе. Сделай список покороче.
projector_title = Проектор
projector_teams = Команды
team_count =
    { $count ->
        [0] Без команд
        [one] { $count } команда
        [few] { $count } команды
       *[many] { $count } команд
    }
team_rules = Команды ходят по очереди. Каждая открытая буква даёт очко, а законченное слово — ещё { $points }.
team_name_label = Название команды { $number }
team_colour_label = Цвет команды { $number }
team_colour =
    { $colour ->
        [red] Красный
        [blue] Синий
        [green] Зелёный
        [yellow] Жёлтый
        [purple] Фиолетовый
        [orange] Оранжевый
       *[other] { $colour }
    }
team_twice = Две команды называются «{ $name }». Дай каждой своё название.
projector_start = Начать игру
projector_continue = Продолжить начатую игру
challenge_a_friend = Вызов другу
challenge_help = Спрячь слово в ссылке и проверь, угадает ли друг.
challenge_make = Создать ссылку
challenge_ready = Кто откроет эту ссылку, будет угадывать слово { $word }.
challenge_another = Загадать другое слово
