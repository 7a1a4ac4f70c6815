tab_title = { $screen } · Jogo da Forca
menu_tab_title = Jogo da Forca
menu = Menu
greeting = Olá, { $name }!
two_sentences = { $first } { $next }
play = Jogar
play_again = Jogar de novo
new_game = Novo jogo
statistics = Estatísticas
quit = Sair
cancel = Cancelar
close = Fechar
dismiss = Fechar aviso
share = Compartilhar
copied = Copiado. Cole onde quiser.
copy_text_by_hand = Copie o texto selecionado para compartilhar.
text_to_share = Texto para compartilhar
screen_loading = Carregando…
screen_failed = Não foi possível carregar esta tela.
loading_slowly = Está demorando mais que o normal.
load_connection = Verifique sua conexão.
load_outdated = O jogo foi atualizado depois que esta página abriu. Recarregue para ter a versão nova.
load_broken = Um arquivo do site está faltando ou está danificado.
try_again = Tentar de novo
reload = Recarregar
storage_blocked = Este navegador não deixa salvar dados. Você pode jogar, mas nada ficará guardado.
storage_full = O espaço acabou, e sua última jogada não foi salva. Libere espaço antes de sair.
storage_damaged = Alguns dados salvos estavam danificados. O que não deu para ler foi guardado à parte.
storage_stuck = Alguns dados salvos estão danificados, e falta espaço para movê-los. As mudanças neles só serão salvas depois que você apagar a parte danificada.
storage_newer = Alguns dados salvos são de uma versão mais nova. Eles ficam como estão, e as mudanças neles não serão salvas.
download_it = Baixar os dados
back_up = Fazer cópia
not_saved_full = Isso não foi salvo, porque acabou o espaço neste navegador.
not_saved_newer = Isso não foi salvo, porque os dados guardados são de uma versão mais nova. Recarregue para atualizar.
goodbye = Tchau!
goodbye_to = Tchau, { $name }!
goodbye_thanks = Valeu por jogar! Se ficou uma partida pela metade, ela espera por você.
goodbye_standing =
    { $games ->
        [one] Você ganhou { $wins } de { $games } partida, e sua pontuação é { $score }.
       *[other] Você ganhou { $wins } de { $games } partidas, e sua pontuação é { $score }.
    }
not_found_title = Página não encontrada
not_found = Esta página não existe. O link pode estar errado ou incompleto.
go_to_start = Ir para o início
