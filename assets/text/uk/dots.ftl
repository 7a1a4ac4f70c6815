dots_title = Кульки

dots_board = Поле
dots_example_orchard = Садок
dots_example_pyramid = Піраміда
dots_example_hourglass = Пісковий годинник
dots_example_carousel = Карусель
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Стовпчики
dots_drop_in = Кинути у стовпчик { $column }
dots_picture =
    { $name }: ширина { $width }, висота { $height }. На полі { $pins ->
        [one] { $pins } кілочок
        [few] { $pins } кілочки
       *[many] { $pins } кілочків
    } і { $dots ->
        [one] { $dots } нерухома кулька
        [few] { $dots } нерухомі кульки
       *[many] { $dots } нерухомих кульок
    }.
dots_step = Крок
dots_fill = Заповнити
dots_stop_filling = Зупинити
dots_clear = Очистити
dots_undo = Повернути
dots_stepwise = Крок за кроком
dots_speed = Швидкість
dots_speed_name =
    { $speed ->
        [0] Дуже повільно
        [1] Повільно
       *[2] Помірно
        [3] Швидко
        [4] Дуже швидко
    }
dots_zoom = Збільшити
dots_show_text = Показати текстом
dots_text_legend = O — це кулька, а ^ — кілочок.
dots_text_label = Поле у вигляді тексту

dots_invitation = Вибери стовпчик, щоб кинути кульку.
dots_dropped = Кулька вгорі стовпчика { $column }. Натисни «Крок», щоб її зрушити.
dots_moved = Кулька перейшла у стовпчик { $column }, ряд { $row }.
dots_falling = Кулька падає: стовпчик { $column }, ряд { $row }.
dots_rested = Кулька зупинилася: стовпчик { $column }, ряд { $row }.
dots_blocked = Стовпчик { $column } перекрито.
dots_still_falling = Кулька ще падає. Зачекай, доки вона зупиниться.
dots_none_falling = Жодна кулька не падає. Спершу кинь одну.
dots_cleared = Кульки прибрано.
dots_can_undo = Кнопка «Повернути» поставить кульки на місце.
dots_brought_back = Поле «{ $name }» повернулося разом із кульками.
dots_changed_elsewhere = Поле змінено в іншій вкладці.
dots_filling = Заповнюємо поле…
dots_stopped = Заповнення зупинено.
dots_full = Поле заповнене.
dots_filled =
    Поле заповнене. На ньому { $dots ->
        [one] { $dots } кулька
        [few] { $dots } кульки
       *[many] { $dots } кульок
    }.

