solver_title = O computador adivinha
knowledge_loading = O computador está lendo o dicionário…
knowledge_failed = Não foi possível carregar as palavras do computador.
solver_invitation =
    Pense em uma palavra em inglês e guarde segredo. { $misses ->
        [1] Vou pedir letras, e você ganha se eu errar uma vez.
       *[other] Vou pedir letras, e você ganha se eu errar { $misses } vezes.
    }
solver_ask_length = Quantas letras ela tem?
solver_length =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
solver_question = Tem a letra { $letter }?
solver_how_to_answer = Toque em todos os lugares da letra { $letter } e depois em Pronto.
solver_nothing_marked = Primeiro toque onde fica a letra { $letter }, ou responda Não.
solver_no = Não
solver_done = Pronto
solver_undo = Desfazer
solver_new_word = Nova palavra
solver_word_question = Sua palavra é { $word }?
solver_word_help = Se não for, conta como erro meu.
solver_yes = Sim
solver_leave_question = Começar outra palavra?
solver_leave_detail = Suas respostas sobre esta palavra serão perdidas.
solver_leave = Sim, nova palavra
solver_stay = Continuar jogando
solver_places = Posições
solver_place = Letra { $place }
solver_place_found = A letra { $place } é { $letter }
solver_spoken_word = A palavra: { $pattern }.
solver_won =
    { $misses ->
        [0] Acertei, sem nenhum erro!
        [one] Acertei, com { $misses } erro!
       *[other] Acertei, com { $misses } erros!
    }
solver_lost = Você ganhou! Qual era a sua palavra?
solver_your_word = Sua palavra
solver_check = Conferir
solver_wrong_length =
    Essa tem { $typed ->
        [0] { $typed } letras
        [one] { $typed } letra
       *[other] { $typed } letras
    }, mas a sua palavra tinha { $expected }.
solver_not_a_word = Digite uma palavra só, com letras de A a Z, sem acentos.
solver_no_slips = Todas as respostas batem. Você me venceu jogando limpo!
solver_slips =
    { $count ->
        [one] Hum, { $count } resposta não bate com essa palavra.
       *[other] Hum, { $count } respostas não batem com essa palavra.
    }
solver_slip_word = Você disse que a palavra não era { $word }.
solver_slip_denied =
    Você disse que não tinha a letra { $letter }, mas ela está { $count ->
        [one] na posição { $places }
       *[other] nas posições { $places }
    }.
solver_slip_absent =
    Você disse que a letra { $letter } estava { $said_count ->
        [one] na posição { $said }
       *[other] nas posições { $said }
    }, mas a palavra não tem { $letter }.
solver_slip_misplaced =
    Você disse que a letra { $letter } estava { $said_count ->
        [one] na posição { $said }
       *[other] nas posições { $said }
    }, mas ela está { $count ->
        [one] na posição { $places }
       *[other] nas posições { $places }
    }.
