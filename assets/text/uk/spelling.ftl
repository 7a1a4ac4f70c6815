spelling_show = Глянути на слово
spelling_look = Уважно поглянь, а тоді закрий.
spelling_ready = Готово
spelling_spelled = { $word }: { $letters }
study_words = Вивчити слова
study_hear = Почути
study_hear_word = Почути «{ $word }»
words_and_more = І ще { $count }.

homework_to_spell =
    Домашнє завдання: напиши { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
homework_to_guess =
    Домашнє завдання: вгадай { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
homework_how_spelling = Пиши кожне слово по порядку, від першої букви. Рахується перша спроба. Наприкінці ти отримаєш результат, який треба здати вчителеві.
homework_how_guessing = Вгадуй кожне слово буква за буквою. Наприкінці ти отримаєш результат, який треба здати вчителеві.
homework_your_name = Твоє ім’я
homework_name_note = Напиши його так, як пише вчитель. Воно потрапить лише у твій результат.
homework_start = Почати
homework_no_name = Спершу введи ім’я.
homework_long_name = Це ім’я задовге. Можна до { $most } букв.
homework_not_you = Ти не { $name }?
homework_replaces = На цьому пристрої є робота з підписом «{ $name }». Якщо почати спочатку, вона зникне, тож спершу здай її.
homework_go_back = Повернутися до неї

homework_now_send = Тепер здай роботу: надішли посилання, покажи QR-код або перепиши короткий код у зошит.
homework_result = Результат
homework_result_note = У ньому ім’я { $name } і твоя перша спроба в кожному слові. Доки ти його не надішлеш, він нікуди не потрапить.
homework_result_line = { $name }: { $right } з { $count }, список «{ $list }»
homework_show_teacher = Збільшити для вчителя
homework_code = Короткий код
homework_code_note = Напиши поруч своє ім’я.
homework_again = Спочатку
homework_wrong_name = В імені помилка?
homework_right_name = Правильне ім’я
homework_correct = Виправити
homework_renamed = Тепер у посиланні та QR-коді ім’я { $name }.
