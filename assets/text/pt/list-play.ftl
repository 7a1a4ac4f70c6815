list_untitled = Lista sem nome
back_to_lists = Listas
back_to_list = Lista
list_gone_title = Lista não encontrada
list_gone = Esta lista não está neste aparelho. Para passar uma lista a alguém, envie o link que aparece na página dela.
run_place = { $number } de { $total }
run_second_try = 2ª chance
run_comes_again = Esta palavra vai aparecer de novo.
hear_word = Ouvir a palavra
projector_view = Modo projetor
see_summary = Ver resumo
practice = Treino
practice_empty = Ainda não há nada para treinar. Você pode treinar as palavras que errou pelo resumo de uma lista ou em { $statistics }.
restart_question = Recomeçar esta lista?
restart_loses_place = Você vai perder o lugar onde parou.
restart_loses_points = A lista volta para a primeira palavra, e as equipes perdem seus pontos.
restart_yes = Sim, recomeçar
replace_practice_question = Começar um novo treino?
replace_practice_detail = Ele substitui seu último treino, e você perde o que já tinha feito nele.
replace_practice_yes = Sim, começar outro
challenge_title = Desafio
challenge_opening = Alguém escondeu uma palavra para você. Escolha uma letra.
send_one_back = Desafiar de volta
keep_list = Guardar esta lista
list_kept = Pronto! Agora ela está entre as suas listas.
open_your_copy = Abrir sua cópia
bad_link_title = Este link não abre
bad_link_cut_off = Este link está cortado: falta o final. Copie o link inteiro ou peça de novo.
bad_link_too_large = Este link é grande demais para abrir. Peça a lista em um arquivo.
bad_link_newer = Este link foi criado por uma versão mais nova do Jogo da Forca.
link_update = Atualizar e abrir
link_update_fetching = Procurando a versão nova…
link_update_none = Este site ainda não tem uma versão mais nova. Tente mais tarde ou peça a lista em um arquivo.
link_update_failed = Não foi possível buscar a versão nova. Verifique sua conexão e tente de novo.
bad_link_damaged = Este link está danificado, e as palavras podem estar erradas. Peça o link de novo.
play_another_word = Jogar outra palavra
team = Equipe { $number }
scores = Placar
turn_to_guess = Agora joga: { $side }.
team_winners =
    { $count ->
        [1] Vitória: { $teams }!
       *[other] Empate entre { $teams }!
    }
podium_points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
summary = Resumo
run_result =
    Você acertou { $won } de { $played ->
        [one] { $played } palavra
       *[other] { $played } palavras
    }.
run_spelled =
    Você escreveu certo de primeira { $won } de { $played ->
        [one] { $played } palavra
       *[other] { $played } palavras
    }.
play_without_teams = Jogar sem equipes
practise_missed_together = Treinar as que erramos
summary_spelled = Escritas sem erro
practise_missed = Treinar as que errei
summary_missed = Erradas
summary_guessed = Adivinhadas
