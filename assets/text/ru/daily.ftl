daily_word = Слово дня
daily_title = Слово дня №{ $number }
daily_title_in = Слово №{ $number } · { $language }
todays_word = Слово на сегодня
calendar = Календарь
daily_loading = Загружаем слово…
daily_failed = Слова дня не загрузились.
daily_opening = Слово дня у всех одно. У тебя одна попытка.
daily_opening_late = Слово за { $date } уже не продлит серию: его день прошёл.
daily_share_line =
    Виселица №{ $number } { $marks } { $outcome ->
        [won] Победа
       *[lost] Поражение
    }: { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    } и { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    } { $link }
strip_streak = Серия { $days }
strip_next_in = Через { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Дней подряд
best_daily_streak = Рекорд
days_played = Сыграно дней
daily_not_a_date = В этом адресе нет настоящей даты. Адрес дня кончается так: 2026-12-01.
daily_not_started = «Слово дня» ещё не началось: { $first } будет первое слово. А сегодня { $today } по часам этого устройства.
daily_future = День { $date } ещё не наступил, и его слово пока закрыто.
daily_too_early = За { $date } слова нет. Только { $first } появилось первое.
daily_already_played =
    { $result ->
        [won] Слово за { $date } уже угадано: { $word }.
        [won-late] Слово за { $date } уже угадано, но позже срока: { $word }.
        [lost-late] Слово за { $date } сыграно позже срока и не угадано: { $word }.
       *[lost] Слово за { $date } сыграно и не угадано: { $word }.
    }
play_free_game = Обычная игра
play_on = Играть ещё
