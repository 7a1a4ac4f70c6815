calendar_back = Voltar
calendar_next_word_in = Próxima palavra em { $countdown }
calendar_play_today = Jogar a palavra de hoje
calendar_see_today = Ver e compartilhar o resultado de hoje
calendar_help = Acerte a palavra no próprio dia para aumentar sua série. Os dias que já passaram ainda valem pontos.
calendar_language = Palavra do dia em
calendar_previous = Mês anterior
calendar_next = Próximo mês
calendar_day =
    { $state ->
        [won] { $date }, vitória
        [won-late] { $date }, vitória com atraso
        [lost] { $date }, derrota
        [lost-late] { $date }, derrota com atraso
        [unfinished] { $date }, falta terminar
        [open] { $date }, falta jogar
       *[other] { $date }
    }
calendar_won = Vitória
calendar_won_late = Vitória com atraso
calendar_lost = Derrota
calendar_unfinished = Falta terminar
