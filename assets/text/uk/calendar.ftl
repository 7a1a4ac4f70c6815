calendar_back = Слово дня
calendar_next_word_in = Нове слово через { $countdown }
calendar_play_today = Вгадати слово дня
calendar_see_today = Глянути на результат і поділитися
calendar_help = Вгадай слово саме в його день, щоб продовжити серію. Слова минулих днів теж дають бали.
calendar_language = Мова слова дня

calendar_previous = Попередній місяць
calendar_next = Наступний місяць
calendar_day =
    { $state ->
        [won] { $date }, вгадано
        [won-late] { $date }, вгадано пізніше
        [lost] { $date }, не вгадано
        [lost-late] { $date }, зіграно пізніше й не вгадано
        [unfinished] { $date }, не закінчено
        [open] { $date }, не зіграно
       *[other] { $date }
    }

calendar_won = Вгадано
calendar_won_late = Вгадано пізніше
calendar_lost = Не вгадано
calendar_unfinished = Не закінчено
