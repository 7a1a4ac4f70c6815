review_back = Назад до гри
review_list_separator = { ", " }

review_no_game = Закінчи гру, і тут з’явиться її розбір.
review_left_pack = Я не можу оцінити цю гру, бо її слова вже немає в нашому списку.
review_not_our_word = Я не можу оцінити цю гру: у моєму словнику лише окремі англійські слова, тож я не знаю, що ще могло підійти.

review_sharp_lucky = Букви вибрано розумно, та ще й пощастило.
review_sharp_even = Букви вибрано розумно, а особливого везіння не було.
review_sharp_unlucky = Букви вибрано розумно, але тобі не пощастило.
review_sharp_evil = Букви вибрано розумно, а на везіння з Хитруном годі й сподіватися.
review_fair_lucky = Букви вибрано непогано, і везіння допомогло.
review_fair_even = Букви вибрано непогано, а особливого везіння не було.
review_fair_unlucky = Букви вибрано непогано, але тобі не пощастило.
review_fair_evil = Букви вибрано непогано, а на везіння з Хитруном годі й сподіватися.
review_wild_lucky = Букви вибрано ризиковано, але тобі пощастило.
review_wild_even = Букви вибрано ризиковано, а особливого везіння не було.
review_wild_unlucky = Букви вибрано ризиковано, та ще й не пощастило.
review_wild_evil = Букви вибрано ризиковано, а на везіння з Хитруном годі й сподіватися.
review_other_language = Я можу порахувати слова, які підходили, але замало знаю цю мову ({ $language }), щоб оцінити вміння чи везіння.
review_had_clue = У тебе був опис, а я описів читати не вмію, тож не відрізню вміння від везіння.
review_no_letters = Жодної букви не названо, тож оцінювати нічого.

review_skill = Уміння
review_skill_sharp = Розумно
review_skill_fair = Непогано
review_skill_wild = Ризиковано
review_luck = Везіння
review_luck_lucky = Щастило
review_luck_even = Як завжди
review_luck_unlucky = Не щастило

review_chart_title = Слова, які ще підходили
review_chart_label = Скільки слів підходило на початку й після кожного ходу: { $counts }
review_counted_category =
    Пораховано слова з { $letters ->
        [one] { $letters } букви
        [few] { $letters } букв
       *[many] { $letters } букв
    } у темі «{ $category }» нашого списку.
review_counted_host =
    Пораховано слова з { $letters ->
        [one] { $letters } букви
        [few] { $letters } букв
       *[many] { $letters } букв
    }, серед яких міг вибирати Хитрун.
review_counted_classic =
    Пораховано слова з { $letters ->
        [one] { $letters } букви
        [few] { $letters } букв
       *[many] { $letters } букв
    } у Класичному списку.
review_counted_dictionary =
    Це слово не з наших тем, тому пораховано слова з { $letters ->
        [one] { $letters } букви
        [few] { $letters } букв
       *[many] { $letters } букв
    } у моєму англійському словнику. Якщо цього слова там не було, його додано.

review_rivals_title = Ти і комп’ютер
review_you = Ти
review_computer = Комп’ютер
review_computer_by_heart =
    { $basis ->
        [host] Комп’ютер, що знає напам’ять слова Хитруна
        [classic] Комп’ютер, що знає напам’ять Класичний список
        [dictionary] Комп’ютер, що знає напам’ять словник і це слово
       *[category] Комп’ютер, що знає напам’ять наш список
    }
review_won =
    Перемога, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
review_lost =
    Поразка, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
review_dodged = Хитрун викрутився і взяв інше слово: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } — влучно
review_miss = { $letter } — промах
review_right_word = { $word } — правильно
review_wrong_word = { $word } — неправильно
review_revealed = Підказка відкрила букву { $letter }
review_took_clue = Ти відкриваєш опис
review_gave_up = Ти здаєшся

review_moves_title = Хід за ходом
review_chances_note =
    { $basis ->
        [dictionary] Кожен шанс пораховано за відкритими буквами і звичайною англійською мовою. Те, що тобі було відомо про список або про того, хто загадав слово, не враховано.
       *[category] Ніхто не знає нашого списку напам’ять, тому кожен шанс пораховано за відкритими буквами і всілякими звичайними англійськими словами, а не лише нашими.
    }
review_grade_best = Найкраще
review_grade_good = Добре
review_grade_risky = Ризиковано
review_grade_long_shot = Мало шансів
review_grade_after_clue = З описом
review_chance_best = Шанс був { $chance } — найкращий із можливих.
review_chance = Шанс був { $chance }. Найкращий мала буква { $best }: { $best_chance }.
review_fitted_all =
    { $basis ->
        [host] Серед слів Хитруна
        [classic] У Класичному списку
        [dictionary] У словнику
       *[category] У нашому списку
    } підходило { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }: { $words }
review_fitted_some =
    { $basis ->
        [host] Серед слів Хитруна
        [classic] У Класичному списку
        [dictionary] У словнику
       *[category] У нашому списку
    } підходило { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }, наприклад: { $words }
