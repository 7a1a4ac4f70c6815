dots_title = Bolinhas
dots_board = Tabuleiro
dots_example_orchard = Pomar
dots_example_pyramid = Pirâmide
dots_example_hourglass = Ampulheta
dots_example_carousel = Carrossel
dots_laid = { $name }, { $width }×{ $height }.
dots_columns = Colunas
dots_drop_in = Soltar na coluna { $column }
dots_picture =
    { $name }: { $width } de largura e { $height } de altura, com { $pins ->
        [0] { $pins } pinos
        [one] { $pins } pino
       *[other] { $pins } pinos
    } e { $dots ->
        [0] { $dots } bolinhas paradas
        [one] { $dots } bolinha parada
       *[other] { $dots } bolinhas paradas
    }.
dots_step = Passo
dots_fill = Encher tudo
dots_stop_filling = Parar de encher
dots_clear = Tirar bolinhas
dots_undo = Desfazer
dots_stepwise = Passo a passo
dots_speed = Velocidade
dots_speed_name =
    { $speed ->
        [0] Muito lenta
        [1] Lenta
       *[2] Normal
        [3] Rápida
        [4] Muito rápida
    }
dots_zoom = Ampliar
dots_show_text = Ver como texto
dots_text_legend = A letra O é uma bolinha e ^ é um pino.
dots_text_label = O tabuleiro como texto
dots_invitation = Escolha uma coluna para soltar uma bolinha.
dots_dropped = Há uma bolinha no alto da coluna { $column }. Aperte Passo para movê-la.
dots_moved = A bolinha foi para a coluna { $column }, linha { $row }.
dots_falling = Uma bolinha está caindo, na coluna { $column }, linha { $row }.
dots_rested = A bolinha parou na coluna { $column }, linha { $row }.
dots_blocked = A coluna { $column } está bloqueada.
dots_still_falling = Uma bolinha ainda está caindo. Espere ela parar.
dots_none_falling = Nenhuma bolinha está caindo. Solte uma primeiro.
dots_cleared = As bolinhas foram tiradas.
dots_can_undo = Desfazer traz as bolinhas de volta.
dots_brought_back = { $name } voltou, com suas bolinhas.
dots_changed_elsewhere = O tabuleiro foi alterado em outra aba.
dots_filling = Enchendo o tabuleiro…
dots_stopped = Parou de encher.
dots_full = O tabuleiro está cheio.
dots_filled =
    O tabuleiro está cheio. Ele tem { $dots ->
        [0] { $dots } bolinhas
        [one] { $dots } bolinha
       *[other] { $dots } bolinhas
    }.
dots_odds_title = Chances
dots_odds_help = Aponte para uma coluna, deslize o dedo pelo tabuleiro ou use as setas para ver onde uma bolinha pararia.
dots_odds = Da coluna { $column }: { $chances }.
dots_odds_cell = { $chance } na coluna { $column }, linha { $row }
dots_odds_target = { $chance } na coluna { $column }, linha { $row } (um alvo)
dots_odds_others =
    { $cells ->
        [one] { $chance } em mais { $cells } casa
       *[other] { $chance } em outras { $cells } casas
    }
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }
dots_challenge = Desafio
dots_start_again = Recomeçar
dots_goal =
    { $targets ->
        [1] Acerte uma bolinha no alvo.
       *[other] Acerte uma bolinha em cada um dos { $targets } alvos.
    } { $dots ->
        [one] Você tem { $dots } bolinha.
       *[other] Você tem { $dots } bolinhas.
    }
dots_targets =
    { $count ->
        [one] O alvo está na { $cells }.
       *[other] Os alvos estão nestas casas: { $cells }.
    }
dots_target_cell = coluna { $column }, linha { $row }
dots_hit = No alvo!
dots_standing =
    Você acertou { $hits } de { $targets ->
        [one] { $targets } alvo
       *[other] { $targets } alvos
    } e { $dots ->
        [0] não tem mais bolinhas
        [one] ainda tem { $dots } bolinha
       *[other] ainda tem { $dots } bolinhas
    }.
dots_perfect =
    Você acertou todos os alvos com { $dots ->
        [one] { $dots } bolinha
       *[other] { $dots } bolinhas
    }!
dots_out_of_dots =
    As bolinhas acabaram. Você acertou { $hits } de { $targets ->
        [one] { $targets } alvo
       *[other] { $targets } alvos
    }.
