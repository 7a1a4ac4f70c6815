letters = Букви
guess_the_word = Назвати слово
your_guess = Твоя здогадка
your_guess_placeholder = Буква або слово
send_guess = ОК
hint = Підказка
give_up = Здатися
next_word = Нове слово
sound = Звук і вібрація
read_aloud = Читати гру вголос

hint_price_clue =
    { $points ->
        [0] задарма
        [one] −{ $points } бал
        [few] −{ $points } бали
       *[many] −{ $points } балів
    }
hint_price_letter =
    { $points ->
        [0] { $unit ->
            [life] −1 життя
           *[miss] 1 промах
        }
        [one] { $unit ->
            [life] життя
           *[miss] промах
        }, −{ $points } б.
        [few] { $unit ->
            [life] життя
           *[miss] промах
        }, −{ $points } б.
       *[many] { $unit ->
            [life] життя
           *[miss] промах
        }, −{ $points } б.
    }
hint_price_none = немає
hint_gives_clue =
    Наступна підказка: опис, { $points ->
        [0] задарма
        [one] за { $points } бал
        [few] за { $points } бали
       *[many] за { $points } балів
    }.
hint_gives_category =
    Наступна підказка: тема, { $points ->
        [0] задарма
        [one] за { $points } бал
        [few] за { $points } бали
       *[many] за { $points } балів
    }.
hint_gives_letter =
    Наступна підказка: буква, за { $unit ->
        [life] одне життя
       *[miss] один промах
    }{ $points ->
        [0] { "" }
        [one] { " " }і { $points } бал
        [few] { " " }і { $points } бали
       *[many] { " " }і { $points } балів
    }.

give_up_question = Здаєшся?
give_up_detail = Ти побачиш слово, але гра вважатиметься поразкою.
give_up_detail_daily = Ти побачиш слово. Цей день вважатиметься поразкою, і переграти його не вийде.
give_up_detail_uncounted = Слово відкриється, і ніхто його не виграє.
give_up_yes = Так, здаюся
give_up_no = Грати далі

standing_score = Бали { $score }
streak_so_far = Серія { $wins }
misses_left =
    Ще { $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
lives_left =
    { $count ->
        [one] { $count } життя
        [few] { $count } життя
       *[many] { $count } життів
    }
words_left =
    Лишилося { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
wrong_guesses_label = Промахи:
clue_loading = Завантажуємо опис…
clue_failed = Не вдалося завантажити опис.
clue_gone = У цього слова немає опису.

opening_fresh = Вибери букву.
opening_resumed = Продовжуй свою гру.
opening_spelling = Напиши слово по буквах.
opening_evil = Хитрун не загадав слова й викручується. Злови його!
ending_won =
    { $stop ->
        [own] Перемога! Це було: { $word }
       *[none] Перемога! Це було: { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Майже! Це було: { $word }
       *[none] Майже! Це було: { $word }.
    }
ending_lost =
    { $stop ->
        [own] Не вийшло. Це було: { $word }
       *[none] Не вийшло. Це було: { $word }.
    }

reply_hit =
    { $times ->
        [1] Так, буква { $letter } є в слові.
        [2] Так, буква { $letter } є в слові двічі.
        [one] Так, буква { $letter } є в слові { $times } раз.
        [few] Так, буква { $letter } є в слові { $times } рази.
       *[many] Так, буква { $letter } є в слові { $times } разів.
    }
reply_miss = Букви { $letter } в цьому слові немає.
reply_spelled = Так, { $letter }.
reply_misspelled = Наступна буква — не { $letter }.
reply_right_word = Саме так!
reply_wrong_word = Ні, це не { $word }.
reply_wrong_long_word = Це не те слово.
reply_category = Хитрун зізнається, яка тема.
reply_clue = Ось опис.
reply_revealed =
    { $unit ->
        [life] Підказка відкриває букву { $letter } і коштує одне життя.
       *[miss] Підказка відкриває букву { $letter } і коштує один промах.
    }
reply_gave_up = Ти здаєшся.
reply_repeated_letter = Ця буква вже була!
reply_repeated_word = Це слово вже було!
reply_not_a_letter = Це не буква!
reply_foreign_letter = В абетці ({ $alphabet }) немає букви { $letter }. Перемкни клавіатуру або торкайся букв на екрані.
reply_not_a_word = Потрібно від 1 до { $most } букв і нічого більше. Це не промах.
reply_no_hint_last_letter = Останню букву не підказуємо. Ти зможеш!
reply_no_hint_last_miss =
    { $unit ->
        [life] Підказки не буде: вона забрала б останнє життя.
       *[miss] Підказки не буде: вона стала б останнім промахом.
    }
reply_no_hints = У цій грі підказки вимкнено.
reply_over = Цю гру закінчено.

game_toolbar = Гра
game_keys = Набери букву, щоб назвати її
game_keys_off = Вибери букву стрілками
game_keys_help = Tab — до кнопок, знак питання — послухати гру ще раз, Escape — переглядати сторінку.
spoken_player = Грає { $name }.
key_hit = { $letter }, є в слові
key_miss = { $letter }, немає в слові
key_not_next = { $letter }, не наступна
word_label =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } букви
       *[many] { $letters } букв
    }: { $pattern }
spoken_blanks =
    { $count ->
        [1] пропуск
        [one] { $count } пропуск
        [few] { $count } пропуски
       *[many] { $count } пропусків
    }
spoken_space = пробіл
spoken_hyphen = дефіс
spoken_full_stop = крапка
spoken_comma = кома
spoken_colon = двокрапка
spoken_exclamation_mark = знак оклику
spoken_question_mark = знак питання
spoken_apostrophe = апостроф
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [1] Місце { $places }.
        [one] Місця { $places }.
        [few] Місця { $places }.
       *[many] Місця { $places }.
    }
spoken_points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Тема: { $category }.
spoken_clue = Опис: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } букви
       *[many] { $letters } букв
    }: { $pattern }.
spoken_wrong_guesses = Промахи: { $guesses }.
spoken_words_left =
    Лишилося { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }.
