### Model-written. docs/text.md says how to correct it.
###
### Hangman = Jogo da Forca (Forca, where room is short); the player is "você".
### miss = erro; hint = ajuda; clue = dica; guess = palpite (to guess: adivinhar)
### word = palavra; letter = letra; list = lista; homework = tarefa; result = resultado
### streak = série; score = pontuação, points = pontos (between sides: placar); life = vida
### Journey = Jornada; host, and the Evil rules = Vilão; rules = regras; level = nível
### badge = medalha; collection = coleção; backup = cópia de segurança (then: cópia)
### player = jogador; pupil = aluno; link = link; game = partida; scene = cenário
### review (of a game) = análise; review (in Learn) = revisão; Learn = Aprender
### Spelling = Ditado (to spell: escrever); Dots = Bolinhas; dot = bolinha; pin = pino; board = tabuleiro
### device = aparelho; settings = ajustes; team = equipe

language = pt
locale = pt-BR
direction = ltr
language_itself = Português
name = Jogo da Forca
tagline = Adivinhe a palavra, letra por letra.
description = Jogo da Forca para celulares, salas de aula e leitores de tela. Funciona sem internet e não tem conta, anúncios nem rastreadores.
no_such_file = Não há nada neste endereço.

menu_main_label = Menu
menu_play = Jogar
menu_new_game = Novo jogo
menu_rules = Regras
menu_submit = Incluir palavra
menu_daily = Palavra do dia
menu_daily_line = Uma palavra nova todo dia
menu_journey = Jornada
menu_journey_line = Dez palavras. Vai encarar?
menu_learn = Aprender
menu_learn_line = Palavras para não esquecer
menu_lists = Listas
menu_lists_line = Crie e compartilhe as suas
menu_streak = Série
menu_points = Pontos
menu_words = Palavras
menu_badges = Medalhas
menu_more = Mais
menu_language = Idioma

boot_loading = Carregando…
boot_slow = Está demorando mais que o normal.
boot_connection = Não foi possível carregar o jogo. Verifique sua conexão.
boot_broken = Não foi possível carregar o jogo. Um arquivo do site está faltando ou está danificado.
boot_outdated = Não foi possível carregar o jogo, porque ele acabou de ser atualizado. Recarregue para ter a versão nova.
boot_framed = A página em volta não deixa o jogo carregar. Abra o jogo em outra aba:
boot_from_file = O Jogo da Forca não abre a partir de um arquivo neste aparelho. Abra-o por um servidor na rede.
boot_crashed = Algo deu errado e o jogo parou. Recarregue para continuar.
boot_too_old = Este navegador é antigo demais para o Jogo da Forca. É preciso ter iOS ou iPadOS 16, Safari 16, Chrome 105 ou Firefox 115, ou uma versão mais nova.
boot_no_wasm = O Jogo da Forca precisa de WebAssembly, que este navegador não tem ou desativou.
boot_no_script = O Jogo da Forca precisa de JavaScript. Ative-o nesta página e recarregue.
boot_try_again = Tentar de novo
boot_reload = Recarregar

offline_ready = Já dá para jogar sem internet.
update_ready = Chegou uma versão nova.
update_now = Atualizar
update_later = Depois

frame_download = Este jogo está dentro de outra página, que pode impedir você de baixar arquivos. Se o arquivo não chegou, copie o texto dele aqui.
frame_file_text = Texto do arquivo
frame_close = Fechar
