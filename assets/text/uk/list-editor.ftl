editor_title = Змінити список
editor_name = Назва
editor_words = Слова
editor_example =
    орбіта - шлях навколо планети
    комета - лід, пил і хвіст
    Чумацький Шлях
editor_help = Встав їх як є: з номерами, через кому, з таблиці, Anki чи Quizlet. Опис пиши після тире, двокрапки або табуляції.
editor_unsaved = Це твоя чернетка. Її ще не збережено.
editor_discard = Викинути її
editor_discarded = Чернетку викинуто.
editor_save = Зберегти список

editor_clash_changed = Ще не збережено: цей список змінено в іншій вкладці. Залишити обидві версії чи замінити ту цією?
editor_keep_both = Залишити обидві
editor_replace = Замінити
editor_copy_name = { $name } (копія)
editor_clash_deleted = Ще не збережено: цей список видалено в іншій вкладці.
editor_save_again = Повернути його
editor_save_question = Зберегти ці зміни?
editor_loses_word = Слова, яке ти вгадуєш, у списку вже немає, тож ця гра закінчиться.
editor_save_yes = Так, зберегти

editor_no_words = Слів ще немає.
editor_totals =
    Буде збережено { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }.
editor_totals_left_out =
    Буде збережено { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }, пропущено { $rows ->
        [one] { $rows } рядок
        [few] { $rows } рядки
       *[many] { $rows } рядків
    }.
editor_to_check =
    Перевір { $rows ->
        [one] { $rows } рядок
        [few] { $rows } рядки
       *[many] { $rows } рядків
    }.
editor_title_line = Рядок { $line } — це назва.
editor_header_line = Рядок { $line } — це шапка таблиці.
editor_empty = Ще немає слів, щоб зберегти.
editor_too_many = Забагато слів: список вміщує до { $most }. Поділи його на кілька.
editor_too_large = Це забагато: список вміщує до { $megabytes } МБ. Поділи його на кілька.
editor_name_too_long = Назва задовга: можна до { $most } символів.
editor_bad_json = Початок схожий на JSON, але там є коментар або щось не так із дужками, лапками чи комами. Виправ це або вибери інший роздільник.
editor_unplayable = Одне зі слів не підходить для гри з цією абеткою.

