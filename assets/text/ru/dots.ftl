dots_title = Шарики
dots_board = Поле
dots_example_orchard = Сад
dots_example_pyramid = Пирамида
dots_example_hourglass = Песочные часы
dots_example_carousel = Карусель
dots_laid = { $name }, { $width }×{ $height }.
dots_columns = Столбцы
dots_drop_in = Бросить в столбец { $column }
dots_picture =
    { $name }: ширина { $width }, высота { $height }. На поле { $pins ->
        [one] { $pins } колышек
        [few] { $pins } колышка
       *[many] { $pins } колышков
    } и { $dots ->
        [one] { $dots } упавший шарик
        [few] { $dots } упавших шарика
       *[many] { $dots } упавших шариков
    }.
dots_step = Шаг
dots_fill = Заполнить поле
dots_stop_filling = Остановить
dots_clear = Убрать шарики
dots_undo = Вернуть
dots_stepwise = По шагам
dots_speed = Скорость
dots_speed_name =
    { $speed ->
        [0] Самая низкая
        [1] Низкая
       *[2] Обычная
        [3] Высокая
        [4] Самая высокая
    }
dots_zoom = Крупнее
dots_show_text = Показать текстом
dots_text_legend = O — это шарик, ^ — колышек.
dots_text_label = Поле в виде текста
dots_invitation = Выбери столбец и брось шарик.
dots_dropped = Шарик наверху столбца { $column }. Нажми «Шаг», чтобы сдвинуть его.
dots_moved = Шарик сдвинулся: столбец { $column }, ряд { $row }.
dots_falling = Шарик падает: столбец { $column }, ряд { $row }.
dots_rested = Шарик остановился: столбец { $column }, ряд { $row }.
dots_blocked = Столбец { $column } занят.
dots_still_falling = Шарик ещё падает. Пусть сначала остановится.
dots_none_falling = Ни один шарик не падает. Сначала брось его.
dots_cleared = Шарики убраны.
dots_can_undo = Кнопка «Вернуть» поставит шарики на место.
dots_brought_back = Поле «{ $name }» вернулось вместе с шариками.
dots_changed_elsewhere = Поле изменили в другой вкладке.
dots_filling = Заполняем поле…
dots_stopped = Заполнение остановлено.
dots_full = Поле заполнено.
dots_filled =
    Поле заполнено. На нём { $dots ->
        [one] { $dots } шарик
        [few] { $dots } шарика
       *[many] { $dots } шариков
    }.
dots_odds_title = Шансы
dots_odds_help = Наведи мышь на столбец, проведи пальцем по полю или нажимай стрелки, чтобы увидеть, куда может упасть шарик.
dots_odds = Из столбца { $column }: { $chances }.
dots_odds_cell = { $chance } — столбец { $column }, ряд { $row }
dots_odds_target = { $chance } — столбец { $column }, ряд { $row } (мишень)
dots_odds_others =
    { $chance } — ещё { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }
dots_challenge = Испытание
dots_start_again = Заново
dots_goal =
    { $targets ->
        [1] Попади шариком в мишень.
       *[other] Попади шариком в каждую мишень, всего их { $targets }.
    } У тебя { $dots ->
        [one] { $dots } шарик
        [few] { $dots } шарика
       *[many] { $dots } шариков
    }.
dots_targets =
    { $count ->
        [1] Мишень: { $cells }.
        [one] Мишени: { $cells }.
        [few] Мишени: { $cells }.
       *[many] Мишени: { $cells }.
    }
dots_target_cell = столбец { $column }, ряд { $row }
dots_hit = Попадание!
dots_standing =
    Мишени: { $hits } из { $targets }. { $dots ->
        [one] Остался { $dots } шарик
        [few] Осталось { $dots } шарика
       *[many] Осталось { $dots } шариков
    }.
dots_perfect =
    Все мишени поражены { $dots ->
        [one] { $dots } шариком
        [few] { $dots } шариками
       *[many] { $dots } шариками
    }!
dots_out_of_dots = Шарики кончились. Поражено мишеней: { $hits } из { $targets }.
dots_best_yet = Это твой рекорд.
dots_challenge_over = Испытание окончено. Нажми «Заново», чтобы попробовать ещё раз.
dots_best =
    Твой рекорд: { $hits } из { $targets ->
        [one] { $targets } мишени
        [few] { $targets } мишеней
       *[many] { $targets } мишеней
    } за { $dots ->
        [one] { $dots } шарик
        [few] { $dots } шарика
       *[many] { $dots } шариков
    }.