dots_odds_title = Шанси
dots_odds_help = Наведи на стовпчик, проведи пальцем по полю або натискай стрілки, щоб побачити, де може зупинитися кулька.
dots_odds = Зі стовпчика { $column }: { $chances }.
dots_odds_cell = { $chance } — стовпчик { $column }, ряд { $row }
dots_odds_target = { $chance } — стовпчик { $column }, ряд { $row } (мішень)
dots_odds_others =
    { $chance } — ще { $cells ->
        [one] { $cells } клітинка
        [few] { $cells } клітинки
       *[many] { $cells } клітинок
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Випробування
dots_start_again = Спочатку
dots_goal =
    { $targets ->
        [1] Влуч кулькою в мішень.
        [one] Влуч кульками в { $targets } мішень.
        [few] Влуч кульками в усі { $targets } мішені.
       *[many] Влуч кульками в усі { $targets } мішеней.
    } У тебе { $dots ->
        [one] { $dots } кулька
        [few] { $dots } кульки
       *[many] { $dots } кульок
    }.
dots_targets =
    { $count ->
        [1] Мішень: { $cells }.
        [one] Мішені: { $cells }.
        [few] Мішені: { $cells }.
       *[many] Мішені: { $cells }.
    }
dots_target_cell = стовпчик { $column }, ряд { $row }
dots_hit = Влучно!
dots_standing =
    Влучено в { $hits } з { $targets ->
        [one] { $targets } мішені
        [few] { $targets } мішеней
       *[many] { $targets } мішеней
    }, у запасі { $dots ->
        [one] { $dots } кулька
        [few] { $dots } кульки
       *[many] { $dots } кульок
    }.
dots_perfect =
    Усі мішені твої! На це { $dots ->
        [one] пішла { $dots } кулька
        [few] пішло { $dots } кульки
       *[many] пішло { $dots } кульок
    }.
dots_out_of_dots =
    Кульки скінчилися. Влучено в { $hits } з { $targets ->
        [one] { $targets } мішені
        [few] { $targets } мішеней
       *[many] { $targets } мішеней
    }.
dots_best_yet = Це твій новий рекорд.
dots_challenge_over = Випробування закінчено. Натисни «Спочатку», щоб спробувати ще.
dots_best =
    Твій рекорд: { $hits } з { $targets ->
        [one] { $targets } мішені
        [few] { $targets } мішеней
       *[many] { $targets } мішеней
    }, { $dots ->
        [one] { $dots } кулька
        [few] { $dots } кульки
       *[many] { $dots } кульок
    }.
dots_no_result = Результату ще немає.

dots_own_boards = Твої поля
dots_new_board = Нове поле
dots_edit_board = Змінити поле
dots_open_file = Відкрити файл
dots_save_file = Зберегти у файл
dots_keep_board = Залишити собі
dots_delete_board = Видалити поле
dots_new_name = Моє поле
dots_copy_name = { $example } (моє поле)
dots_kept = Поле «{ $name }» збережено серед твоїх полів.
dots_kept_beside = Поле «{ $old }» змінено деінде, тому твоє збережено поруч як «{ $name }».
dots_name_blank = Дай полю назву.
dots_name_taken = У тебе вже є поле з такою назвою.
dots_name_too_long = Ця назва задовга.
dots_delete_question = Видалити поле «{ $name }»?
dots_delete_detail = Воно зникне з цього пристрою. Якщо воно ще може знадобитися, спершу збережи його у файл.
dots_delete = Видалити
dots_deleted = Поле «{ $name }» видалено.
dots_not_deleted = Поле «{ $name }» змінено деінде, тому його не видалено. Ось яке воно тепер.
dots_resume_drawing = Малювати далі
dots_replace_question = Викинути твій малюнок?
dots_replace_detail = У редакторі є незбережене поле. Нове займе його місце.
dots_closed_elsewhere = Малюнок збережено або викинуто в іншій вкладці.

dots_not_opened = Файл «{ $file }» не відкрито.
dots_file_unreadable = Браузер не зміг його прочитати.
dots_file_too_large = Він завеликий.
dots_too_wide = Поле завелике: рядок { $line } задовгий.
dots_too_tall = Поле завелике: рядок { $line } уже зайвий.
dots_size_limit = Найбільший розмір поля — { $most }×{ $most }.
dots_bad_size = Ширина й висота — це цілі числа від 1 до { $most }.
dots_no_rows = Рядок 1 порожній, тож на полі немає рядів.
dots_uneven_row =
    Рядки різної довжини: у рядку { $line } — { $found ->
        [one] { $found } символ
        [few] { $found } символи
       *[many] { $found } символів
    }, а в рядку 1 — { $expected }. Можливо, текстовий редактор прибрав пробіли в кінці.
dots_pad_rows = Доповнити короткі рядки
dots_found_tab = У рядку { $line }, стовпчику { $column } є табуляція.
dots_found_no_break_space = У рядку { $line }, стовпчику { $column } є нерозривний пробіл.
dots_found_not_text = У рядку { $line }, стовпчику { $column } є щось, що не є звичайним текстом.
dots_found_character = У рядку { $line }, стовпчику { $column } є символ «{ $found }».
dots_found_code = У рядку { $line }, стовпчику { $column } є символ «{ $found }» ({ $code }).
dots_allowed_characters = На полі можуть бути лише велика латинська O, ^ і пробіли.

dots_editor_title = Редактор поля
dots_editor_help = Торкнися клітинки, щоб поставити чи прибрати кілочок, або користуйся стрілками й пробілом.
dots_width = Ширина
dots_height = Висота
dots_name = Назва
dots_save_and_play = Зберегти і грати
dots_rows_of_pins = Ряди кілочків
dots_no_pins = Без кілочків
dots_type_board = Або набери текстом: ^ — це кілочок
dots_pin_count =
    На полі { $pins ->
        [one] { $pins } кілочок
        [few] { $pins } кілочки
       *[many] { $pins } кілочків
    }.
dots_grid_label = Кілочки. Рухайся стрілками, а пробілом став або прибирай кілочок.
dots_pin_label = Кілочок: стовпчик { $column }, ряд { $row }
dots_pin_placed = Кілочок поставлено: стовпчик { $column }, ряд { $row }.
dots_pin_removed = Кілочок прибрано: стовпчик { $column }, ряд { $row }.
dots_undone = Останню зміну скасовано.
dots_nothing_to_undo = Немає чого повертати.
dots_discard_question = Відкинути зміни?
dots_discard_detail = На полі є незбережені зміни.
dots_discard = Відкинути
dots_keep_editing = Редагувати далі
