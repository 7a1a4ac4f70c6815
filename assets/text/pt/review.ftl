review_back = Voltar ao jogo
review_list_separator = { ", " }
review_no_game = Termine uma partida, e a análise dela aparece aqui.
review_left_pack = Não consigo avaliar esta partida, porque a palavra não está mais na nossa lista.
review_not_our_word = Não consigo avaliar esta partida: meu dicionário só tem palavras soltas em inglês, então não sei o que mais poderia ser.
review_sharp_lucky = Você escolheu ótimas letras e ainda teve sorte.
review_sharp_even = Você escolheu ótimas letras, sem sorte nem azar.
review_sharp_unlucky = Você escolheu ótimas letras, mas teve azar.
review_sharp_evil = Você escolheu ótimas letras, e com o Vilão não existe sorte.
review_fair_lucky = Você escolheu boas letras, e a sorte ajudou.
review_fair_even = Você escolheu boas letras, sem sorte nem azar.
review_fair_unlucky = Você escolheu boas letras, mas teve azar.
review_fair_evil = Você escolheu boas letras, e com o Vilão não existe sorte.
review_wild_lucky = Você escolheu letras arriscadas e deu sorte.
review_wild_even = Você escolheu letras arriscadas, sem sorte nem azar.
review_wild_unlucky = Você escolheu letras arriscadas e ainda teve azar.
review_wild_evil = Você escolheu letras arriscadas, e com o Vilão não existe sorte.
review_other_language = Consigo contar as palavras que encaixavam, mas sei muito pouco de { $language } para avaliar habilidade ou sorte.
review_had_clue = Você tinha a dica e eu não sei ler dicas, então não consigo separar habilidade de sorte.
review_no_letters = Você não tentou nenhuma letra, então não há o que avaliar.
review_skill = Habilidade
review_skill_sharp = Ótima
review_skill_fair = Boa
review_skill_wild = Arriscou
review_luck = Sorte
review_luck_lucky = Muita
review_luck_even = Normal
review_luck_unlucky = Pouca
review_chart_title = Palavras que ainda encaixavam
review_chart_label = Palavras que encaixavam, no início e depois de cada jogada: { $counts }
review_counted_category =
    A contagem usa a nossa lista: as palavras de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    } da categoria { $category }.
review_counted_host =
    A contagem usa as palavras de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    } que o Vilão podia escolher.
review_counted_classic =
    A contagem usa a lista Clássica: as palavras de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }.
review_counted_dictionary =
    Esta palavra não saiu das nossas categorias, então a contagem usa meu dicionário de inglês: as palavras de { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }, mais esta, se não estava lá.
review_rivals_title = Você e o computador
review_you = Você
review_computer = Computador
review_computer_by_heart =
    { $basis ->
        [host] Computador, sabendo de cor as palavras do Vilão
        [classic] Computador, sabendo de cor a lista Clássica
        [dictionary] Computador, sabendo de cor o dicionário e esta palavra
       *[category] Computador, sabendo de cor a nossa lista
    }
review_won =
    Ganhou, { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
review_lost =
    Perdeu, { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
review_dodged = O Vilão fugiu para outra palavra: { $word }.
review_move_separator = { ". " }
review_hit = { $letter } foi um acerto
review_miss = { $letter } foi um erro
review_right_word = { $word } era a palavra
review_wrong_word = { $word } não era a palavra
review_revealed = Uma ajuda mostrou { $letter }
review_took_clue = Você pediu a dica
review_gave_up = Você desistiu
review_moves_title = Jogada por jogada
review_chances_note =
    { $basis ->
        [dictionary] Cada chance é calculada com as letras que você via e com o inglês do dia a dia. Não entra na conta o que você sabia sobre a lista ou sobre quem escolheu a palavra.
       *[category] Ninguém sabe nossa lista de cor, então cada chance é calculada com as letras que você via e com palavras comuns do inglês, de todo tipo, não só as nossas.
    }
review_grade_best = A melhor
review_grade_good = Boa
review_grade_risky = Arriscada
review_grade_long_shot = Chute
review_grade_after_clue = Com a dica
review_chance_best = A chance era de { $chance }, a melhor que havia.
review_chance = A chance era de { $chance }. A melhor letra era { $best }, com { $best_chance }.
review_fitted_all =
    { $count ->
        [one] Encaixava { $count } palavra
       *[other] Encaixavam { $count } palavras
    } { $basis ->
        [host] do Vilão
        [classic] da lista Clássica
        [dictionary] do dicionário
       *[category] da nossa lista
    }: { $words }
review_fitted_some =
    { $count ->
        [one] Encaixava { $count } palavra
       *[other] Encaixavam { $count } palavras
    } { $basis ->
        [host] do Vilão
        [classic] da lista Clássica
        [dictionary] do dicionário
       *[category] da nossa lista
    }, como { $words }
