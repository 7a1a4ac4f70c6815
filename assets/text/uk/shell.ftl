### Model-written. docs/text.md says how to correct it.
###
### Hangman = Шибениця, miss = промах, hint = підказка, clue = опис, guess = здогадка (вгадувати),
### word = слово, letter = буква, list = список, homework = (домашнє) завдання, result = результат,
### streak = серія, score = рахунок, points = бали, life = життя, Journey = Мандрівка,
### host and the Evil rules = Хитрун, rules = правила, level = рівень, vocabulary = добір слів,
### badge = значок, collection = колекція, backup = резервна копія, player = гравець, pupil = учень,
### link = посилання, review (of a game) = розбір, Learn = Навчання, review (in Learn) = повторення,
### practice = тренування, Spelling = Правопис, accents = знаки над буквами,
### Dots = Кульки, dot = кулька, pin = кілочок, board = поле.
### The player is «ти», and no sentence assumes their gender. A date ends in «р.», so no full stop follows one.

language = uk
locale = uk-UA
direction = ltr
language_itself = Українська
name = Шибениця
tagline = Вгадай слово буква за буквою.
description = «Шибениця» для телефонів, шкільних класів і читачів екрана. Працює без інтернету, реєстрації, реклами та стеження.
no_such_file = За цією адресою нічого немає.

menu_main_label = Меню
menu_play = Грати
menu_new_game = Нова гра
menu_rules = Правила
menu_submit = Додати слово
menu_daily = Слово дня
menu_daily_line = Щодня нове слово
menu_journey = Мандрівка
menu_journey_line = Десять слів. Подужаєш?
menu_learn = Навчання
menu_learn_line = Слова, що не забуваються
menu_lists = Списки слів
menu_lists_line = Складай свої та ділися
menu_streak = Серія
menu_points = Бали
menu_words = Слова
menu_badges = Значки
menu_more = Ще
menu_language = Мова

boot_loading = Завантаження…
boot_slow = Завантаження триває довше, ніж зазвичай.
boot_connection = Не вдалося завантажити гру. Перевір з’єднання з інтернетом.
boot_broken = Не вдалося завантажити гру. На сайті бракує файлу або він пошкоджений.
boot_outdated = Не вдалося завантажити гру, бо вона щойно оновилася. Онови сторінку, щоб отримати нову версію.
boot_framed = Сторінка, у яку вставлено гру, не дає їй завантажитися. Відкрий гру в окремій вкладці:
boot_from_file = «Шибениця» не запускається з файлу на цьому пристрої. Відкрий її з вебсервера.
boot_crashed = Щось пішло не так, і гра зупинилася. Онови сторінку, щоб грати далі.
boot_too_old = Цей браузер застарий для «Шибениці». Потрібні iOS чи iPadOS 16, Safari 16, Chrome 105 або Firefox 115 чи новіші.
boot_no_wasm = «Шибениці» потрібен WebAssembly, а в цьому браузері його немає або його вимкнено.
boot_no_script = «Шибениці» потрібен JavaScript. Увімкни його для цієї сторінки й онови її.
boot_try_again = Спробувати ще
boot_reload = Оновити сторінку

offline_ready = Можна грати без інтернету.
update_ready = Є нова версія.
update_now = Оновити
update_later = Пізніше

frame_download = Гру вставлено в іншу сторінку, яка може блокувати завантаження. Якщо файл не з’явився, скопіюй його текст звідси.
frame_file_text = Текст файлу
frame_close = Закрити
