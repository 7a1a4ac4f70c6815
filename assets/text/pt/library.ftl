library_title = Listas prontas
library_help = Jogue uma, guarde uma cópia para editar ou imprimir, ou passe como tarefa.
library_dolch = Palavras frequentes de Dolch
library_england = Ortografia do currículo da Inglaterra
library_themes = Primeiras palavras, por tema
library_credit = As frases e as traduções foram escritas por um modelo de IA, então leia a lista antes de passá-la.
library_sources = Fontes e licenças
library_unknown = Essa lista pronta não existe.
library_part =
    { $list ->
        [dolch-pre-primer] Pré-escola
        [dolch-primer] Alfabeti{"\u00AD"}zação
        [dolch-first] 1º ano
        [dolch-second] 2º ano
        [dolch-third] 3º ano
        [dolch-nouns] Substan{"\u00AD"}tivos
        [england-3-4] 3º e 4º anos
        [england-5-6] 5º e 6º anos
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, pré-escola
        [dolch-primer] Dolch, alfabetização
        [dolch-first] Dolch, 1º ano
        [dolch-second] Dolch, 2º ano
        [dolch-third] Dolch, 3º ano
        [dolch-nouns] Dolch, substantivos
        [england-3-4] Ortografia inglesa, 3º e 4º anos
        [england-5-6] Ortografia inglesa, 5º e 6º anos
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }
library_words = Palavras
library_all = Todas as { $count } palavras
library_set = Palavras { $first } a { $last }
library_play = Jogar
library_copy = Guardar cópia
library_homework = Passar como tarefa
library_too_many = Uma tarefa tem no máximo { $most } palavras. Escolha um grupo de dez em Palavras.
