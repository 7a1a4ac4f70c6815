lists_title = Listas
lists_welcome = Traga suas palavras
lists_help = Cole uma lista de um documento ou de uma planilha. Jogue aqui, passe como tarefa, imprima ou mostre no projetor.
lists_new = Nova lista
lists_empty = As listas que você salvar vão aparecer aqui. Elas ficam neste aparelho.
lists_size =
    { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } · { $language }
lists_play = Jogar { $name }
lists_continue = Continuar { $name }
lists_deleted = A lista “{ $name }” foi apagada.
lists_undo = Desfazer
lists_undeleted = A lista “{ $name }” voltou.
lists_challenge_under_way = Você não terminou um desafio que recebeu.
lists_link_under_way = Você parou no meio de “{ $name }”, que veio de um link.
lists_homework_done = Seu resultado em “{ $name }” está pronto para entregar.
lists_continue_link = Continuar
lists_search = Buscar nomes e palavras
lists_search_short = Buscar
lists_found =
    { $count ->
        [0] Nenhuma lista tem isso.
        [one] { $count } lista tem isso.
       *[other] { $count } listas têm isso.
    }
combine_open = Juntar
combine_help = Marque duas ou mais listas. Elas ficam como estão, e a nova usa as opções da primeira que você marcar.
combine_action = Fazer uma lista só
combine_too_few = Marque pelo menos duas listas.
combine_joiner = { " + " }
combine_other_language = “{ $name }” está em { $language }, e “{ $first }” não. Cada lista tem um só alfabeto.
combine_too_large = Juntas, elas ficam grandes demais: em uma lista cabem { $most } palavras, ou 1 MB.
list_projector = Projetor
list_print = Imprimir
list_results =
    { $count ->
        [0] Resultados
       *[other] Resultados ({ $count })
    }
list_handouts = Distribuir
list_send = Enviar
list_homework = Tarefa
list_embed = Incorporar
list_all_words = Mostrar todas as { $count }
list_duplicate = Duplicar
list_delete_question = Apagar esta lista e os resultados dela?
list_delete_results =
    { $count ->
        [one] O resultado da tarefa também será apagado. Desfazer só traz de volta as palavras.
       *[other] Os { $count } resultados da tarefa também serão apagados. Desfazer só traz de volta as palavras.
    }
list_delete_yes = Sim, apagar ambos
list_word_count =
    { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
list_misses_allowed =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
list_shuffled = Embaralhada
list_in_order = Em ordem
list_clues_shown = Dicas à vista
list_accents_count = Acentos contam
list_accents_free = Acentos não contam
list_no_hints = Sem ajudas
list_always_heard = Dá para ouvir as palavras
list_never_heard = Palavras sem áudio
list_progress = Você está na palavra { $number } de { $total }.
list_start_over = Recomeçar
list_edit = Editar
list_export = Exportar CSV
list_delete = Apagar
sharing_link = Link
sharing_copy = Copiar link
sharing_copy_by_hand = Copie o texto selecionado.
sharing_not_secret = As palavras vão dentro do link, então nenhum servidor as vê. Não dá para lê-las só de olhar, mas elas não são secretas: quem tiver o link pode decifrá-las.
sharing_language = Idioma dos botões
sharing_language_own = O de cada jogador
sharing_code = Código QR
sharing_enlarge = Ampliar para a turma
sharing_too_long_for_code = Esta lista é longa demais para um código QR que a turma consiga ler de longe. Envie o link ou o arquivo.
sharing_too_long_for_link = Esta lista é longa demais para um link ou um código QR. Envie o arquivo: ele abre em Listas, Nova lista.
sharing_download = Baixar o arquivo
embed_code = Código para incorporar
embed_copy = Copiar o código
embed_try = Testar
embed_note = Cole isto onde o site da sua escola aceita HTML. O jogo fica só nesta lista e não precisa de cookies nem de salvar dados. Depois de editar a lista, cole o código novo.
embed_too_long = Esta lista é longa demais para incorporar, porque as palavras vão no endereço. Faça uma mais curta.
projector_title = Projetor
projector_teams = Equipes
team_count =
    { $count ->
        [0] Sem equipes
        [one] { $count } equipe
       *[other] { $count } equipes
    }
team_rules = Cada equipe dá um palpite por vez. Cada letra encontrada vale um ponto, e completar a palavra vale mais { $points }.
team_name_label = Nome da equipe { $number }
team_colour_label = Cor da equipe { $number }
team_colour =
    { $colour ->
        [red] Vermelho
        [blue] Azul
        [green] Verde
        [yellow] Amarelo
        [purple] Roxo
        [orange] Laranja
       *[other] { $colour }
    }
team_twice = Duas equipes se chamam { $name }. Dê um nome diferente a cada uma.
projector_start = Começar o jogo
projector_continue = Continuar o jogo em andamento
challenge_a_friend = Desafie um amigo
challenge_help = Esconda uma palavra em um link e veja se a pessoa adivinha.
challenge_make = Criar o link
challenge_ready = Quem abrir este link terá que adivinhar { $word }.
challenge_another = Digitar outra palavra
