backup_title = Резервна копія

backup_heading = Збережи копію
backup_help = Твої ігри зберігаються лише в цьому браузері, а він може стерти дані сайту, на який давно не заходили. Один файл вміщує все, що вказано нижче, і незакінчені партії кожного гравця в «Шибеницю». До нього не входять рахунок гри вдвох, партії в іграх «Кульки» і «Комп’ютер вгадує» та чернетки.
backup_download = Завантажити копію
backup_file_name = шибениця-копія-{ $date }
backup_offered = Гра попросила браузер завантажити { $file }.
backup_keep_safe = Якщо файл з’явиться, збережи його в надійному місці.
backup_leaves_out = До копії не ввійшли пошкоджені дані або дані з новішої версії, що лежать тут: { $keys }.
backup_too_large = Копія всього цього займе понад { $megabytes } МБ, і її не вдасться відновити. Спершу експортуй і видали кілька списків.

damaged_heading = Пошкоджені дані
damaged_help = Частину збережених даних не вдалося прочитати. Гра зберігає їхній текст: він ще може знадобитися, але займає місце.
backup_download_damaged = Завантажити пошкоджене
damaged_delete = Видалити пошкоджене
damaged_question = Видалити пошкоджені дані?
damaged_detail = Повернути їх не вийде, тож спершу завантаж їх. Усе, що гра може прочитати, залишиться.
damaged_yes = Так, видалити
damaged_deleted = Пошкоджені дані видалено.

backup_players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }
backup_games =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
backup_own_words =
    { $count ->
        [one] { $count } власне слово
        [few] { $count } власні слова
       *[many] { $count } власних слів
    }
backup_lists =
    { $count ->
        [one] { $count } список
        [few] { $count } списки
       *[many] { $count } списків
    }
backup_boards =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[many] { $count } полів
    }
backup_results =
    { $count ->
        [one] { $count } результат учня
        [few] { $count } результати учнів
       *[many] { $count } результатів учнів
    }
backup_progress = Колекції та значки
backup_cards =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    } у «Навчанні»
backup_journeys = Мандрівки

restore_heading = Віднови з копії
restore_help = Спершу ти побачиш, що є в копії. Потім її буде об’єднано з тим, що є тут. Розпочаті тут ігри не зміняться.
restore_open = Відкрити копію
restore_preview = Копія від { $date }
restore_player =
    { $name }: { $games ->
        [0] ігор ще немає
        [one] { $games } гра, рахунок { $score }
        [few] { $games } гри, рахунок { $score }
       *[many] { $games } ігор, рахунок { $score }
    }
restore_who = Хто на цьому пристрої { $name }?
restore_as_new = Хтось новий
restore_as_player = Та сама людина, що й { $name }
restore_merges = Об’єднається з гравцем «{ $name }» на цьому пристрої
restore_merges_and_names = Об’єднається з гравцем «{ $ours }» на цьому пристрої, який отримає ім’я «{ $name }»
restore_joins = Стане новим гравцем
restore_joins_renamed = Стане новим гравцем на ім’я { $name }
restore_merge_is_final = Об’єднаних гравців уже не розділити.
restore_renames = «{ $old }» відрізняється від того, що є тут, тому отримає назву «{ $new }».
restore_renames_more =
    { $count ->
        [one] Ще { $count } список чи поле теж отримає номер.
        [few] Ще { $count } списки чи поля теж отримають номери.
       *[many] Ще { $count } списків чи полів теж отримають номери.
    }
restore_take_settings = Узяти налаштування з копії
restore_takes_settings = Вони замінять теперішні налаштування.
restore_keeps_settings = Теперішні налаштування не зміняться.
restore_confirm = Відновити
restore_done = Дані з копії відновлено.

restore_unchanged = Нічого не змінено.
restore_nothing_new = Усі ігри, слова, списки й поля з цієї копії вже є тут.
restore_unreadable = Не вдалося відкрити цей файл.
restore_too_large = Цей файл завеликий для резервної копії: понад { $megabytes } МБ.
restore_foreign = Цей файл — не резервна копія «Шибениці».
restore_newer_file = Ця копія — з новішої версії «Шибениці». Онови сторінку і спробуй ще раз.
restore_damaged = Ця копія пошкоджена: її обрізано або змінено.
restore_newer_here = Частина даних на цьому пристрої — з новішої версії «Шибениці». Онови сторінку і спробуй ще раз.
restore_too_many_players = Тоді гравців стане понад { $most }. Спершу видали когось.
restore_no_room = У пам’яті цього браузера замало місця для цієї копії.

erase_heading = Почни спочатку
erase_help = З цього браузера зникнуть усі гравці, їхня статистика, колекції, значки, слова, списки, результати завдань, поля й налаштування.
erase_everything = Стерти все
erase_question = Стерти все?
erase_detail = Повернути дані можна буде лише з резервної копії.
erase_yes = Так, стерти все
erase_done = Усе стерто.
