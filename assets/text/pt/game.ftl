letters = Letras
guess_the_word = Dar palpite
your_guess = Seu palpite
your_guess_placeholder = Letra ou palavra
send_guess = Enviar
hint = Ajuda
give_up = Desistir
next_word = Próxima
sound = Som e vibração
read_aloud = Ler o jogo em voz alta
hint_price_clue =
    { $points ->
        [0] grátis
        [one] −{ $points } ponto
       *[other] −{ $points } pontos
    }
hint_price_letter =
    { $unit ->
        [life] −1 vida
       *[miss] 1 erro
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } pt
       *[other] , −{ $points } pts
    }
hint_price_none = acabou
hint_gives_clue =
    { $points ->
        [0] Próxima ajuda: a dica, de graça.
        [one] Próxima ajuda: a dica, por { $points } ponto.
       *[other] Próxima ajuda: a dica, por { $points } pontos.
    }
hint_gives_category =
    { $points ->
        [0] Próxima ajuda: a categoria, de graça.
        [one] Próxima ajuda: a categoria, por { $points } ponto.
       *[other] Próxima ajuda: a categoria, por { $points } pontos.
    }
hint_gives_letter =
    Próxima ajuda: uma letra, que custa { $unit ->
        [life] uma vida
       *[miss] um erro
    }{ $points ->
        [0] { "" }
        [one] { " " }e { $points } ponto
       *[other] { " " }e { $points } pontos
    }.
give_up_question = Desistir desta palavra?
give_up_detail = Você vai ver a palavra, e a partida conta como derrota.
give_up_detail_daily = Você vai ver a palavra. O dia conta como derrota e não pode ser jogado de novo.
give_up_detail_uncounted = A palavra aparece, e ninguém ganha.
give_up_yes = Sim, desistir
give_up_no = Continuar jogando
standing_score = Pontos { $score }
streak_so_far = Série { $wins }
misses_left =
    { $count ->
        [0] Restam { $count } erros
        [one] Resta { $count } erro
       *[other] Restam { $count } erros
    }
lives_left =
    { $count ->
        [0] { $count } vidas
        [one] { $count } vida
       *[other] { $count } vidas
    }
words_left =
    { $count ->
        [one] Resta { $count } palavra
       *[other] Restam { $count } palavras
    }
wrong_guesses_label = Erros:
clue_loading = Buscando a dica…
clue_failed = Não foi possível carregar a dica.
clue_gone = Esta palavra não tem dica.
opening_fresh = Escolha uma letra.
opening_resumed = Continue de onde parou.
opening_spelling = Escreva a palavra.
opening_evil = O Vilão não escolheu palavra e vai fugir. Cerque-o!
ending_won =
    { $stop ->
        [own] Você ganhou! A palavra era { $word }
       *[none] Você ganhou! A palavra era { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Quase! A palavra era { $word }
       *[none] Quase! A palavra era { $word }.
    }
ending_lost =
    { $stop ->
        [own] Você perdeu. A palavra era { $word }
       *[none] Você perdeu. A palavra era { $word }.
    }
reply_hit =
    { $times ->
        [1] Sim, tem { $letter } na palavra.
        [2] Sim, { $letter } aparece duas vezes.
       *[other] Sim, { $letter } aparece { $times } vezes.
    }
reply_miss = Não tem { $letter } nesta palavra.
reply_spelled = Isso, { $letter }.
reply_misspelled = { $letter } não é a próxima letra.
reply_right_word = Isso mesmo!
reply_wrong_word = Não é { $word }.
reply_wrong_long_word = A palavra não é essa.
reply_category = O Vilão confessa a categoria.
reply_clue = Aqui está a dica.
reply_revealed =
    A ajuda mostra a letra { $letter } e custa { $unit ->
        [life] uma vida
       *[miss] um erro
    }.
reply_gave_up = Você desistiu.
reply_repeated_letter = Essa letra já foi!
reply_repeated_word = Você já tentou essa palavra!
reply_not_a_letter = Isso não é uma letra!
reply_foreign_letter = Não existe a letra { $letter } em { $alphabet }. Troque o teclado ou toque nas letras.
reply_not_a_word = Um palpite deve ter de 1 a { $most } letras, e mais nada. Esse não custou nada.
reply_no_hint_last_letter = A última letra é sem ajuda. Você consegue!
reply_no_hint_last_miss =
    Sem ajuda: ela custaria { $unit ->
        [life] sua última vida
       *[miss] seu último erro
    }.
reply_no_hints = As ajudas estão desligadas nesta partida.
reply_over = Esta partida acabou.
game_toolbar = Jogo
game_keys = Digite uma letra para dar seu palpite
game_keys_off = Escolha uma letra com as setas
game_keys_help = Tab para ir aos botões, interrogação para ouvir o jogo de novo, Esc para navegar pela página.
spoken_player = { $name } está jogando.
key_hit = { $letter }, está na palavra
key_miss = { $letter }, não está na palavra
key_not_next = { $letter }, não é a próxima
word_label =
    { $letters ->
        [one] { $letters } letra: { $pattern }
       *[other] { $letters } letras: { $pattern }
    }
spoken_blanks =
    { $count ->
        [1] lacuna
        [2] duas lacunas
       *[other] { $count } lacunas
    }
spoken_space = espaço
spoken_hyphen = hífen
spoken_full_stop = ponto final
spoken_comma = vírgula
spoken_colon = dois-pontos
spoken_exclamation_mark = ponto de exclamação
spoken_question_mark = ponto de interrogação
spoken_apostrophe = apóstrofo
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Posição { $places }.
       *[other] Posições { $places }.
    }
spoken_points =
    { $points ->
        [0] { $points } pontos.
        [one] { $points } ponto.
       *[other] { $points } pontos.
    }
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Categoria: { $category }.
spoken_clue = Dica: { $clue }.
spoken_word =
    { $letters ->
        [one] { $letters } letra: { $pattern }.
       *[other] { $letters } letras: { $pattern }.
    }
spoken_wrong_guesses = Palpites errados: { $guesses }.
spoken_words_left =
    { $count ->
        [one] Resta { $count } palavra.
       *[other] Restam { $count } palavras.
    }
