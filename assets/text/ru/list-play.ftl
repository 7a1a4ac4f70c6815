list_untitled = Список без названия
back_to_lists = Списки
back_to_list = Список
list_gone_title = Такого списка нет
list_gone = Этого списка нет на устройстве. Чтобы передать список, отправь ссылку с его страницы.
run_place = { $number } из { $total }
run_second_try = Попытка 2
run_comes_again = Это слово встретится ещё раз.
hear_word = Послушать
projector_view = Вид для проектора
see_summary = К итогам
practice = Тренировка
practice_empty = Тренировать пока нечего. Неугаданные слова можно потренировать из итогов списка или из раздела «{ $statistics }».
restart_question = Начать список заново?
restart_loses_place = Придётся идти с первого слова.
restart_loses_points = Список начнётся с первого слова, а очки команд пропадут.
restart_yes = Да, заново
replace_practice_question = Начать новую тренировку?
replace_practice_detail = Она заменит прошлую, и продолжить ту будет нельзя.
replace_practice_yes = Да, начать новую
challenge_title = Вызов
challenge_opening = Друг загадал тебе слово. Выбери букву.
send_one_back = Загадать в ответ
keep_list = Сохранить список
list_kept = Готово. Теперь он среди твоих списков слов.
open_your_copy = Открыть у себя
bad_link_title = Ссылка не открывается
bad_link_cut_off = Ссылка обрезана: у неё нет конца. Скопируй её целиком или попроси прислать снова.
bad_link_too_large = Ссылка слишком длинная. Попроси прислать список файлом.
bad_link_newer = Эта ссылка создана в более новой версии «Виселицы».
link_update = Обновить и открыть
link_update_fetching = Ищем новую версию…
link_update_none = На этом сайте новой версии пока нет. Попробуй позже или попроси прислать список файлом.
link_update_failed = Новая версия не загрузилась. Проверь интернет и попробуй снова.
bad_link_damaged = Ссылка повреждена, и в словах могут быть ошибки. Попроси прислать её снова.
play_another_word = Другое слово
team = Команда { $number }
scores = Счёт
turn_to_guess = Ходит { $side }.
team_winners =
    { $count ->
        [1] Побеждает { $teams }!
       *[other] Ничья: { $teams }!
    }
podium_points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
summary = Итоги
run_result =
    Угадано { $won } из { $played ->
        [one] { $played } слова
        [few] { $played } слов
       *[many] { $played } слов
    }.
run_spelled =
    С первого раза верно написано { $won } из { $played ->
        [one] { $played } слова
        [few] { $played } слов
       *[many] { $played } слов
    }.
play_without_teams = Играть без команд
practise_missed_together = Общая работа над ошибками
summary_spelled = Написаны верно
practise_missed = Работа над ошибками
summary_missed = Не получились
summary_guessed = Угаданы
