calendar_back = Hoy
calendar_next_word_in = Próxima palabra en { $countdown }
calendar_play_today = Jugar la palabra de hoy
calendar_see_today = Ver y compartir el resultado de hoy
calendar_help = Acierta cada palabra en su día para alargar tu racha. Los días pasados aún se pueden jugar para ganar puntos.

calendar_language = Idioma de la palabra

calendar_previous = Mes anterior
calendar_next = Mes siguiente
calendar_day =
    { $state ->
        [won] { $date }, ganada
        [won-late] { $date }, ganada tarde
        [lost] { $date }, perdida
        [lost-late] { $date }, perdida tarde
        [unfinished] { $date }, a medias
        [open] { $date }, sin jugar
       *[other] { $date }
    }

calendar_won = Ganada
calendar_won_late = Ganada tarde
calendar_lost = Perdida
calendar_unfinished = A medias
