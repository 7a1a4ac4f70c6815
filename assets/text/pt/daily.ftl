daily_word = Palavra do dia
daily_title = Dia nº { $number }
daily_title_in = Dia nº { $number } · { $language }
todays_word = Palavra de hoje
calendar = Calendário
daily_loading = Carregando a palavra…
daily_failed = Não foi possível carregar as palavras do dia.
daily_opening = A palavra de hoje é igual para todos. Você só joga uma vez.
daily_opening_late = A palavra de { $date }. Com atraso, ela não aumenta sua série.
daily_share_line =
    Jogo da Forca nº { $number } { $marks } { $outcome ->
        [won] Ganhei
       *[lost] Perdi
    } com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    } e { $hints ->
        [0] { $hints } ajudas
        [one] { $hints } ajuda
       *[other] { $hints } ajudas
    } { $link }
strip_streak = Série { $days }
strip_next_in = Nova em { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Série diária
best_daily_streak = Melhor série diária
days_played = Dias jogados
daily_not_a_date = Esse endereço não tem uma data que exista. O endereço de um dia termina assim: 2026-12-01.
daily_not_started = A palavra do dia ainda não começou: a primeira sai em { $first }. O relógio deste aparelho diz que hoje é { $today }.
daily_future = O dia { $date } ainda não chegou, então não dá para jogar a palavra dele.
daily_too_early = Não há palavra para { $date }. A primeira saiu em { $first }.
daily_already_played =
    { $result ->
        [won] Você já jogou o dia { $date } e ganhou. A palavra era { $word }.
        [won-late] Você já jogou o dia { $date }, com atraso, e ganhou. A palavra era { $word }.
        [lost-late] Você já jogou o dia { $date }, com atraso, e perdeu. A palavra era { $word }.
       *[lost] Você já jogou o dia { $date } e perdeu. A palavra era { $word }.
    }
play_free_game = Jogar uma partida livre
play_on = Jogar mais
