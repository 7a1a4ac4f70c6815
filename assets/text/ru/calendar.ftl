calendar_back = Слово дня
calendar_next_word_in = Новое слово через { $countdown }
calendar_play_today = Угадать слово дня
calendar_see_today = Открыть результат и поделиться
calendar_help = Угадывай слово в его день, чтобы продлить серию. За прошлые дни тоже можно получить очки.
calendar_language = Язык слова дня
calendar_previous = Предыдущий месяц
calendar_next = Следующий месяц
calendar_day =
    { $state ->
        [won] { $date }, угадано
        [won-late] { $date }, угадано позже
        [lost] { $date }, не угадано
        [lost-late] { $date }, сыграно позже, не угадано
        [unfinished] { $date }, не доиграно
        [open] { $date }, не сыграно
       *[other] { $date }
    }
calendar_won = Угадано
calendar_won_late = Угадано позже
calendar_lost = Не угадано
calendar_unfinished = Не доиграно