editor_choose_file = Вибери файл
editor_drop_file = або перетягни сюди: текст, CSV чи таблицю
editor_opening = Відкриваємо «{ $file }»…
editor_reader_failed = Не вдалося завантажити частину гри, яка відкриває файли.
editor_sheet = Аркуш
editor_opened = Відкрито «{ $file }».
editor_put_back = Повернути, як було
editor_file_unreadable = Не вдалося відкрити цей файл. Відкрий його в іншій програмі, скопіюй слова і встав їх сюди.
editor_file_workbook = Такі таблиці тут не відкриваються. Скопіюй і встав клітинки або збережи файл як .xlsx, .ods чи CSV.
editor_file_inflated = Ця таблиця завелика: після розпакування в ній понад { $megabytes } МБ. Скопіюй потрібні клітинки і встав їх сюди.
editor_file_damaged = Ця таблиця пошкоджена. Якщо вона відкривається деінде, скопіюй клітинки і встав їх сюди або збережи її як CSV.
editor_file_password = Цей файл захищено паролем. Відкрий його в іншій програмі, скопіюй слова і встав їх сюди.
editor_file_document = Це документ. Відкрий його, скопіюй слова і встав їх сюди або збережи його як звичайний текст чи CSV.
editor_file_picture = Це картинка, а з картинок гра слів не читає. Набери або встав їх тут.
editor_file_too_large = Цей файл завеликий: список вміщує до { $megabytes } МБ. Поділи його на кілька.
editor_file_not_text = У цьому файлі не текст. Встав слова сюди або вибери текстовий файл чи CSV.
editor_encoding = Кодування
editor_encoding_help = У файлі не вказано, як записано букви. Якщо вони мають дивний вигляд, спробуй інше кодування.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Західна Європа (Windows-1252)
        [macintosh] Західна Європа (Mac)
        [windows-1250] Центральна Європа (Windows-1250)
        [iso-8859-2] Центральна Європа (ISO-8859-2)
        [windows-1257] Балтійське (Windows-1257)
        [iso-8859-13] Балтійське (ISO-8859-13)
        [iso-8859-4] Балтійське (ISO-8859-4)
        [windows-1254] Турецьке (Windows-1254)
        [windows-1258] В’єтнамське (Windows-1258)
        [windows-1253] Грецьке (Windows-1253)
        [iso-8859-7] Грецьке (ISO-8859-7)
        [windows-1251] Кирилиця (Windows-1251)
        [koi8-u] Кирилиця (KOI8)
        [ibm866] Кирилиця (DOS)
        [iso-8859-5] Кирилиця (ISO-8859-5)
        [windows-1255] Іврит (Windows-1255)
        [windows-1256] Арабське (Windows-1256)
        [iso-8859-6] Арабське (ISO-8859-6)
        [windows-874] Тайське (Windows-874)
        [gbk] Китайське спрощене (GBK)
        [big5] Китайське традиційне (Big5)
        [shift_jis] Японське (Shift JIS)
        [euc-jp] Японське (EUC-JP)
        [euc-kr] Корейське (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Роздільник
editor_split_name =
    { $split ->
        [whole] Немає: слово чи вислів у рядку
        [lines] Тире або двокрапка
        [tabs] Табуляція
        [commas] Кома
        [semicolons] Крапка з комою
        [bars] Риска |
        [aligned] Кілька пробілів
        [next-line] Опис у наступному рядку
        [words] Слова через кому, без описів
        [spaces] Слова через пробіл, без описів
        [json] JSON
        [own] Щось інше…
       *[other] { $split }
    }
editor_between_cells = Між стовпчиками
editor_between_rows = Між рядками
editor_new_line = Новий рядок
editor_word_column = Стовпчик слів
editor_clue_column = Стовпчик описів
editor_no_column = Без описів
editor_column = { $number }: { $text }
editor_unsuited = Письмо цих слів не підходить для клавіш із буквами. Вони можуть бути описами, а слова для вгадування візьми з іншого стовпчика.
editor_unsuited_alone = Письмо цих слів не підходить для клавіш із буквами. Вони можуть бути описами: постав перед кожним слово для вгадування й тире.
editor_use_as_clues = Узяти описи з цього стовпчика
editor_cut_short = { $start }…

editor_preview = Перегляд
editor_preview_empty = Тут з’явиться таблиця з твоїми словами — саме так їх буде збережено.
editor_only_odd = Лише рядки із зауваженнями
editor_odd_rows = { $count } з { $total }
editor_skip_table = Пропустити таблицю
editor_ticks_help = Буде збережено рядки з галочкою.
editor_use = Узяти
editor_word = Слово
editor_clue = Опис
editor_unused = Не взято
editor_use_row = Узяти рядок { $row }
editor_join_row = Частина рядка вище

editor_remark =
    { $line ->
        [0] Перед пунктами: { $remark }
       *[other] { $unit ->
            [item] Пункт { $line }: { $remark }
           *[line] Рядок { $line }: { $remark }
        }
    }
editor_row_title = узято за назву.
editor_row_header = узято за шапку таблиці.
editor_row_joined = приєднано до рядка вище.
editor_row_heading = схоже на заголовок.
editor_row_note = схоже на примітку.
editor_row_unticked = галочку знято.
editor_row_repeat =
    { $unit ->
        [item] повторює пункт { $line }.
       *[line] повторює рядок { $line }.
    }
editor_row_no_word = немає слова.
editor_row_digits = є цифри, а вони можуть бути лише в назві або вислові.
editor_row_no_letters = немає букв.
editor_row_unreadable = є символ, який не вдалося прочитати.
editor_row_foreign = є «{ $character }», а в абетці ({ $language }) такого немає.
editor_row_too_short =
    слово закоротке. Потрібно хоча б { $fewest ->
        [one] { $fewest } букву
        [few] { $fewest } букви
       *[many] { $fewest } букв
    }.
editor_row_too_long = слово задовге. Можна до { $most } букв.
editor_row_clue_too_long = опис задовгий. Можна до { $most } символів.
editor_row_unplayable = не підходить для гри.
editor_doubt =
    { $doubt ->
        [header] зніми галочку, якщо це шапка таблиці.
        [heading] не такий, як інші. Зніми галочку, якщо це заголовок або примітка.
        [no-clue] без опису, на відміну від інших. Це слово?
        [other-layout] записано не так, як інші. Перевір.
        [uncut] залишено одним висловом. Може, це слово й опис?
        [extra-cells] стовпчиків більше, ніж в інших. Чи опис повний?
        [several-lines] кілька рядків однієї клітинки з’єднано.
        [garbled] текст схожий на зіпсований. Перевір букви та знаки.
       *[other] перевір його.
    }

editor_setup = Як грати з цим списком
editor_order = Порядок
editor_show_clues = Одразу показувати описи
editor_allow_hints = Дозволити підказки
editor_hearing = Кнопка «Почути слово»
editor_hearing_note = Голос називає відповідь, як на диктанті.
editor_hearing_teams = І в командних іграх теж
