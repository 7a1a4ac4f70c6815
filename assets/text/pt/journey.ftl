journey_title = A Jornada
journey_headline = Dez palavras. Até onde você chega?
journey_rule_pick = Escolha um caminho antes de cada palavra. Vai ficando mais difícil.
journey_rule_lives = Você tem { $lives } vidas. Cada erro custa uma, e cada palavra certa devolve { $refill }.
journey_rule_host = O Vilão espera no final.
journey_start = Começar a jornada
journey_loading = Buscando as palavras…
journey_failed = Não foi possível buscar as palavras.
journey_too_few_words = Este idioma tem poucas palavras para uma jornada. Escolha outro em Novo jogo.
journey_best = Seu recorde: { $words } de { $stages } palavras
journey_best_finished =
    Seu recorde: todas as { $stages } palavras, com { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } de sobra
journey_replace_question = Encerrar a jornada atual?
journey_replace_detail = Você está na palavra { $stage } de { $stages }. Não vai dar para voltar.
journey_replace_detail_word = Você está na palavra { $stage } de { $stages }. Ela conta como derrota, e não vai dar para voltar.
journey_replace_yes = Sim, começar outra
journey_invitation = Alguém mandou uma jornada para você!
journey_invitation_words = Vocês têm os mesmos caminhos, em { $language }.
journey_invitation_known = Você já fez esta jornada, então ela não vale recorde.
journey_invitation_in_hand = Você já está nesta jornada.
journey_go_on = Continuar a jornada
journey_map = Um caminho cheio de curvas até a torre do Vilão. O urso está na parada { $stage } de { $stages }.
journey_fork = Palavra { $stage } de { $stages }
journey_fork_prompt = Por onde você vai?
journey_fork_last = O Vilão!
journey_fork_last_prompt = Ele troca de palavra para fugir. Onde você vai cercá-lo?
journey_offer = { $level } · { $letters } letras
journey_start_again = Recomeçar
journey_heading = Jornada
journey_standing = { $stage } de { $stages }
journey_word_opening =
    { $lives ->
        [one] Esta é sua última vida. Cuidado!
       *[other] Escolha uma letra. Cada erro custa uma vida.
    }
journey_give_up_detail = Você vai ver a palavra, mas ela conta como derrota e sua jornada termina aqui.
journey_note_won =
    { $lives ->
        [0] Você ainda tem todas as vidas.
        [one] Você recupera { $lives } vida.
       *[other] Você recupera { $lives } vidas.
    }
journey_note_lost = Sua jornada termina aqui.
journey_see_result = Ver resultado
journey_won = Você venceu o Vilão!
journey_won_detail =
    Você acertou todas as { $stages } palavras, com { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } de sobra.
journey_lost = Sua jornada termina aqui
journey_lost_detail =
    { $solved ->
        [0] A primeira palavra escapou. Quem sabe o próximo caminho é mais fácil?
       *[other] Você acertou { $solved } de { $stages } palavras.
    }
journey_new_best = Novo recorde pessoal!
journey_replayed = Você já tinha feito esta jornada, então ela não vale recorde.
journey_words = Suas palavras
journey_leg_clean = Sem erros
journey_leg_won =
    { $lives ->
        [0] Custou { $lives } vidas
        [one] Custou { $lives } vida
       *[other] Custou { $lives } vidas
    }
journey_leg_lost = Escapou
journey_friend = Desafie um amigo
journey_friend_detail = Este link dá a um amigo a mesma jornada. Compartilhar envia o link com o seu resultado, sem mostrar nenhuma palavra.
journey_link = Link
journey_share_line =
    { $lives ->
        [0] Jornada da Forca { $solved }/{ $stages } { $marks } Você chega mais longe? { $link }
       *[other] Jornada da Forca { $solved }/{ $stages } { $marks } ❤️{ $lives } Você faz melhor? { $link }
    }
journey_share_replay = Jornada da Forca { $solved }/{ $stages } { $marks } (repetida) { $link }
