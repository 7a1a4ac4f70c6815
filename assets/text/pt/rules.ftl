rules_title = Regras
rules_how = Como jogar
rules_aim = Descubra a palavra escondida, letra por letra. Uma letra certa aparece em todos os lugares onde está.
rules_misses = Uma letra errada é um erro. Você pode tentar a palavra inteira quando quiser; se não for ela, também é um erro.
rules_quitting = Se você sair, sua partida fica guardada. Desistir, ou começar um novo jogo depois de um palpite ou de uma ajuda, conta como derrota, mas o jogo pergunta antes.
rules_words = Níveis e vocabulário
rules_vocabulary = O vocabulário diz se as palavras são mais ou menos conhecidas. Em Novo jogo, escolha “Crianças” para palavras que uma criança sabe escrever, ou “Fãs de palavras” para as mais raras.
rules_hints = Ajudas
rules_hint_clue = Se a palavra tem uma dica escondida, a primeira ajuda mostra essa dica e não custa nenhum erro. O Vilão dá a categoria no lugar da dica.
rules_hint_letter = Qualquer outra ajuda mostra uma letra e custa um erro, mas nunca a última letra nem o último erro.
rules_hint_no_clue = As suas palavras não têm dica, e a de uma lista ou de um amigo pode não ter. Aí, até a primeira ajuda custa um erro. Uma lista também pode desligar as ajudas.
rules_hint_points = Toda ajuda, até a primeira, tira { $per_hint } pontos de uma vitória que vale pontos.
rules_spelling_order = Escreva a palavra da primeira à última letra. Uma letra certa preenche só a próxima lacuna, e os acentos contam.
rules_spelling_prompt = A palavra é falada, se este aparelho tiver voz. Se não tiver, você recebe a dica ou dá uma olhada na palavra antes de ela ser coberta.
rules_spelling_right = A palavra só conta como certa se não houver erro nem ajuda. Em uma lista, as outras aparecem mais uma vez. O Ditado não entra nas suas estatísticas.
rules_spelling_keys = Todas as letras podem ser usadas de novo, e uma letra errada custa um erro toda vez.
rules_limit = Você perde no { $misses }º erro.
rules_chosen_limit = Você perde no { $misses }º erro, a não ser que escolha outro limite.
rules_blank = Uma letra escondida aparece como “{ $blank }”.
rules_repeats_cost = Uma letra ou palavra errada custa um erro toda vez. Repetir uma letra certa não custa nada.
rules_repeats_free = Repetir um palpite não custa nada.
rules_words_evil = O Vilão não escolhe palavra. Ele foge de uma para outra das nossas palavras enquanto pode, mas nunca mente.
rules_words_classic = As palavras vêm da lista Clássica, que tem { $count }, em inglês, a não ser que você escolha outras.
rules_words_by_level = Você escolhe fácil ou difícil antes de cada uma das nossas palavras, a não ser que tenha acabado de escolher um nível.
rules_words_pack = As palavras vêm da nossa lista. Em inglês, sem nível, vocabulário nem categoria escolhidos, entram também algumas das suas, a não ser que você desligue isso em Ajustes.
rules_scene =
    { $scene ->
        [gallows] O cenário de sempre é a forca.
        [tornado] O cenário de sempre é o tornado.
        [balloons] O cenário de sempre é o dos balões.
        [snowman] O cenário de sempre é o boneco de neve.
        [rocket] O cenário de sempre é o foguete.
        [sandcastle] O cenário de sempre é o castelo de areia.
       *[other] O cenário de sempre é “{ $name }”.
    }
rules_score = Pontuação
rules_score_win = Uma vitória vale { $easy } pontos com uma palavra fácil, { $medium } com uma média e { $hard } com uma difícil ou contra o Vilão.
rules_score_extras = Cada erro poupado soma { $per_miss } (contam até { $most }), e cada ajuda tira { $per_hint }. Uma vitória vale pelo menos { $least }.
rules_score_nothing = Valem pontos as nossas palavras, a lista Clássica e a palavra do dia. Derrotas não dão pontos, nem o Ditado, as suas palavras, as outras listas ou a palavra de um amigo.
rules_keys = Teclas
rules_keys_help = Toque em uma letra ou digite-a, com ou sem leitor de tela. As setas andam pelas letras, e Esc sai delas. Aperte ? para o leitor de tela ler o jogo inteiro. “Dar palpite” aceita a palavra toda ou uma letra só.
