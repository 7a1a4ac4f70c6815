collected_of = { $category }: { $won } de { $total }
collected =
    { $category }: { $won ->
        [0] { $won } palavras
        [one] { $won } palavra
       *[other] { $won } palavras
    }
badge_name =
    { $badge ->
        [first-win] Pé direito
        [no-miss] Na mosca
        [last-chance] Por um triz
        [hard-word] Osso duro de roer
        [evil-host] Olé no Vilão
        [streak] No embalo
        [long-streak] Pegando fogo
        [daily-word] Bom dia, sol!
        [daily-week] Sete maravilhas
        [daily-month] No mundo da lua
        [some-words] De grão em grão
        [many-words] Rato de biblioteca
        [two-languages] Papo duplo
        [every-category] Salada de frutas
        [full-collection] Álbum completo
        [some-points] Cofrinho
        [more-points] Baú do tesouro
        [most-points] Joias da coroa
        [journey-half] Pé na estrada
        [journey-end] Topo do mundo
       *[other] { $badge }
    }
badge_task =
    { $badge ->
        [first-win] Ganhe uma partida.
        [no-miss] Ganhe sem nenhum erro.
        [last-chance] Ganhe quando faltar só um erro para perder.
        [hard-word] Acerte uma palavra do nível Difícil.
        [evil-host] Vença o Vilão.
        [streak] Ganhe { $goal } partidas seguidas.
        [long-streak] Ganhe { $goal } partidas seguidas.
        [daily-word] Acerte uma palavra do dia.
        [daily-week] Acerte a palavra do dia sem atraso, por { $goal } dias seguidos.
        [daily-month] Acerte { $goal } palavras do dia. Os dias passados também contam.
        [some-words] Colecione { $goal } palavras.
        [many-words] Colecione { $goal } palavras.
        [two-languages] Acerte palavras em { $goal } idiomas.
        [every-category] Acerte uma palavra de cada categoria de um idioma.
        [full-collection] Complete uma coleção.
        [some-points] Faça { $goal } pontos no total.
        [more-points] Faça { $goal } pontos no total.
        [most-points] Faça { $goal } pontos no total.
        [journey-half] Acerte { $goal } palavras em uma só Jornada.
        [journey-end] Complete a Jornada.
       *[other] { $badge }
    }
badge_group =
    { $group ->
        [wins] Vitórias marcantes
        [streaks] Sem perder o ritmo
        [words] Caçando palavras
        [milestones] Indo longe
       *[other] { $group }
    }
badges_title = Medalhas
badges_empty = Falta só uma vitória para sua primeira medalha.
badges_earned = Você tem { $earned } de { $all } medalhas.
badge_earned = Conquistada
badge_not_earned = Falta conquistar
collections_title = Coleções
collections_language = Idioma das palavras
collections_empty = Acerte uma palavra e ela é sua, com o significado e tudo.
collections_total =
    Você tem { $won ->
        [0] { $won } palavras
        [one] { $won } palavra
       *[other] { $won } palavras
    } em { $language }.
collection_empty =
    { $total ->
        [one] Há { $total } palavra escondida aqui. Acerte e ela é sua.
       *[other] Há { $total } palavras escondidas aqui. Cada uma que você acertar é sua.
    }
collection_left =
    { $left ->
        [0] Você achou todas!
        [one] Falta achar { $left } palavra
       *[other] Falta achar { $left } palavras
    }
collection_play = Jogar esta categoria
collection_meanings_failed = Não foi possível carregar os significados.
collection_unknown = Essa coleção não existe em { $language }.
collection_see_all = Ver todas as coleções
progress_tabs = Seu progresso
progress_count = { $done } de { $goal }
