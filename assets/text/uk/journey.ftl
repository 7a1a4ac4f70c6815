journey_title = Мандрівка

journey_headline = Десять слів. Як далеко ти зайдеш?
journey_rule_pick = Перед кожним словом вибирай стежку. Слова дедалі важчі.
journey_rule_lives =
    У тебе { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    }. Промах забирає одне, а вгадане слово повертає { $refill }.
journey_rule_host = Наприкінці чекає підступний Хитрун.
journey_start = Рушити в мандрівку
journey_loading = Завантажуємо слова…
journey_failed = Не вдалося завантажити слова.
journey_too_few_words = У цій мові замало слів для мандрівки. Вибери іншу в розділі «Нова гра».
journey_best = Твій рекорд: { $words } з { $stages } слів
journey_best_finished =
    Твій рекорд: усі { $stages } слів і { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    } у запасі
journey_replace_question = Закінчити цю мандрівку?
journey_replace_detail = Ти на слові { $stage } з { $stages }. Повернутися сюди не вийде.
journey_replace_detail_word = Ти на слові { $stage } з { $stages }. Воно вважатиметься невгаданим, і повернутися сюди не вийде.
journey_replace_yes = Так, почати нову

journey_invitation = Друг кличе тебе в мандрівку!
journey_invitation_words = У вас будуть однакові стежки. Мова слів: { $language }.
journey_invitation_known = Ця мандрівка в тебе вже була, тож нового рекорду вона не дасть.
journey_invitation_in_hand = Ти саме в цій мандрівці.
journey_go_on = Мандрувати далі

journey_map = Звивиста стежка до вежі Хитруна. Ведмедик на зупинці { $stage } з { $stages }.
journey_fork = Слово { $stage } з { $stages }
journey_fork_prompt = Куди підеш?
journey_fork_last = Ось і Хитрун!
journey_fork_last_prompt = Він підміняє слово, щоб утекти від тебе. Де ти його зловиш?
journey_offer =
    { $level } · { $letters ->
        [one] { $letters } буква
        [few] { $letters } букви
       *[many] { $letters } букв
    }
journey_start_again = Спочатку
journey_heading = Мандрівка
journey_standing = { $stage } з { $stages }
journey_word_opening =
    { $lives ->
        [1] Це твоє останнє життя. Обережно!
        [one] Вибери букву. Кожен промах забирає життя.
        [few] Вибери букву. Кожен промах забирає життя.
       *[many] Вибери букву. Кожен промах забирає життя.
    }
journey_give_up_detail = Ти побачиш слово, але це буде поразка, і мандрівка скінчиться.
journey_note_won =
    { $lives ->
        [0] Усі твої життя цілі.
        [one] Ти повертаєш { $lives } життя.
        [few] Ти повертаєш { $lives } життя.
       *[many] Ти повертаєш { $lives } життів.
    }
journey_note_lost = Тут твоя мандрівка закінчується.
journey_see_result = Результат

journey_won = Хитруна переможено!
journey_won_detail =
    Усі { $stages } слів вгадано, а в запасі ще { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    }.
journey_lost = Мандрівку закінчено
journey_lost_detail =
    { $solved ->
        [0] Перше слово втекло. Може, наступна стежка буде легшою.
       *[other] Вгадано { $solved } з { $stages } слів.
    }
journey_new_best = Твій новий рекорд!
journey_replayed = Ця мандрівка в тебе вже була, тож нового рекорду вона не дає.
journey_words = Твої слова
journey_leg_clean = Без промахів
journey_leg_won =
    Мінус { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    }
journey_leg_lost = Не вгадано
journey_friend = Поклич друга
journey_friend_detail = За цим посиланням друг отримає таку саму мандрівку. Кнопка «Поділитися» надішле його з твоїм результатом, але без слів.
journey_link = Посилання
journey_share_line =
    { $lives ->
        [0] Шибениця. Мандрівка { $solved }/{ $stages } { $marks } Зайдеш далі? { $link }
       *[other] Шибениця. Мандрівка { $solved }/{ $stages } { $marks } ❤️{ $lives } Зможеш краще? { $link }
    }
journey_share_replay = Шибениця. Мандрівка { $solved }/{ $stages } { $marks } (повторно) { $link }
