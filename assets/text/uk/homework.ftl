homework_link = Посилання на завдання
homework_link_note = Учень вводить ім’я, грає й отримує результат, який треба здати. Жоден сервер не бачить ні слів, ні імен.
homework_spelling_note = Перевіряє правопис
homework_guessing_note = Гра на вгадування
homework_comes_back = Відкривай посилання від учнів або вставляй їх у { $page }.
homework_results_page = результати цього списку
homework_too_many = У завданні може бути до { $most } слів, а в цьому списку їх { $count }. Продублюй його і скороти копію.
homework_too_long = Цей список задовгий для посилання. Скороти описи або поділи його.
homework_no_code = Це завдання задовге для QR-коду. Надішли посилання або скороти описи.

results_title = Результати
results_box = Результати
results_box_help = Встав повідомлення учнів — скільки завгодно й без змін. Короткий код пиши в одному рядку з іменем.
results_add = Додати результати
results_too_long = Це забагато за один раз. Вставляй до { $most } результатів або до 1 МБ.
results_none_found = Тут немає ні посилання на результат, ні короткого коду.
results_added =
    { $count ->
        [0] Нічого нового.
        [one] Додано { $count } результат.
        [few] Додано { $count } результати.
       *[many] Додано { $count } результатів.
    }
results_repeats = Повторів: { $count }.
results_added_one = Додано: { $name }, { $right } з { $count }.
results_repeat_one = Цей результат ({ $name }) тут уже є.
results_other_list = Результат ({ $name }) належить до іншого списку, «{ $list }», і збережений там.
results_outdated = Результат ({ $name }) належить до старішої версії цього списку і збережений разом із нею.
results_unknown_list = Результат ({ $name }) належить до списку «{ $list }», якого немає на цьому пристрої. Щоб побачити результат, відкрий його посилання.
results_full = Результат ({ $name }) не додано: список вміщує щонайбільше { $most }. Видали кілька або продублюй список.
results_no_name = У записі «{ $quote }» код правильний, але ім’я незрозуміле. Напиши перед кодом лише повне ім’я учня.
results_bad_code = «{ $quote }» — не код ні цього списку, ні інших на цьому пристрої. Перевір кожен символ. Результат не додано.
results_list_link = «{ $quote }» — це посилання на список, а не на результат. Попроси посилання з останнього екрана.
results_quote = «{ $quote }»:
results_link_cut_off = Посилання на результат обірване, тому його не додано. Попроси надіслати ще раз.
results_link_damaged = Посилання на результат пошкоджене, тому його не додано. Попроси надіслати ще раз.
results_link_newer = Цей результат — із новішої версії «Шибениці». Онови сторінку і спробуй ще раз.

opened_title = Результат завдання
opened_unknown = На цьому пристрої немає такого списку. Для вчителя: відкрий посилання там, де створено список, або збережи список тут, щоб збирати його результати.
opened_keep = Зберегти список і результат

results_empty = Результатів ще немає. Посилання для учнів є на сторінці списку, під кнопкою «Завдання».
results_empty_wording = Для теперішньої версії списку результатів ще немає.
results_self_reported = Результати надсилають самі учні зі своїх пристроїв, тож їх могли підробити або отримати з чужою допомогою. Вони зберігаються на цьому пристрої та в його резервних копіях.
results_wording = Версія списку
results_wording_now = Теперішня ({ $count })
results_wording_older = Стара версія { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] Здав { $count } учень
        [few] Здали { $count } учні
       *[many] Здали { $count } учнів
    }
results_grid = Позначки за учнями та словами
results_pupil = Ім’я
results_score = Бали
results_class_right = Правильно
results_right = правильно
results_wrong = неправильно
results_later = потім { $mark }
results_legend = Велика позначка — перша спроба, мала — остання. Торкнися імені, щоб виправити його або видалити результат.
results_guessed = вгадування
results_stranger = не зі списку класу
results_csv = Завантажити CSV
results_file_name = { $list } — результати.csv
results_copy = Копіювати як посилання
results_copied = Скопійовано. Встав їх у результати цього списку на іншому пристрої.
results_copy_failed = Браузер не дав їх скопіювати. Перенеси їх через резервну копію.
results_delete_all = Видалити всі результати
results_delete_question = Видалити всі результати цього списку?
results_delete_detail =
    { $count ->
        [one] Зникне { $count } результат
        [few] Зникнуть { $count } результати
       *[many] Зникнуть { $count } результатів
    }. Повернути видалене можна лише з резервної копії або з повідомлень учнів.
results_delete_yes = Так, видалити
results_deleted = Видалено.
csv_attempt = Спроба
csv_out_of = Усього
csv_spelling = правопис
csv_guessing = вгадування

pupil_attempt = Спроба { $number }: { $right } з { $count }
pupil_by_code = за коротким кодом
pupil_name_label = Ім’я у спробі { $number }
pupil_rename = Змінити ім’я
pupil_delete = Видалити
pupil_delete_question = Видалити цей результат ({ $name })?
pupil_renamed = Тепер цей результат записано на ім’я { $name }.
merge_title = Об’єднати два імені
merge_from = Це ім’я
merge_to = Той самий учень, що й
merge_action = Об’єднати
merge_same = Вибери два різні імені.
merge_done = Результати з імені «{ $from }» перенесено на ім’я «{ $to }».

roll_missing =
    { $count ->
        [0] Усі здали
        [one] Не здав { $count } учень
        [few] Не здали { $count } учні
       *[many] Не здали { $count } учнів
    }
roll_code_label = Короткий код: { $name }
roll_code_placeholder = Короткий код
roll_code_add = Додати
roll_title = Список класу
roll_box = Список класу, по одному імені в рядку
roll_help = Необов’язково: він показує, хто ще не здав. Твої наступні списки слів матимуть його одразу.
roll_save = Зберегти список класу
roll_forget = Видалити всі списки класів
roll_forget_question = Видалити список класу в усіх списках слів?
roll_forget_detail = Результати не зміняться.
roll_saved =
    { $count ->
        [0] Тепер тут немає списку класу.
        [one] Збережено { $count } ім’я.
        [few] Збережено { $count } імені.
       *[many] Збережено { $count } імен.
    }
roll_too_many = У списку класу може бути до { $most } імен.
roll_long_name = В імені №{ $number } понад { $most } символів. Встав лише імена.
roll_twice = Імена №{ $first } і №{ $second } однакові. Додай першу букву прізвища, щоб їх розрізнити.

hardest_title = Найважчі слова
hardest_none = Усі впоралися з усіма словами з першої спроби.
hardest_missed = не впоралися: { $count } з { $pupils }
hardest_slip_at = { $letter } замість { $wanted }, буква { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Скласти з них список
hardest_name = Найважче: { $list }
