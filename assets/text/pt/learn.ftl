learn_title = Aprender
learn_course = Quero aprender
learn_clues = Dicas em
learn_missed_course = { $language }, palavras que errei
learn_loading = Carregando as palavras…
learn_failed = Não foi possível carregar as palavras.
learn_today = Hoje: { $words }
learn_to_review =
    { $count ->
        [one] { $count } palavra para revisar
       *[other] { $count } palavras para revisar
    }
learn_new_words =
    { $count ->
        [one] { $count } palavra nova
       *[other] { $count } palavras novas
    }
learn_to_repeat =
    { $count ->
        [one] { $count } segunda tentativa
       *[other] { $count } segundas tentativas
    }
learn_reviewed =
    { $count ->
        [0] { $count } revisões
        [one] { $count } revisão
       *[other] { $count } revisões
    }
learn_minutes =
    { $count ->
        [one] Cerca de um minuto.
       *[other] Cerca de { $count } minutos.
    }
learn_waiting =
    { $count ->
        [one] Mais { $count } pode ficar para outro dia.
       *[other] Outras { $count } podem ficar para os próximos dias.
    }
learn_start = Começar a aprender
learn_done = Por hoje é só!
learn_done_detail = Você completou { $words }.
learn_nothing_due = Nada para revisar hoje
learn_tomorrow =
    { $count ->
        [0] Nenhuma palavra volta amanhã.
        [one] { $count } palavra volta amanhã.
       *[other] { $count } palavras voltam amanhã.
    }
learn_more = Aprender mais algumas
learn_review_more = Revisar mais algumas
learn_also_due = Também para hoje:
learn_other_course = { $name }: { $count }
learn_see_progress = Ver seu progresso
learn_progress = Seu progresso
learn_new = Novas
learn_learning = Aprendendo
learn_known = Já sei
learn_week = Revisões dos próximos sete dias
learn_week_today = Hoje
learn_words = Suas palavras ({ $count })
learn_more_words = Mostrar mais
learn_word_state =
    { $days ->
        [0] { $stage }, revisar agora
        [1] { $stage }, revisar amanhã
       *[other] { $stage }, revisar em { $days } dias
    }
learn_remove = Remover
learn_remove_word = Remover { $word }
learn_remove_question = Remover “{ $word }”?
learn_remove_detail = Ela não vai mais voltar para revisão.
learn_remove_yes = Sim, remover
learn_how = Como funciona
learn_how_new = Você vê cada palavra nova e depois tenta acertá-la pelo significado.
learn_how_back = Ela volta no dia seguinte. Cada vez que você lembra, ela demora mais para voltar. Com erros e ajudas, volta mais cedo.
learn_how_known = Quando você já sabe uma palavra, passa a escrevê-la desde a primeira letra, com acentos e tudo.
learn_how_missed = Errou uma palavra em qualquer jogo? Toque em “Aprender a palavra” e ela vem para cá.
learn_new_word = Palavra nova
learn_look_again = Olhe primeiro
learn_games_left =
    { $count ->
        [0] Última palavra
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
learn_opening = Significa “{ $meaning }”.
learn_give_up_detail = Você vai ver a palavra, e ela volta logo.
learn_back_today = Ela volta mais uma vez hoje.
learn_back_in =
    { $days ->
        [0] Ela volta ainda hoje.
        [1] Ela volta amanhã.
       *[other] Ela volta em { $days } dias.
    }
learn_add =
    { $count ->
        [one] Aprender a palavra
       *[other] Aprender as palavras
    }
learn_add_done = Em Aprender
learn_added =
    { $count ->
        [one] Esta palavra está em Aprender, no menu.
       *[other] Estas palavras estão em Aprender, no menu.
    }
