paper_title = Печать
paper_sheet = Лист
paper_name =
    { $sheet ->
        [copy] Прочитай, закрой, напиши, проверь
        [gaps] Пропущенные буквы
        [search] Найди слова
       *[slips] Карточки с заданием
    }
paper_with_key = С ответами
paper_shuffle = Другой вариант
paper_print = Печать или PDF
paper_fits = Для чёрно-белой печати на A4 или Letter.
paper_preview = Просмотр
paper_first_words =
    Печатается только начало списка: { $most ->
        [one] { $most } слово
        [few] { $most } слова
       *[many] { $most } слов
    }.
paper_left_out =
    В сетку помещаются слова не длиннее { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }. Не вошли: { $words }.
paper_no_slips = Это задание не помещается в QR-код. Сократи описания или отправь ссылку.
paper_pupil = Имя
paper_date = Дата
paper_key = Ответы
paper_part = { $number } из { $count }
paper_copy_help = Прочитай слово вслух. Закрой его. Напиши. Проверь и, если всё верно, поставь галочку. Сделай так три раза.
paper_copy_look = Прочитай
paper_copy_try = Попытка { $number }
paper_gaps_help = Впиши в клетки пропущенные буквы.
paper_gap = пропуск
paper_search_help = Найди каждое слово один раз. Слова идут вдоль строки, вниз и наискосок.
paper_search_backwards = Найди каждое слово один раз. Слова идут вдоль строки, вниз и наискосок, а некоторые — задом наперёд.
paper_search_grid = Буквы
paper_slip_scan = Наведи камеру на код и выполни задание.
paper_slip_code = Короткий код
