daily_word = Слово дня
daily_title = Слово дня №{ $number }
daily_title_in = Слово №{ $number } · { $language }
todays_word = Слово на сьогодні
calendar = Календар
daily_loading = Завантажуємо слово…
daily_failed = Не вдалося завантажити слова дня.
daily_opening = Сьогодні слово одне для всіх. У тебе одна спроба.
daily_opening_late = Слово за { $date } Цей день минув, тож серію воно не продовжить.
daily_share_line =
    Шибениця №{ $number } { $marks } { $outcome ->
        [won] Перемога
       *[lost] Поразка
    }: { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    } і { $hints ->
        [one] { $hints } підказка
        [few] { $hints } підказки
       *[many] { $hints } підказок
    } { $link }

strip_streak = Серія { $days }
strip_next_in = Нове: { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Серія днів
best_daily_streak = Найдовша серія днів
days_played = Зіграно днів

daily_not_a_date = У цій адресі немає справжньої дати. Адреса дня закінчується так: 2026-12-01.
daily_not_started = Слів дня ще немає: перше з’явиться { $first }, а на годиннику цього пристрою сьогодні { $today }
daily_future = { $date } ще попереду, тож це слово поки не можна вгадувати.
daily_too_early = Слова за { $date } немає. Перше з’явилося { $first }
daily_already_played =
    { $result ->
        [won] Слово за { $date } вже вгадано. Це було «{ $word }».
        [won-late] Слово за { $date } вже вгадано, хоч і пізніше. Це було «{ $word }».
        [lost-late] Слово за { $date } зіграно пізніше й не вгадано. Це було «{ $word }».
       *[lost] Слово за { $date } вже зіграно й не вгадано. Це було «{ $word }».
    }
play_free_game = Зіграти вільну гру
play_on = Грати далі
