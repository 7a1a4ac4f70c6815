backup_title = Резервная копия
backup_heading = Сохранить копию
backup_help = Твои игры хранятся только в этом браузере, а он может стереть данные сайта, если туда долго не заходить. В один файл войдёт всё, что указано ниже, и незаконченные игры в «Виселицу» каждого игрока. Не войдут счёт игры вдвоём, партии в «Шарики» и «Угадывает компьютер», а также черновики.
backup_download = Скачать копию
backup_file_name = виселица-копия-{ $date }
backup_offered = Мы попросили браузер скачать файл { $file }.
backup_keep_safe = Если он скачается, храни его в надёжном месте.
backup_leaves_out = В копию не вошло то, что повреждено или записано более новой версией, в разделах: { $keys }.
backup_too_large = Такая копия заняла бы больше { $megabytes } МБ, и её нельзя было бы восстановить. Сначала скачай и удали часть списков.
damaged_heading = Повреждённые данные
damaged_help = Часть данных не читается. Игра хранит их текст: он ещё может пригодиться, но занимает место.
backup_download_damaged = Скачать повреждённое
damaged_delete = Удалить повреждённое
damaged_question = Удалить повреждённые данные?
damaged_detail = Вернуть их не получится, поэтому сначала скачай их. Всё, что игра может прочитать, останется.
damaged_yes = Да, удалить
damaged_deleted = Повреждённые данные удалены.
backup_players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
backup_games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
backup_own_words =
    { $count ->
        [one] { $count } своё слово
        [few] { $count } своих слова
       *[many] { $count } своих слов
    }
backup_lists =
    { $count ->
        [one] { $count } список
        [few] { $count } списка
       *[many] { $count } списков
    }
backup_boards =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[many] { $count } полей
    }
backup_results =
    { $count ->
        [one] { $count } результат задания
        [few] { $count } результата заданий
       *[many] { $count } результатов заданий
    }
backup_progress = Коллекции и значки
backup_cards =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } в «Учёбе»
backup_journeys = Походы
restore_heading = Восстановить из копии
restore_help = Сначала ты увидишь, что есть в копии. Потом она объединится с тем, что уже здесь. Начатые здесь игры не изменятся.
restore_open = Открыть копию
restore_preview = Копия от { $date }
restore_player =
    { $name }: { $games ->
        [0] игр пока нет
        [one] { $games } игра, счёт { $score }
        [few] { $games } игры, счёт { $score }
       *[many] { $games } игр, счёт { $score }
    }
restore_who = Кто на этом устройстве { $name }?
restore_as_new = Новый игрок
restore_as_player = Тот же человек, что и { $name }
restore_merges = Объединится со здешним игроком { $name }
restore_merges_and_names = Объединится со здешним игроком { $ours }, и имя сменится на «{ $name }»
restore_joins = Станет новым игроком
restore_joins_renamed = Станет новым игроком по имени { $name }
restore_merge_is_final = Разделить объединённых игроков уже не получится.
restore_renames = «{ $old }» отличается от здешней версии и добавится как «{ $new }».
restore_renames_more =
    { $count ->
        [one] Номер получит и ещё { $count } список или поле.
        [few] Номер получат и ещё { $count } списка или поля.
       *[many] Номер получат и ещё { $count } списков или полей.
    }
restore_take_settings = Взять настройки из копии
restore_takes_settings = Они заменят здешние настройки.
restore_keeps_settings = Здешние настройки не изменятся.
restore_confirm = Восстановить
restore_done = Данные из копии восстановлены.
restore_unchanged = Ничего не изменилось.
restore_nothing_new = Все игры, слова, списки и поля из этой копии уже здесь.
restore_unreadable = Этот файл не открывается.
restore_too_large = Этот файл слишком велик для резервной копии: он больше { $megabytes } МБ.
restore_foreign = Этот файл — не резервная копия «Виселицы».
restore_newer_file = Эта копия из более новой версии «Виселицы». Обнови страницу и попробуй снова.
restore_damaged = Копия повреждена: её обрезали или изменили.
restore_newer_here = Часть данных на устройстве — из более новой версии «Виселицы». Обнови страницу и попробуй снова.
restore_too_many_players = Игроков станет больше, чем { $most }. Сначала удали кого-нибудь.
restore_no_room = В памяти браузера не хватает места для этой копии.
erase_heading = Начать с чистого листа
erase_help = Из этого браузера исчезнут все игроки, статистика, коллекции, значки, слова, списки, результаты заданий, поля и настройки.
erase_everything = Стереть всё
erase_question = Стереть всё?
erase_detail = Вернуть всё можно будет только из резервной копии.
erase_yes = Да, стереть всё
erase_done = Всё стёрто.
