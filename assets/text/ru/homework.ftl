homework_link = Ссылка на задание
homework_link_note = Ученик вводит имя, играет и получает результат, который нужно сдать. Ни слова, ни имена не попадают на сервер.
homework_spelling_note = Проверка правописания
homework_guessing_note = Игра на угадывание
homework_comes_back = Открывай присланные ссылки или вставляй их в { $page }.
homework_results_page = результаты этого списка
homework_too_many =
    В задании может быть не больше { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[many] { $most } слов
    }, а в этом списке их { $count }. Создай дубликат и сократи его.
homework_too_long = Этот список не помещается в ссылку. Сократи описания или раздели его.
homework_no_code = Это задание не помещается в QR-код. Отправь ссылку или сократи описания.
results_title = Результаты
results_box = Результаты
results_box_help = Вставь сообщения учеников как есть, сколько угодно. Короткий код пиши в одной строке с именем.
results_add = Добавить результаты
results_too_long =
    Слишком много сразу. За раз можно вставить до { $most ->
        [one] { $most } результата
        [few] { $most } результатов
       *[many] { $most } результатов
    } или до 1 МБ.
results_none_found = Здесь нет ни ссылки на результат, ни короткого кода.
results_added =
    { $count ->
        [0] Ничего нового.
        [one] Добавлен { $count } результат.
        [few] Добавлено { $count } результата.
       *[many] Добавлено { $count } результатов.
    }
results_repeats = Повторов: { $count }.
results_added_one = Добавлено: { $name }, { $right } из { $count }.
results_repeat_one = Этот результат ({ $name }) уже есть.
results_other_list = Результат ({ $name }) относится к другому списку, «{ $list }», и сохранён там.
results_outdated = Результат ({ $name }) относится к прежней версии списка и сохранён вместе с ней.
results_unknown_list = Результат ({ $name }) относится к другому списку, «{ $list }», которого нет на этом устройстве. Открой ссылку, чтобы посмотреть его.
results_full = Результат ({ $name }) не добавлен: в списке их не больше, чем { $most }. Удали лишние или создай дубликат списка.
results_no_name = В строке «{ $quote }» код верный, но имя непонятно. Оставь перед кодом только полное имя ученика.
results_bad_code = Код «{ $quote }» не подходит ни к этому списку, ни к другим. Проверь каждый символ. Отметка не добавлена.
results_list_link = «{ $quote }» — ссылка на список, а не на результат. Попроси ссылку с последнего экрана.
results_quote = «{ $quote }»:
results_link_cut_off = Ссылка на результат обрезана, отметка не добавлена. Попроси прислать её снова.
results_link_damaged = Ссылка на результат повреждена, отметка не добавлена. Попроси прислать её снова.
results_link_newer = Этот результат из более новой версии «Виселицы». Обнови страницу и попробуй снова.
opened_title = Результат задания
opened_unknown = На этом устройстве нет такого списка. Если ты учитель, открой ссылку там, где составлен список, или сохрани его здесь, чтобы собирать результаты.
opened_keep = Сохранить список и результат
results_empty = Результатов пока нет. Ссылка для учеников — на странице списка, под кнопкой «Задание».
results_empty_wording = Для нынешней версии списка результатов пока нет.
results_self_reported = Результаты приходят с устройств самих учеников: их могли подделать или получить с чужой помощью. Они хранятся на этом устройстве и в его резервных копиях.
results_wording = Версия
results_wording_now = Нынешняя ({ $count })
results_wording_older = Прежняя версия { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] Сдал { $count } ученик
        [few] Сдали { $count } ученика
       *[many] Сдали { $count } учеников
    }
results_grid = Отметки по ученикам и словам
results_pupil = Имя
results_score = Счёт
results_class_right = Верно
results_right = верно
results_wrong = неверно
results_later = потом { $mark }
results_legend = Большая отметка — первая попытка, маленькая — последняя. Нажми на имя, чтобы исправить его или удалить результат.
results_guessed = угадывание
results_stranger = нет в списке класса
results_csv = Скачать CSV
results_file_name = { $list } — результаты.csv
results_copy = Копировать ссылки
results_copied = Скопировано. Вставь их в результаты этого списка на другом устройстве.
results_copy_failed = Браузер не дал их скопировать. Перенеси их через резервную копию.
results_delete_all = Удалить все результаты
results_delete_question = Удалить все результаты этого списка?
results_delete_detail =
    { $count ->
        [one] Пропадёт { $count } результат
        [few] Пропадут { $count } результата
       *[many] Пропадут { $count } результатов
    }. Вернуть удалённое можно только из резервной копии или из сообщений учеников.
results_delete_yes = Да, удалить
results_deleted = Удалено.
csv_attempt = Попытка
csv_out_of = Всего
csv_spelling = диктант
csv_guessing = угадывание
pupil_attempt = Попытка { $number }: { $right } из { $count }
pupil_by_code = по короткому коду
pupil_name_label = Имя в попытке { $number }
pupil_rename = Сменить имя
pupil_delete = Удалить
pupil_delete_question = Удалить этот результат ({ $name })?
pupil_renamed = Теперь этот результат записан под именем { $name }.
merge_title = Объединить два имени
merge_from = Это имя
merge_to = Тот же ученик, что и
merge_action = Объединить
merge_same = Выбери два разных имени.
merge_done = Результаты с именем { $from } теперь записаны под именем { $to }.
roll_missing =
    { $count ->
        [0] Сдали все
        [one] Не сдал { $count } ученик
        [few] Не сдали { $count } ученика
       *[many] Не сдали { $count } учеников
    }
roll_code_label = Короткий код: { $name }
roll_code_placeholder = Короткий код
roll_code_add = Добавить
roll_title = Список класса
roll_box = Список класса, по имени в строке
roll_help = По желанию: с ним видно, кто не сдал. Он перейдёт и в твои новые списки слов.
roll_save = Сохранить список класса
roll_forget = Удалить все списки классов
roll_forget_question = Удалить список класса у всех списков слов?
roll_forget_detail = Результаты останутся как есть.
roll_saved =
    { $count ->
        [0] Списка класса здесь больше нет.
        [one] Сохранено { $count } имя.
        [few] Сохранено { $count } имени.
       *[many] Сохранено { $count } имён.
    }
roll_too_many =
    В списке класса может быть не больше { $most ->
        [one] { $most } имени
        [few] { $most } имён
       *[many] { $most } имён
    }.
roll_long_name =
    Имя №{ $number } длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }. Вставь только имена.
roll_twice = Имена №{ $first } и №{ $second } совпадают. Добавь первую букву фамилии, чтобы их различать.
hardest_title = Самые трудные слова
hardest_none = Все справились со всеми словами с первой попытки.
hardest_missed = не справились: { $count } из { $pupils }
hardest_slip_at = { $letter } вместо { $wanted }, буква { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Сделать из них список
hardest_name = { $list }: самое трудное
