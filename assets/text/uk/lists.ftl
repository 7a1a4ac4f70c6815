lists_title = Списки слів
lists_welcome = Грай зі своїми словами
lists_help = Встав список із документа чи таблиці. Грай із ним тут, задавай додому, друкуй або показуй на проєкторі.
lists_new = Новий список
lists_empty = Тут будуть твої збережені списки. Вони залишаються на цьому пристрої.
lists_size =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    } · { $language }
lists_play = Грати { $name }
lists_continue = Продовжити { $name }
lists_deleted = Список «{ $name }» видалено.
lists_undo = Повернути
lists_undeleted = Список «{ $name }» повернуто.
lists_challenge_under_way = У тебе є незакінчений виклик від друга.
lists_link_under_way = У тебе є незакінчений список «{ $name }» із посилання.
lists_homework_done = Твій результат зі списку «{ $name }» уже можна здавати.
lists_continue_link = Продовжити
lists_search = Шукати в назвах і словах
lists_search_short = Пошук
lists_found =
    { $count ->
        [0] Такого немає в жодному списку.
        [one] Знайдено { $count } список.
        [few] Знайдено { $count } списки.
       *[many] Знайдено { $count } списків.
    }

combine_open = Об’єднати
combine_help = Познач два або більше списків. Вони не зміняться, а новий отримає налаштування першого позначеного.
combine_action = Зробити один список
combine_too_few = Познач хоча б два списки.
combine_joiner = { " + " }
combine_other_language = Мова списку «{ $name }» — { $language }, а в списку «{ $first }» — інша. Список може мати лише одну абетку.
combine_too_large = Разом вони завеликі: список вміщує до { $most } слів або до 1 МБ.

list_projector = Проєктор
list_print = Друк
list_results =
    { $count ->
        [0] Результати
       *[other] Результати ({ $count })
    }
list_handouts = Роздати
list_send = Надіслати
list_homework = Завдання
list_embed = На сайт
list_all_words = Показати всі ({ $count })
list_duplicate = Дублювати
list_delete_question = Видалити цей список і його результати?
list_delete_results =
    { $count ->
        [one] Зникне і { $count } результат завдання
        [few] Зникнуть і { $count } результати завдання
       *[many] Зникнуть і { $count } результатів завдання
    }. Кнопка «Повернути» відновить лише слова.
list_delete_yes = Так, видалити все
list_word_count =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
list_misses_allowed =
    { $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
list_shuffled = Упереміш
list_in_order = По порядку
list_clues_shown = Описи видно
list_accents_count = Знаки над буквами важливі
list_accents_free = Знаки над буквами неважливі
list_no_hints = Без підказок
list_always_heard = Слова можна почути
list_never_heard = Слова не звучать
list_progress = Ти на слові { $number } з { $total }.
list_start_over = Спочатку
list_edit = Змінити
list_export = Експорт у CSV
list_delete = Видалити

sharing_link = Посилання
sharing_copy = Копіювати посилання
sharing_copy_by_hand = Скопіюй виділений текст.
sharing_not_secret = Слова сховано в самому посиланні, тож жоден сервер їх не бачить. Одразу їх не прочитаєш, але це не таємниця: кожен, хто має посилання, може їх розшифрувати.
sharing_language = Мова кнопок
sharing_language_own = У кожного своя
sharing_code = QR-код
sharing_enlarge = Збільшити для класу
sharing_too_long_for_code = Цей список задовгий для QR-коду, який зміг би відсканувати весь клас. Надішли посилання або файл.
sharing_too_long_for_link = Цей список задовгий для посилання чи QR-коду. Надішли файл: його можна відкрити через «Списки слів», «Новий список».
sharing_download = Завантажити файл

embed_code = Код для сайту
embed_copy = Копіювати код
embed_try = Спробувати
embed_note = Встав це там, де сайт твоєї школи приймає HTML. У грі буде лише цей список, і їй не потрібні ні кукі, ні пам’ять браузера. Якщо зміниш список, встав новий код.
embed_too_long = Цей список задовгий для вставлення на сайт, бо його слова передаються в адресі. Зроби коротший.

projector_title = Проєктор
projector_teams = Команди
team_count =
    { $count ->
        [0] Без команд
        [one] { $count } команда
        [few] { $count } команди
       *[many] { $count } команд
    }
team_rules = Команди вгадують по черзі. Кожна знайдена буква дає бал, а закінчене слово — ще { $points }.
team_name_label = Назва команди { $number }
team_colour_label = Колір команди { $number }
team_colour =
    { $colour ->
        [red] Червоний
        [blue] Синій
        [green] Зелений
        [yellow] Жовтий
        [purple] Фіолетовий
        [orange] Помаранчевий
       *[other] { $colour }
    }
team_twice = Дві команди називаються «{ $name }». Дай кожній свою назву.
projector_start = Почати гру
projector_continue = Продовжити розпочату гру

challenge_a_friend = Кинути виклик другові
challenge_help = Сховай слово в посиланні й подивися, чи друг його вгадає.
challenge_make = Створити посилання
challenge_ready = Хто відкриє це посилання, вгадуватиме «{ $word }».
challenge_another = Загадати інше слово
