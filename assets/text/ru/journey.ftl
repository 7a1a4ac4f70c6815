journey_title = Поход
journey_headline = Десять слов. Далеко ли ты дойдёшь?
journey_rule_pick = Перед каждым словом выбирай тропу. Слова всё труднее.
journey_rule_lives =
    У тебя { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }. Промах отнимает одну, а угаданное слово возвращает { $refill }.
journey_rule_host = В конце тебя ждёт злодей.
journey_start = В поход!
journey_loading = Загружаем слова…
journey_failed = Слова не загрузились.
journey_too_few_words = Для похода на этом языке мало слов. Выбери другой в разделе «Новая игра».
journey_best =
    Твой рекорд: { $words } из { $stages ->
        [one] { $stages } слова
        [few] { $stages } слов
       *[many] { $stages } слов
    }
journey_best_finished =
    Твой рекорд: все { $stages ->
        [one] { $stages } слово
        [few] { $stages } слова
       *[many] { $stages } слов
    } и { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    } в запасе
journey_replace_question = Закончить этот поход?
journey_replace_detail = Ты на слове { $stage } из { $stages }. Вернуться будет нельзя.
journey_replace_detail_word = Ты на слове { $stage } из { $stages }. За него засчитается поражение, и вернуться будет нельзя.
journey_replace_yes = Да, начать новый
journey_invitation = Друг зовёт тебя в поход!
journey_invitation_words = Тропы у вас одни и те же. Язык: { $language }.
journey_invitation_known = Этот поход тебе уже знаком, поэтому рекорд не засчитается.
journey_invitation_in_hand = Ты сейчас как раз в этом походе.
journey_go_on = Продолжить поход
journey_map = Извилистая тропа ведёт к башне злодея. Мишка на привале { $stage } из { $stages }.
journey_fork = Слово { $stage } из { $stages }
journey_fork_prompt = Куда пойдёшь?
journey_fork_last = Злодей!
journey_fork_last_prompt = Он хитрит и подменяет слово. Где ты загонишь его в угол?
journey_offer =
    { $level } · { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }
journey_start_again = Начать заново
journey_heading = Поход
journey_standing = { $stage } из { $stages }
journey_word_opening =
    { $lives ->
        [1] Это последняя жизнь. Осторожно!
        [one] Выбери букву. Промах отнимает жизнь.
        [few] Выбери букву. Промах отнимает жизнь.
       *[many] Выбери букву. Промах отнимает жизнь.
    }
journey_give_up_detail = Ты увидишь слово, но засчитается поражение, и поход закончится.
journey_note_won =
    { $lives ->
        [0] Все жизни при тебе.
        [one] Ты возвращаешь себе { $lives } жизнь.
        [few] Ты возвращаешь себе { $lives } жизни.
       *[many] Ты возвращаешь себе { $lives } жизней.
    }
journey_note_lost = На этом поход окончен.
journey_see_result = Результат
journey_won = Злодей побеждён!
journey_won_detail =
    Угаданы все { $stages ->
        [one] { $stages } слово
        [few] { $stages } слова
       *[many] { $stages } слов
    }, а в запасе ещё { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }.
journey_lost = Поход окончен
journey_lost_detail =
    { $solved ->
        [0] Первое слово ускользнуло. Может, на другой тропе повезёт больше.
       *[other] Угадано слов: { $solved } из { $stages }.
    }
journey_new_best = Твой новый рекорд!
journey_replayed = Этот поход был тебе знаком, поэтому рекорд не засчитан.
journey_words = Твои слова
journey_leg_clean = Без промахов
journey_leg_won =
    Минус { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }
journey_leg_lost = Не угадано
journey_friend = Позови друга
journey_friend_detail = По этой ссылке друг пойдёт в тот же поход. Кнопка «Поделиться» отправит её с твоим результатом, но слов не выдаст.
journey_link = Ссылка
journey_share_line =
    { $lives ->
        [0] Виселица: поход { $solved }/{ $stages } { $marks } Пройдёшь дальше? { $link }
       *[other] Виселица: поход { $solved }/{ $stages } { $marks } ❤️{ $lives } Сможешь лучше? { $link }
    }
journey_share_replay = Виселица: поход { $solved }/{ $stages } { $marks } (повторно) { $link }
