homework_link = Link da tarefa
homework_link_note = O aluno escreve o nome, joga e recebe um resultado para entregar. Nenhum servidor vê as palavras nem os nomes.
homework_spelling_note = Testa a ortografia
homework_guessing_note = Um jogo de adivinhar
homework_comes_back = Abra os links que você receber de volta ou cole-os nos { $page }.
homework_results_page = resultados desta lista
homework_too_many = Uma tarefa tem no máximo { $most } palavras, e esta lista tem { $count }. Duplique a lista e encurte a cópia.
homework_too_long = Esta lista é longa demais para um link. Encurte as dicas ou divida a lista.
homework_no_code = Esta tarefa é longa demais para um código QR. Envie o link ou encurte as dicas.
results_title = Resultados
results_box = Resultados
results_box_help = Cole as mensagens dos alunos, quantas quiser e do jeito que chegaram. Para um código curto, ponha o nome e o código na mesma linha.
results_add = Incluir resultados
results_too_long = É muita coisa de uma vez. Cole até { $most } resultados, ou 1 MB, por vez.
results_none_found = Não há nenhum link de resultado nem código curto nesse texto.
results_added =
    { $count ->
        [0] Nada de novo.
        [one] { $count } resultado incluído.
       *[other] { $count } resultados incluídos.
    }
results_repeats =
    { $count ->
        [one] { $count } era repetido.
       *[other] { $count } eram repetidos.
    }
results_added_one = Resultado de { $name } incluído: { $right } de { $count }.
results_repeat_one = Este resultado de { $name } já está aqui.
results_other_list = O resultado de { $name } é de outra lista, “{ $list }”, e foi guardado com ela.
results_outdated = O resultado de { $name } é de uma versão antiga desta lista e foi guardado nessa versão.
results_unknown_list = O resultado de { $name } é de outra lista, “{ $list }”, que não está neste aparelho. Abra o link dele para vê-lo.
results_full = O resultado de { $name } não foi incluído: cabem { $most } em uma lista. Apague alguns ou duplique a lista.
results_no_name = “{ $quote }” tem um código válido, mas o nome não está claro. Antes do código, ponha só o nome completo do aluno.
results_bad_code = “{ $quote }” não é um código desta lista nem de outra daqui. Confira cada caractere. Nenhuma nota foi incluída.
results_list_link = “{ $quote }” é o link de uma lista, não de um resultado. Peça o link da última tela.
results_quote = “{ $quote }”:
results_link_cut_off = O link deste resultado está cortado, então nenhuma nota foi incluída. Peça o link de novo.
results_link_damaged = O link deste resultado está danificado, então nenhuma nota foi incluída. Peça o link de novo.
results_link_newer = Este resultado é de uma versão mais nova do Jogo da Forca. Recarregue para atualizar e tente de novo.
opened_title = Resultado de uma tarefa
opened_unknown = Este aparelho não tem essa lista. Se você passou a tarefa, abra o link onde criou a lista ou guarde a lista aqui para reunir os resultados.
opened_keep = Guardar a lista e este resultado
results_empty = Nenhum resultado ainda. Na página da lista, o link para os alunos está em Tarefa.
results_empty_wording = Nenhum resultado ainda para a versão atual da lista.
results_self_reported = Os resultados são informados pelos alunos: vêm dos aparelhos deles e podem ter sido inventados ou feitos com ajuda. Ficam guardados neste aparelho e nas cópias de segurança dele.
results_wording = Versão
results_wording_now = Versão atual ({ $count })
results_wording_older = Versão antiga { $number } ({ $count })
results_handed_in =
    { $count ->
        [0] { $count } alunos entregaram
        [one] { $count } aluno entregou
       *[other] { $count } alunos entregaram
    }
results_grid = Acertos por aluno e palavra
results_pupil = Nome
results_score = Nota
results_class_right = Acertos
results_right = acertou
results_wrong = errou
results_later = depois { $mark }
results_legend = A marca grande é a primeira tentativa, e a pequena, a mais recente. Toque em um nome para corrigi-lo ou apagar um resultado.
results_guessed = por adivinhação
results_stranger = fora da lista da turma
results_csv = Baixar CSV
results_file_name = Resultados de { $list }.csv
results_copy = Copiar como links
results_copied = Links copiados. Cole-os nos resultados desta lista em outro aparelho.
results_copy_failed = Este navegador não deixou copiar. Use uma cópia de segurança para transferi-los.
results_delete_all = Apagar todos os resultados
results_delete_question = Apagar todos os resultados desta lista?
results_delete_detail =
    { $count ->
        [one] { $count } resultado será apagado. Só dá para desfazer com uma cópia de segurança ou com a mensagem do aluno.
       *[other] { $count } resultados serão apagados. Só dá para desfazer com uma cópia de segurança ou com as mensagens dos alunos.
    }
results_delete_yes = Sim, apagar
results_deleted = Apagado.
csv_attempt = Tentativa
csv_out_of = Nota máxima
csv_spelling = ditado
csv_guessing = adivinhação
pupil_attempt = Tentativa { $number }: { $right } de { $count }
pupil_by_code = por código curto
pupil_name_label = Nome na tentativa { $number }
pupil_rename = Renomear
pupil_delete = Apagar
pupil_delete_question = Apagar este resultado de { $name }?
pupil_renamed = Esse resultado agora está em nome de { $name }.
merge_title = Juntar dois nomes
merge_from = Este nome
merge_to = É a mesma pessoa que
merge_action = Juntar
merge_same = Escolha dois nomes diferentes.
merge_done = Os resultados de { $from } agora estão em nome de { $to }.
roll_missing =
    { $count ->
        [0] Todo mundo entregou
        [one] { $count } aluno não entregou
       *[other] { $count } alunos não entregaram
    }
roll_code_label = Código curto de { $name }
roll_code_placeholder = Código curto
roll_code_add = Incluir
roll_title = Lista da turma
roll_box = Lista da turma, um nome por linha
roll_help = Opcional: mostra quem não entregou. Suas próximas listas já começam com ela.
roll_save = Salvar lista da turma
roll_forget = Apagar todas as listas de turma
roll_forget_question = Apagar a lista da turma de todas as listas de palavras?
roll_forget_detail = Os resultados ficam como estão.
roll_saved =
    { $count ->
        [0] Esta lista agora não tem lista da turma.
        [one] { $count } nome salvo.
       *[other] { $count } nomes salvos.
    }
roll_too_many = A lista da turma tem no máximo { $most } nomes.
roll_long_name = O nome { $number } tem mais de { $most } caracteres. Cole só os nomes.
roll_twice = Os nomes { $first } e { $second } são iguais. Acrescente uma inicial para diferenciá-los.
hardest_title = Palavras mais difíceis
hardest_none = Todo mundo acertou todas as palavras de primeira.
hardest_missed =
    { $count ->
        [one] { $count } de { $pupils } errou
       *[other] { $count } de { $pupils } erraram
    }
hardest_slip_at = { $letter } em vez de { $wanted }, letra { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Criar uma lista com elas
hardest_name = As mais difíceis de { $list }
