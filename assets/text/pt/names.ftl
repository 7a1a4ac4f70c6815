category_name =
    { $category ->
        [actions] Ações
        [animals] Animais
        [arts] Artes
        [basics] Palavrinhas
        [body] Corpo
        [cities] Cidades
        [classic] Clássica
        [clothes] Roupas
        [colours] Cores
        [countries] Países
        [curious] Palavras curiosas
        [describing] Adjetivos
        [feelings] Emoções
        [food] Comida
        [greetings] Saudações
        [home] Casa
        [jobs] Profissões
        [kitchen] Cozinha
        [landmarks] Lugares famosos
        [music] Música
        [nature] Natureza
        [numbers] Números
        [ocean] Oceano
        [people] Pessoas
        [places] Lugares
        [plants] Plantas
        [sayings] Expressões
        [school] Escola
        [science] Ciências
        [space] Espaço
        [sports] Esportes e jogos
        [stories] Histórias
        [technology] Tecnologia
        [time] Tempo
        [tools] Ferramentas e materiais
        [transport] Transportes
        [weather] Clima
       *[other] { $category }
    }
level_name =
    { $level ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
       *[other] { $level }
    }
vocabulary_name =
    { $vocabulary ->
        [young] Crianças
        [everyone] Todo mundo
        [lovers] Fãs de palavras
       *[other] { $vocabulary }
    }
preset_name =
    { $preset ->
        [standard] Padrão
        [classic] Clássico
        [tornado] Tornado
        [evil] Vilão
        [spelling] Ditado
       *[other] { $preset }
    }
look_name =
    { $look ->
        [system] Sistema
        [light] Claro
        [dark] Escuro
        [retro] Retrô
       *[other] { $look }
    }
layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] QWERTY
       *[other] { $layout }
    }
language_name =
    { $language ->
        [en] Inglês
        [es] Espanhol
        [fr] Francês
        [de] Alemão
        [it] Italiano
        [pt] Português
        [sv] Sueco
        [tr] Turco
        [ru] Russo
        [el] Grego
        [nl] Holandês
        [pl] Polonês
        [uk] Ucraniano
        [ar] Árabe
        [grc] Grego antigo
       *[other] { $language }
    }
language_variety =
    { $language ->
        [es] { $name } (Espanha)
        [pt] { $name } (Brasil)
        [ar] { $name } (padrão)
       *[other] { $name }
    }
gender_name =
    { $gender ->
        [m] masculino
        [f] feminino
        [n] neutro
        [c] gênero comum
        [mf] masculino ou feminino
        [mp] masculino plural
        [fp] feminino plural
        [np] neutro plural
        [p] plural
       *[other] { $gender }
    }
