backup_title = Cópia de segurança
backup_heading = Guarde uma cópia
backup_help = Suas partidas ficam só neste navegador, que pode apagar os dados de um site sem uso. Um único arquivo guarda tudo o que aparece abaixo e as partidas de Forca que cada jogador não terminou. Ficam de fora o placar de Dois jogadores, as rodadas de Bolinhas e de O computador adivinha, e os rascunhos.
backup_download = Baixar cópia
backup_file_name = forca-copia-{ $date }
backup_offered = O jogo pediu ao navegador para baixar { $file }.
backup_keep_safe = Se o arquivo chegar, guarde-o em um lugar seguro.
backup_leaves_out = A cópia deixa de fora o que está danificado ou é de uma versão mais nova, em { $keys }.
backup_too_large = Uma cópia de tudo isso teria mais de { $megabytes } MB e não poderia ser restaurada. Antes, exporte e apague algumas listas.
damaged_heading = Dados danificados
damaged_help = Não foi possível ler alguns dados salvos. O jogo guarda o texto deles, que ainda pode servir para você, mas ocupa espaço.
backup_download_damaged = Baixar dados danificados
damaged_delete = Apagar dados danificados
damaged_question = Apagar os dados danificados?
damaged_detail = Não dá para desfazer, então baixe os dados antes. Tudo o que o jogo ainda consegue ler fica.
damaged_yes = Sim, apagar
damaged_deleted = Os dados danificados foram apagados.
backup_players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
backup_games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
backup_own_words =
    { $count ->
        [0] { $count } palavras suas
        [one] { $count } palavra sua
       *[other] { $count } palavras suas
    }
backup_lists =
    { $count ->
        [0] { $count } listas
        [one] { $count } lista
       *[other] { $count } listas
    }
backup_boards =
    { $count ->
        [0] { $count } tabuleiros
        [one] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
backup_results =
    { $count ->
        [0] { $count } resultados de tarefa
        [one] { $count } resultado de tarefa
       *[other] { $count } resultados de tarefa
    }
backup_progress = Coleções e medalhas
backup_cards =
    { $count ->
        [0] { $count } palavras em Aprender
        [one] { $count } palavra em Aprender
       *[other] { $count } palavras em Aprender
    }
backup_journeys = Jornadas
restore_heading = Restaure uma cópia
restore_help = Primeiro você vê o que há na cópia. Depois, ela se junta ao que já está aqui. As partidas em andamento aqui ficam como estão.
restore_open = Abrir uma cópia
restore_preview = Cópia de { $date }
restore_player =
    { $games ->
        [0] { $name }: nenhuma partida ainda
        [one] { $name }: { $games } partida, pontuação { $score }
       *[other] { $name }: { $games } partidas, pontuação { $score }
    }
restore_who = Quem é { $name } neste aparelho?
restore_as_new = Uma pessoa nova
restore_as_player = A mesma pessoa que { $name }
restore_merges = Junta-se a { $name } neste aparelho
restore_merges_and_names = Junta-se a { $ours } neste aparelho, que passa a se chamar { $name }
restore_joins = Entra como novo jogador
restore_joins_renamed = Entra como novo jogador, com o nome { $name }
restore_merge_is_final = Depois de juntar jogadores, não dá mais para separar.
restore_renames = “{ $old }” é diferente do que há aqui e entra como “{ $new }”.
restore_renames_more =
    { $count ->
        [one] Mais { $count } lista ou tabuleiro também ganha um número.
       *[other] Mais { $count } listas ou tabuleiros também ganham um número.
    }
restore_take_settings = Usar os ajustes da cópia
restore_takes_settings = Eles vão substituir os ajustes daqui.
restore_keeps_settings = Os ajustes daqui ficam como estão.
restore_confirm = Restaurar
restore_done = A cópia foi restaurada.
restore_unchanged = Nada foi alterado.
restore_nothing_new = Todas as partidas, palavras, listas e tabuleiros dessa cópia já estão aqui.
restore_unreadable = Não foi possível abrir esse arquivo.
restore_too_large = Esse arquivo é grande demais para ser uma cópia de segurança: tem mais de { $megabytes } MB.
restore_foreign = Esse arquivo não é uma cópia de segurança do Jogo da Forca.
restore_newer_file = Essa cópia é de uma versão mais nova do Jogo da Forca. Recarregue para atualizar e tente de novo.
restore_damaged = Essa cópia está danificada: foi cortada ou alterada.
restore_newer_here = Alguns dados deste aparelho são de uma versão mais nova do Jogo da Forca. Recarregue para atualizar e tente de novo.
restore_too_many_players = Assim haveria mais de { $most } jogadores. Remova alguns antes.
restore_no_room = Não há espaço neste navegador para essa cópia.
erase_heading = Comece do zero
erase_help = Apaga deste navegador todos os jogadores, históricos, coleções, medalhas, palavras, listas, resultados de tarefas, tabuleiros e ajustes.
erase_everything = Apagar tudo
erase_question = Apagar tudo?
erase_detail = Só dá para desfazer com uma cópia de segurança.
erase_yes = Sim, apagar tudo
erase_done = Tudo foi apagado.
