details_failed = Não foi possível carregar o resto.
review = Análise
challenge = Desafiar
new_scenes = Novos cenários
new_scenes_chosen = Agora cada palavra traz um cenário novo. Você pode mudar isso em Novo jogo.
result_new_badges =
    { $count ->
        [1] Medalha: { $name }
       *[other] { $count } medalhas novas
    }
result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } de { $letters }
result_level =
    { $level ->
        [easy] nível fácil
        [medium] nível médio
       *[hard] nível difícil
    }
result_evil_host = Vilão
result_spare_misses = erros poupados
result_hints =
    { $count ->
        [0] ajudas
        [one] ajuda
       *[other] ajudas
    }
result_points =
    { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
result_misses =
    { $count ->
        [0] erros
        [one] erro
       *[other] erros
    }
result_letters_found = letras achadas
result_streak = série
result_daily_streak = série diária
result_best_streak = melhor série
result_streak_to_beat = série recorde
result_slip_place = na letra { $place }
