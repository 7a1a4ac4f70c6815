paper_title = Друк
paper_sheet = Аркуш
paper_name =
    { $sheet ->
        [copy] Глянь, закрий, напиши, перевір
        [gaps] Пропущені букви
        [search] Пошук слів
       *[slips] Картки із завданням
    }
paper_with_key = З відповідями
paper_shuffle = Інший варіант
paper_print = Надрукувати або зберегти в PDF
paper_fits = Для паперу A4 чи Letter, чорно-білий друк.
paper_preview = Перегляд
paper_first_words = Буде надруковано лише перші { $most } слів.
paper_left_out = У «Пошук слів» вміщуються слова до { $most } букв. Не ввійшли: { $words }.
paper_no_slips = Це завдання задовге для QR-коду. Скороти описи або надішли посилання.

paper_pupil = Ім’я
paper_date = Дата
paper_key = Відповіді
paper_part = { $number } з { $count }
paper_copy_help = Поглянь на слово і вимов його. Закрий. Напиши. Перевір і постав галочку, якщо правильно. Зроби так тричі.
paper_copy_look = Поглянь
paper_copy_try = Спроба { $number }
paper_gaps_help = Впиши пропущені букви в клітинки.
paper_gap = пропуск
paper_search_help = Знайди кожне слово один раз. Слова йдуть уздовж рядка, згори вниз і навскіс.
paper_search_backwards = Знайди кожне слово один раз. Слова йдуть уздовж рядка, згори вниз і навскіс, а деякі — задом наперед.
paper_search_grid = Букви
paper_slip_scan = Відскануй, щоб виконати домашнє завдання.
paper_slip_code = Короткий код