dots_best_yet = Esse é o seu recorde.
dots_challenge_over = Este desafio acabou. Recomece para tentar de novo.
dots_best =
    Seu recorde: { $hits } de { $targets ->
        [one] { $targets } alvo
       *[other] { $targets } alvos
    } com { $dots ->
        [one] { $dots } bolinha
       *[other] { $dots } bolinhas
    }.
dots_no_result = Nenhum resultado ainda.
dots_own_boards = Seus tabuleiros
dots_new_board = Novo tabuleiro
dots_edit_board = Editar tabuleiro
dots_open_file = Abrir arquivo
dots_save_file = Salvar arquivo
dots_keep_board = Guardar tabuleiro
dots_delete_board = Apagar tabuleiro
dots_new_name = Meu tabuleiro
dots_copy_name = { $example } do meu jeito
dots_kept = { $name } está agora entre os seus tabuleiros.
dots_kept_beside = O tabuleiro { $old } foi alterado em outro lugar, então o seu foi salvo ao lado dele como { $name }.
dots_name_blank = Dê um nome ao tabuleiro.
dots_name_taken = Você já tem um tabuleiro com esse nome.
dots_name_too_long = Esse nome é longo demais.
dots_delete_question = Apagar { $name }?
dots_delete_detail = O tabuleiro vai sumir deste aparelho. Se quiser usá-lo de novo, salve-o antes como arquivo.
dots_delete = Apagar
dots_deleted = O tabuleiro { $name } foi apagado.
dots_not_deleted = O tabuleiro { $name } foi alterado em outro lugar, por isso não foi apagado. Agora ele está assim.
dots_resume_drawing = Continuar seu desenho
dots_replace_question = Descartar seu desenho?
dots_replace_detail = Há no editor um tabuleiro que não foi salvo. Se você começar outro, ele será substituído.
dots_closed_elsewhere = O desenho foi salvo ou descartado em outra aba.
dots_not_opened = O arquivo { $file } não foi aberto.
dots_file_unreadable = O navegador não conseguiu lê-lo.
dots_file_too_large = Ele é grande demais.
dots_too_wide = O tabuleiro é grande demais: a linha { $line } é muito longa.
dots_too_tall = O tabuleiro é grande demais: a linha { $line } já passa do limite.
dots_size_limit = Os tabuleiros vão até { $most }×{ $most }.
dots_bad_size = A largura e a altura são números inteiros de 1 a { $most }.
dots_no_rows = A linha 1 está vazia, então o tabuleiro não tem linhas.
dots_uneven_row =
    As linhas têm tamanhos diferentes: a linha { $line } tem { $found ->
        [0] { $found } caracteres
        [one] { $found } caractere
       *[other] { $found } caracteres
    }, mas a linha 1 tem { $expected }. Um editor de texto pode ter tirado os espaços do final.
dots_pad_rows = Completar as linhas curtas
dots_found_tab = A linha { $line } tem uma tabulação na coluna { $column }.
dots_found_no_break_space = A linha { $line } tem um espaço não separável na coluna { $column }.
dots_found_not_text = A linha { $line } tem algo que não é texto simples na coluna { $column }.
dots_found_character = A linha { $line } tem o caractere “{ $found }” na coluna { $column }.
dots_found_code = A linha { $line } tem o caractere “{ $found }” ({ $code }) na coluna { $column }.
dots_allowed_characters = Um tabuleiro só aceita O maiúsculo, ^ e espaços.
dots_editor_title = Editor de tabuleiro
dots_editor_help = Toque em uma casa para pôr ou tirar um pino, ou use as setas e a tecla Espaço.
dots_width = Largura
dots_height = Altura
dots_name = Nome
dots_save_and_play = Salvar e jogar
dots_rows_of_pins = Linhas de pinos
dots_no_pins = Sem pinos
dots_type_board = Ou digite, com ^ para cada pino
dots_pin_count =
    O tabuleiro tem { $pins ->
        [0] { $pins } pinos
        [one] { $pins } pino
       *[other] { $pins } pinos
    }.
dots_grid_label = Pinos. As setas movem, e a tecla Espaço põe ou tira um pino.
dots_pin_label = Pino na coluna { $column }, linha { $row }
dots_pin_placed = Pino colocado na coluna { $column }, linha { $row }.
dots_pin_removed = Pino tirado da coluna { $column }, linha { $row }.
dots_undone = A última mudança foi desfeita.
dots_nothing_to_undo = Não há nada para desfazer.
dots_discard_question = Descartar suas mudanças?
dots_discard_detail = O tabuleiro tem mudanças que não foram salvas.
dots_discard = Descartar
dots_keep_editing = Continuar editando
