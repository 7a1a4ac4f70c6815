editor_title = Правка списка
editor_name = Название
editor_words = Слова
editor_example =
    орбита - путь вокруг планеты
    комета - лёд, пыль и хвост
    Млечный Путь
editor_help = Вставляй как есть: с номерами, через запятую, из таблицы, Anki или Quizlet. Описание пишется после тире, двоеточия или табуляции.
editor_unsaved = Это твой черновик. Он ещё не сохранён.
editor_discard = Стереть его
editor_discarded = Черновик стёрт.
editor_save = Сохранить список
editor_clash_changed = Пока не сохранено: список изменили в другой вкладке. Оставить обе версии или заменить ту этой?
editor_keep_both = Оставить обе
editor_replace = Заменить
editor_copy_name = { $name } (дубликат)
editor_clash_deleted = Пока не сохранено: список удалили в другой вкладке.
editor_save_again = Вернуть его
editor_save_question = Сохранить изменения?
editor_loses_word = Слова, которое ты угадываешь, больше нет в списке, поэтому та игра закончится.
editor_save_yes = Да, сохранить
editor_no_words = Слов пока нет.
editor_totals =
    Сохраним { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }.
editor_totals_left_out =
    Сохраним { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }, пропустим { $rows ->
        [one] { $rows } строку
        [few] { $rows } строки
       *[many] { $rows } строк
    }.
editor_to_check =
    Проверь { $rows ->
        [one] { $rows } строку
        [few] { $rows } строки
       *[many] { $rows } строк
    }.
editor_title_line = Строка { $line } — название.
editor_header_line = Строка { $line } — шапка таблицы.
editor_empty = Сохранять пока нечего: слов нет.
editor_too_many = Слишком много слов: в список входит до { $most }. Раздели его на несколько.
editor_too_large = Слишком много: в список входит до { $megabytes } МБ. Раздели его на несколько.
editor_name_too_long =
    Название слишком длинное: можно не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
editor_bad_json = Похоже на JSON, но в нём есть комментарий или что-то не так со скобкой, кавычкой или запятой. Исправь это или выбери другой разделитель.
editor_unplayable = Одно из слов не подходит для игры с этим алфавитом.
editor_choose_file = Выбрать файл
editor_drop_file = или перетащи сюда текст, CSV или таблицу
editor_opening = Открываем «{ $file }»…
editor_reader_failed = Часть игры, которая открывает файлы, не загрузилась.
editor_sheet = Лист
editor_opened = Открыт файл «{ $file }».
editor_put_back = Вернуть как было
editor_file_unreadable = Этот файл не открывается. Открой его в другой программе, скопируй слова и вставь сюда.
editor_file_workbook = Таблицы такого типа здесь не открываются. Скопируй и вставь ячейки или сохрани файл как .xlsx, .ods или CSV.
editor_file_inflated = Таблица слишком большая: после распаковки в ней больше { $megabytes } МБ. Скопируй нужные ячейки и вставь сюда.
editor_file_damaged = Таблица повреждена. Если она открывается в другой программе, скопируй ячейки и вставь сюда или сохрани её как CSV.
editor_file_password = Файл защищён паролем. Открой его в другой программе, скопируй слова и вставь сюда.
editor_file_document = Это документ. Открой его, скопируй слова и вставь сюда или сохрани его как обычный текст или CSV.
editor_file_picture = Это картинка, а с неё слова не прочитать. Набери или вставь их сюда.
editor_file_too_large = Файл слишком большой: в список входит до { $megabytes } МБ. Раздели его на несколько.
editor_file_not_text = В этом файле не текст. Вставь слова сюда или выбери обычный текстовый файл или CSV.
editor_encoding = Кодировка
editor_encoding_help = В файле не указано, как записаны буквы. Если они выглядят странно, попробуй другую кодировку.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16, от старшего байта
        [windows-1252] Западная (Windows-1252)
        [macintosh] Западная (Mac)
        [windows-1250] Центральная Европа (Windows-1250)
        [iso-8859-2] Центральная Европа (ISO-8859-2)
        [windows-1257] Балтийская (Windows-1257)
        [iso-8859-13] Балтийская (ISO-8859-13)
        [iso-8859-4] Балтийская (ISO-8859-4)
        [windows-1254] Турецкая (Windows-1254)
        [windows-1258] Вьетнамская (Windows-1258)
        [windows-1253] Греческая (Windows-1253)
        [iso-8859-7] Греческая (ISO-8859-7)
        [windows-1251] Кириллица (Windows-1251)
        [koi8-u] Кириллица (KOI8)
        [ibm866] Кириллица (DOS)
        [iso-8859-5] Кириллица (ISO-8859-5)
        [windows-1255] Иврит (Windows-1255)
        [windows-1256] Арабская (Windows-1256)
        [iso-8859-6] Арабская (ISO-8859-6)
        [windows-874] Тайская (Windows-874)
        [gbk] Китайская упрощённая (GBK)
        [big5] Китайская традиционная (Big5)
        [shift_jis] Японская (Shift JIS)
        [euc-jp] Японская (EUC-JP)
        [euc-kr] Корейская (EUC-KR)
       *[other] { $encoding }
    }
