list_untitled = Список без назви
back_to_lists = Списки
back_to_list = Список
list_gone_title = Такого списку немає
list_gone = Цього списку немає на цьому пристрої. Щоб передати список, надішли посилання з його сторінки.
run_place = { $number } з { $total }
run_second_try = Спроба 2
run_comes_again = Це слово ще повернеться.
hear_word = Почути слово
projector_view = Для проєктора
see_summary = Підсумок
practice = Тренування
practice_empty = Тренувати поки нічого. Невгадані слова можна тренувати з підсумку списку або з розділу «{ $statistics }».

restart_question = Почати цей список спочатку?
restart_loses_place = Пройдене в ньому не збережеться.
restart_loses_points = Список почнеться з першого слова, а бали команд зникнуть.
restart_yes = Так, спочатку
replace_practice_question = Почати нове тренування?
replace_practice_detail = Воно замінить попереднє тренування, і пройдене там не збережеться.
replace_practice_yes = Так, почати нове

challenge_title = Виклик
challenge_opening = Друг загадав тобі слово. Вибери букву.
send_one_back = Загадати у відповідь
keep_list = Зберегти цей список
list_kept = Збережено. Тепер він серед твоїх списків слів.
open_your_copy = Відкрити свою копію
bad_link_title = Посилання не відкривається
bad_link_cut_off = Це посилання обірване: бракує кінця. Скопіюй його повністю або попроси надіслати ще раз.
bad_link_too_large = Це посилання завелике. Попроси надіслати список файлом.
bad_link_newer = Це посилання створено в новішій версії «Шибениці».
link_update = Оновити й відкрити
link_update_fetching = Шукаємо нову версію…
link_update_none = На цьому сайті ще немає новішої версії. Спробуй пізніше або попроси надіслати список файлом.
link_update_failed = Не вдалося завантажити нову версію. Перевір з’єднання і спробуй ще раз.
bad_link_damaged = Це посилання пошкоджене, тож слова в ньому можуть бути неправильні. Попроси надіслати ще раз.
play_another_word = Вгадати інше слово

team = Команда { $number }
scores = Рахунок
turn_to_guess = Вгадує { $side }.
team_winners =
    { $count ->
        [1] Перемагає { $teams }!
       *[other] Нічия: { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }

summary = Підсумок
run_result =
    Вгадано { $won } з { $played ->
        [one] { $played } слова
        [few] { $played } слів
       *[many] { $played } слів
    }.
run_spelled =
    З першого разу правильно написано { $won } з { $played ->
        [one] { $played } слова
        [few] { $played } слів
       *[many] { $played } слів
    }.
play_without_teams = Грати без команд
practise_missed_together = Потренувати наші невгадані
summary_spelled = Написано правильно
practise_missed = Потренувати те, що не вийшло
summary_missed = Не вийшло
summary_guessed = Вгадано
