review_back = Назад к игре
review_list_separator = { ", " }
review_no_game = Доиграй слово, и здесь появится разбор.
review_left_pack = Не могу оценить эту игру: её слова больше нет в нашем списке.
review_not_our_word = Не могу оценить эту игру: в моём словаре только отдельные английские слова, и я не знаю, что ещё могло подойти.
review_sharp_lucky = Буквы выбраны с умом, да ещё и повезло.
review_sharp_even = Буквы выбраны с умом, а особого везения не было.
review_sharp_unlucky = Буквы выбраны с умом, но тебе не повезло.
review_sharp_evil = Буквы выбраны с умом, а везения со злодеем не бывает.
review_fair_lucky = Буквы выбраны неплохо, и удача помогла.
review_fair_even = Буквы выбраны неплохо, а особого везения не было.
review_fair_unlucky = Буквы выбраны неплохо, но тебе не повезло.
review_fair_evil = Буквы выбраны неплохо, а везения со злодеем не бывает.
review_wild_lucky = Буквы выбраны рискованно, но тебе повезло.
review_wild_even = Буквы выбраны рискованно, а особого везения не было.
review_wild_unlucky = Буквы выбраны рискованно, да ещё и не повезло.
review_wild_evil = Буквы выбраны рискованно, а везения со злодеем не бывает.
review_other_language = Я могу сосчитать подходящие слова, но этот язык ({ $language }) знаю слишком плохо, чтобы судить об умении и удаче.
review_had_clue = У тебя было описание, а я описаний не понимаю и потому не отличу умение от удачи.
review_no_letters = Не названо ни одной буквы, так что оценивать нечего.
review_skill = Умение
review_skill_sharp = С умом
review_skill_fair = Неплохо
review_skill_wild = Рискованно
review_luck = Удача
review_luck_lucky = Повезло
review_luck_even = Как обычно
review_luck_unlucky = Не повезло
review_chart_title = Сколько слов ещё подходило
review_chart_label = Сколько слов подходило в начале и после каждого хода: { $counts }
review_counted_category =
    Считаем слова из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    } в нашем списке по теме «{ $category }».
review_counted_host =
    Считаем слова из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    }, которые мог выбрать злодей.
review_counted_classic =
    Считаем слова из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    } в списке «Классика».
review_counted_dictionary =
    Это слово взято не из наших тем, поэтому считаем слова из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    } в моём английском словаре. Если его там не было, оно добавлено.
review_rivals_title = Ты и компьютер
review_you = Ты
review_computer = Компьютер
review_computer_by_heart =
    { $basis ->
        [host] Компьютер, который знает слова злодея наизусть
        [classic] Компьютер, который знает список «Классика» наизусть
        [dictionary] Компьютер, который знает словарь и это слово наизусть
       *[category] Компьютер, который знает наш список наизусть
    }
review_won =
    Победа, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
review_lost =
    Поражение, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
review_dodged = Злодей схитрил и взял другое слово: { $word }.
review_move_separator = { ". " }
review_hit = { $letter } — попадание
review_miss = { $letter } — промах
review_right_word = { $word } — верно
review_wrong_word = { $word } — неверно
review_revealed = Подсказка открыла { $letter }
review_took_clue = Ты берёшь описание
review_gave_up = Ты сдаёшься
review_moves_title = Ход за ходом
review_chances_note =
    { $basis ->
        [dictionary] Каждый шанс рассчитан по открытым буквам и по обычным английским словам. То, что тебе было известно о списке или о том, кто загадал слово, не учитывается.
       *[category] Наш список никто не знает наизусть, поэтому каждый шанс рассчитан по открытым буквам и по самым разным английским словам, а не только по нашим.
    }
review_grade_best = Лучший
review_grade_good = Хороший
review_grade_risky = Рискованный
review_grade_long_shot = Наудачу
review_grade_after_clue = С описанием
review_chance_best = Шанс был { $chance } — лучший из всех.
review_chance = Шанс был { $chance }. Лучший был у буквы { $best }: { $best_chance }.
review_fitted_all =
    { $basis ->
        [host] У злодея
        [classic] В списке «Классика»
        [dictionary] В словаре
       *[category] В нашем списке
    } подходило { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }: { $words }
review_fitted_some =
    { $basis ->
        [host] У злодея
        [classic] В списке «Классика»
        [dictionary] В словаре
       *[category] В нашем списке
    } подходило { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }, например: { $words }