editor_split = Разделитель
editor_split_name =
    { $split ->
        [whole] Нет: слово или фраза в строке
        [lines] Тире или двоеточие
        [tabs] Табуляция
        [commas] Запятая
        [semicolons] Точка с запятой
        [bars] Черта |
        [aligned] Несколько пробелов
        [next-line] Описание на следующей строке
        [words] Слова через запятую, без описаний
        [spaces] Слова через пробел, без описаний
        [json] JSON
        [own] Другой…
       *[other] { $split }
    }
editor_between_cells = Между столбцами
editor_between_rows = Между строками
editor_new_line = Новая строка
editor_word_column = Столбец слов
editor_clue_column = Столбец описаний
editor_no_column = Без описаний
editor_column = { $number }: { $text }
editor_unsuited = Письменность этих слов не подходит для клавиш с буквами. Пусть они будут описаниями, а слова для угадывания возьми из другого столбца.
editor_unsuited_alone = Письменность этих слов не подходит для клавиш с буквами. Пусть они будут описаниями: поставь перед каждым слово для угадывания и тире.
editor_use_as_clues = Взять описания из этого столбца
editor_cut_short = { $start }…
editor_preview = Просмотр
editor_preview_empty = Здесь появится таблица твоих слов — в том виде, в каком они сохранятся.
editor_only_odd = Только строки с замечаниями
editor_odd_rows = { $count } из { $total }
editor_skip_table = Пропустить таблицу
editor_ticks_help = Сохранятся строки с галочкой.
editor_use = Взять
editor_word = Слово
editor_clue = Описание
editor_unused = Не берём
editor_use_row = Взять строку { $row }
editor_join_row = Часть строки выше
editor_remark =
    { $line ->
        [0] Перед пунктами: { $remark }
       *[other] { $unit ->
            [item] Пункт { $line }: { $remark }
           *[line] Строка { $line }: { $remark }
        }
    }
editor_row_title = считаем названием.
editor_row_header = считаем шапкой таблицы.
editor_row_joined = соединено со строкой выше.
editor_row_heading = похоже на заголовок.
editor_row_note = похоже на примечание.
editor_row_unticked = галочка снята.
editor_row_repeat =
    { $unit ->
        [item] повтор пункта { $line }.
       *[line] повтор строки { $line }.
    }
editor_row_no_word = нет слова.
editor_row_digits = есть цифры, а они бывают только в названиях и фразах.
editor_row_no_letters = нет букв.
editor_row_unreadable = есть символ, который не читается.
editor_row_foreign = есть «{ $character }», а в алфавите ({ $language }) такой буквы нет.
editor_row_too_short =
    слишком коротко. Нужно не меньше { $fewest ->
        [one] { $fewest } буквы
        [few] { $fewest } букв
       *[many] { $fewest } букв
    }.
editor_row_too_long =
    слишком длинно. Можно не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }.
editor_row_clue_too_long =
    описание слишком длинное. Можно не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
editor_row_unplayable = не подходит для игры.
editor_doubt =
    { $doubt ->
        [header] сними галочку, если это шапка таблицы.
        [heading] не похоже на остальные. Сними галочку, если это заголовок или примечание.
        [no-clue] нет описания, а у остальных есть. Это точно слово?
        [other-layout] оформлено не так, как остальные. Проверь.
        [uncut] оставлено одной фразой. Может, это слово и описание?
        [extra-cells] столбцов больше, чем у остальных. Описание не обрезано?
        [several-lines] строки одной ячейки соединены.
        [garbled] текст как будто испорчен. Проверь буквы и знаки.
       *[other] проверь.
    }
editor_setup = Как играем
editor_order = Порядок
editor_show_clues = Сразу показывать описания
editor_allow_hints = Разрешить подсказки
editor_hearing = Кнопка «Послушать»
editor_hearing_note = Голос произносит ответ, как на диктанте.
editor_hearing_teams = И в командной игре тоже
