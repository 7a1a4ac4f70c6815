solver_title = Комп’ютер вгадує
knowledge_loading = Комп’ютер читає свій словник…
knowledge_failed = Не вдалося завантажити слова комп’ютера.

solver_invitation =
    Задумай англійське слово й нікому не кажи. Я називатиму букви, а ти переможеш, якщо я промахнуся { $misses ->
        [1] хоч раз
        [one] { $misses } раз
        [few] { $misses } рази
       *[many] { $misses } разів
    }.
solver_ask_length = Скільки в ньому букв?
solver_length =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } букви
       *[many] { $letters } букв
    }

solver_question = Чи є буква { $letter }?
solver_how_to_answer = Познач усі місця, де стоїть { $letter }, і натисни «Готово».
solver_nothing_marked = Спершу познач, де стоїть { $letter }, або натисни «Ні».
solver_no = Ні
solver_done = Готово
solver_undo = Крок назад
solver_new_word = Нове слово
solver_word_question = Твоє слово — { $word }?
solver_word_help = Якщо ні, це мій промах.
solver_yes = Так
solver_leave_question = Почати нове слово?
solver_leave_detail = Твої відповіді про це слово зникнуть.
solver_leave = Так, нове слово
solver_stay = Грати далі

solver_places = Місця
solver_place = Буква { $place }
solver_place_found = Буква { $place } — це { $letter }
solver_spoken_word = Слово: { $pattern }.

solver_won =
    { $misses ->
        [0] Вгадав, і без жодного промаху!
        [one] Вгадав! У мене { $misses } промах.
        [few] Вгадав! У мене { $misses } промахи.
       *[many] Вгадав! У мене { $misses } промахів.
    }
solver_lost = Твоя перемога! Що це було за слово?
solver_your_word = Твоє слово
solver_check = Перевірити
solver_wrong_length =
    Тут { $typed ->
        [one] { $typed } буква
        [few] { $typed } букви
       *[many] { $typed } букв
    }, а у твоєму слові було { $expected }.
solver_not_a_word = Введи одне слово, лише англійськими буквами від A до Z.
solver_no_slips = Усі відповіді збігаються. Це чесна перемога!
solver_slips =
    Хм, { $count ->
        [one] { $count } відповідь не підходить
        [few] { $count } відповіді не підходять
       *[many] { $count } відповідей не підходять
    } до цього слова.

solver_slip_word = За твоєю відповіддю, це не { $word }.
solver_slip_denied =
    За твоєю відповіддю, букви { $letter } немає, але вона стоїть на { $count ->
        [1] місці
        [one] місцях
        [few] місцях
       *[many] місцях
    } { $places }.
solver_slip_absent =
    За твоєю відповіддю, буква { $letter } стоїть на { $said_count ->
        [1] місці
        [one] місцях
        [few] місцях
       *[many] місцях
    } { $said }, але в слові її немає.
solver_slip_misplaced =
    За твоєю відповіддю, буква { $letter } стоїть на { $said_count ->
        [1] місці
        [one] місцях
        [few] місцях
       *[many] місцях
    } { $said }, а насправді — на { $count ->
        [1] місці
        [one] місцях
        [few] місцях
       *[many] місцях
    } { $places }.
