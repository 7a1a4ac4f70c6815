duel_title = Игра вдвоём
duel_player = Игрок { $number }
duel_instruction = Игрок { $hider }, введи слово. Игрок { $guesser }, отвернись!
duel_hide = Загадать и играть
duel_scoring = Слово угадано — очко тому, кто угадал. Не угадано — тому, кто загадал.
duel_reset = Сбросить счёт
duel_reset_question = Сбросить счёт?
duel_reset_detail = Очки обоих игроков пропадут.
duel_reset_yes = Да, сбросить
duel_guesses = Угадывает игрок { $guesser }
duel_opening = Игрок { $guesser }, выбери букву.
duel_point = Очко получает игрок { $number }.
duel_standing = { $first } : { $second }
secret_word = Тайное слово
secret_help =
    Слово или фраза: от { $fewest } до { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }.
secret_show = Показывать, что я пишу
secret_clue = Описание (если хочешь)
alphabet = Алфавит
alphabet_also_fits = С этими буквами подходят и такие алфавиты: { $languages }. Проверь, тот ли выбран.
alphabet_others = другие
alphabet_accents = Знаки над буквами важны
alphabet_accents_on = На отдельных клавишах: { $letters }
alphabet_accents_off = Открываются простой буквой: { $letters }
secret_unsuited = Эта письменность не подходит для клавиш с буквами. На ней можно дать описание к слову из букв.
secret_digits = В этом слове есть цифры, а они бывают только в названиях и фразах.
secret_no_letters = В этом слове нет букв.
secret_unreadable = В этом слове есть символ, который не читается.
secret_foreign = В этом слове есть «{ $character }», а в алфавите ({ $language }) такой буквы нет.
secret_too_short =
    Слово слишком короткое: нужно не меньше { $fewest ->
        [one] { $fewest } буквы
        [few] { $fewest } букв
       *[many] { $fewest } букв
    }.
secret_too_long =
    Слово слишком длинное: можно не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }.
secret_clue_too_long =
    Описание слишком длинное: можно не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
secret_unplayable = С этим словом сыграть не получится.
