### Model-written. docs/text.md says how to correct it.
###
### Hangman = Виселица; miss = промах; hint = подсказка; clue = описание; guess = ход (to guess = угадать, назвать)
### word = слово; letter = буква; list = список; homework = (домашнее) задание; result = результат
### streak = серия; score = счёт; points = очки; life = жизнь; Journey = Поход; host, Evil = злодей, Злодей
### rules = правила; level = уровень; vocabulary = запас слов; category = тема; pack = набор; scene = сюжет
### badge = значок; collection = коллекция; backup = (резервная) копия; player = игрок; pupil = ученик; link = ссылка
### review (of a game) = разбор; review (in Learn) = повторение; Learn = Учёба; practice = тренировка
### Spelling = Диктант; accents = знаки над буквами; challenge = вызов (a friend's), испытание (in Dots)
### Dots = Шарики; dot = шарик; pin = колышек; board = поле
### The player is «ты», of no stated gender. A date ends in «г.», so no full stop may follow one.

language = ru
locale = ru-RU
direction = ltr
language_itself = Русский
name = Виселица
tagline = Угадай слово буква за буквой.
description = «Виселица» для телефона, класса и программ чтения с экрана. Работает без интернета, регистрации, рекламы и слежки.
no_such_file = По этому адресу ничего нет.
menu_main_label = Меню
menu_play = Играть
menu_new_game = Новая игра
menu_rules = Правила
menu_submit = Своё слово
menu_daily = Слово дня
menu_daily_line = Каждый день новое слово
menu_journey = Поход
menu_journey_line = Десять слов. Дойдёшь?
menu_learn = Учёба
menu_learn_line = Запоминай слова надолго
menu_lists = Списки слов
menu_lists_line = Составляй и делись
menu_streak = Серия
menu_points = Очки
menu_words = Слова
menu_badges = Значки
menu_more = Ещё
menu_language = Язык
boot_loading = Загрузка…
boot_slow = Загрузка идёт дольше обычного.
boot_connection = Игра не загрузилась. Проверь интернет.
boot_broken = Игра не загрузилась. Файл на сайте пропал или повреждён.
boot_outdated = Игра не загрузилась, потому что только что вышла новая версия. Обнови страницу.
boot_framed = Страница, в которую встроена игра, не даёт ей загрузиться. Открой игру в отдельной вкладке:
boot_from_file = «Виселица» не запускается из файла на устройстве. Открой её с веб-сервера.
boot_crashed = Что-то пошло не так, и игра остановилась. Обнови страницу, чтобы продолжить.
boot_too_old = Этот браузер слишком старый для «Виселицы». Нужны iOS или iPadOS 16, Safari 16, Chrome 105, Firefox 115 или новее.
boot_no_wasm = «Виселице» нужен WebAssembly, а в этом браузере его нет или он выключен.
boot_no_script = «Виселице» нужен JavaScript. Включи его для этой страницы и обнови её.
boot_try_again = Повторить
boot_reload = Обновить
offline_ready = Можно играть без интернета.
update_ready = Вышла новая версия.
update_now = Обновить
update_later = Позже
frame_download = Игра встроена в другую страницу, и та может мешать скачиванию. Если файл не появился, скопируй его текст отсюда.
frame_file_text = Текст файла
frame_close = Закрыть