dots_no_result = Результата пока нет.
dots_own_boards = Твои поля
dots_new_board = Новое поле
dots_edit_board = Изменить поле
dots_open_file = Открыть файл
dots_save_file = Скачать файл
dots_keep_board = Сохранить поле
dots_delete_board = Удалить поле
dots_new_name = Моё поле
dots_copy_name = { $example } (моё поле)
dots_kept = Поле «{ $name }» теперь среди твоих полей.
dots_kept_beside = Поле «{ $old }» изменили в другом месте, поэтому твоё сохранено рядом как «{ $name }».
dots_name_blank = Дай полю название.
dots_name_taken = У тебя уже есть поле с таким названием.
dots_name_too_long = Название слишком длинное.
dots_delete_question = Удалить поле «{ $name }»?
dots_delete_detail = Оно исчезнет с этого устройства. Если оно ещё пригодится, сначала скачай его файл.
dots_delete = Удалить
dots_deleted = Поле «{ $name }» удалено.
dots_not_deleted = Поле «{ $name }» изменили в другом месте, поэтому оно не удалено. Вот каким оно стало.
dots_resume_drawing = Продолжить рисунок
dots_replace_question = Стереть твой рисунок?
dots_replace_detail = В редакторе есть несохранённое поле. Новое займёт его место.
dots_closed_elsewhere = Рисунок сохранили или стёрли в другой вкладке.
dots_not_opened = Файл { $file } не открылся.
dots_file_unreadable = Браузер не смог его прочитать.
dots_file_too_large = Он слишком большой.
dots_too_wide = Поле слишком большое: строка { $line } чересчур длинная.
dots_too_tall = Поле слишком большое: строка { $line } уже лишняя.
dots_size_limit = Самое большое поле — { $most }×{ $most }.
dots_bad_size = Ширина и высота — целые числа от 1 до { $most }.
dots_no_rows = Строка 1 пустая, поэтому рядов нет.
dots_uneven_row =
    Ряды разной длины: в строке { $line } — { $found ->
        [one] { $found } символ
        [few] { $found } символа
       *[many] { $found } символов
    }, а в строке 1 — { $expected }. Возможно, текстовый редактор убрал пробелы в конце.
dots_pad_rows = Дополнить короткие ряды
dots_found_tab = В строке { $line }, столбце { $column } стоит табуляция.
dots_found_no_break_space = В строке { $line }, столбце { $column } стоит неразрывный пробел.
dots_found_not_text = В строке { $line }, столбце { $column } что-то не похожее на обычный текст.
dots_found_character = В строке { $line }, столбце { $column } стоит символ «{ $found }».
dots_found_code = В строке { $line }, столбце { $column } стоит символ «{ $found }» ({ $code }).
dots_allowed_characters = Для поля годятся только большая латинская O, знак ^ и пробелы.
dots_editor_title = Редактор поля
dots_editor_help = Нажми на клетку, чтобы поставить или убрать колышек. Можно и стрелками с пробелом.
dots_width = Ширина
dots_height = Высота
dots_name = Название
dots_save_and_play = Сохранить и играть
dots_rows_of_pins = Ряды колышков
dots_no_pins = Без колышков
dots_type_board = Или набери текстом: ^ — колышек
dots_pin_count =
    На поле { $pins ->
        [one] { $pins } колышек
        [few] { $pins } колышка
       *[many] { $pins } колышков
    }.
dots_grid_label = Колышки. Двигайся стрелками, а пробелом ставь или убирай колышек.
dots_pin_label = Колышек: столбец { $column }, ряд { $row }
dots_pin_placed = Колышек поставлен: столбец { $column }, ряд { $row }.
dots_pin_removed = Колышек убран: столбец { $column }, ряд { $row }.
dots_undone = Последнее изменение отменено.
dots_nothing_to_undo = Возвращать нечего.
dots_discard_question = Сбросить изменения?
dots_discard_detail = На поле есть несохранённые изменения.
dots_discard = Сбросить
dots_keep_editing = Рисовать дальше
