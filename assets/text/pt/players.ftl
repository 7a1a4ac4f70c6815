players_title = Jogadores
players_guest = Visitante
players_own_name = Seu nome
players_save_name = Salvar nome
players_name_help = O nome é opcional. Ele serve para cumprimentar você e fica neste aparelho.
players_nameless = Você está jogando sem nome.
players_heading = Quem está jogando?
players_help = Cada jogador tem suas partidas, sua pontuação e seu histórico. As palavras, as listas e os ajustes são de todos.
players_record =
    { $games ->
        [0] Nenhuma partida ainda
        [one] { $games } partida, pontuação { $score }
       *[other] { $games } partidas, pontuação { $score }
    }
players_new = Novo jogador
players_add = Incluir jogador
players_switched = Agora é { $name } quem joga.
players_remove = Remover { $name }
players_remove_question = Remover { $name }?
players_remove_detail = A pontuação, o histórico, as coleções, as medalhas, os resultados de Bolinhas e as partidas não terminadas dessa pessoa serão apagados deste aparelho.
players_remove_yes = Sim, remover
players_removed = Você removeu { $name }.
players_name_blank = Digite um nome. Só um jogador aqui pode ficar sem.
players_name_too_long = Um nome pode ter no máximo { $most } caracteres.
players_name_taken = Outro jogador aqui já tem esse nome.
players_name_invisible = Esse nome não tem nenhum caractere visível.
players_name_reserved = “{ $name }” é como chamamos quem joga sem nome. Escolha outro.
players_too_many = Só cabem { $most } jogadores. Remova um antes.
players_last = Não dá para remover o único jogador.
players_gone = Esse jogador não está mais neste aparelho.
