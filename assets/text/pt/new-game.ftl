choice_rules = Regras
choice_misses = Limite de erros
choice_scene = Cenário
new_game_preset =
    { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }, e repetir conta
new_game_preset_levels =
    { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }, fácil ou difícil
new_game_preset_spelling = Ouça ou veja, depois escreva na ordem
new_game_preset_evil = Ele foge dos seus palpites
new_game_language = Idioma
new_game_words = Palavras
new_game_all_words = Todas
new_game_own_words = Minhas palavras
new_game_classic_words = Lista Clássica
new_game_vocabulary = Vocabulário
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Palavras que uma criança sabe escrever.
        [lovers] Palavras mais ricas e raras.
       *[everyone] Palavras simples e raras, tudo misturado.
    }
new_game_level = Nível
level_meaning = O nível diz se é difícil adivinhar as letras, não se a palavra é difícil. Palavras curtas como “luz” costumam ser as mais difíceis.
new_game_any_level = Todos
new_game_short = Só palavras curtas
new_game_short_note = Até { $most } letras
new_game_classic_words_english = A lista Clássica é em inglês. Para jogar em { $language }, escolha “Todas”.
new_game_own_words_english = Suas palavras são em inglês. Para jogar em { $language }, escolha “Todas”.
new_game_no_own_words = Você não tem palavras suas, então vai receber uma das nossas.
new_game_no_short_own_words = Nenhuma das suas palavras é curta, então você vai receber uma das nossas.
new_game_usual_scene = O de sempre
new_game_surprise = Surpresa
new_game_surprise_note = Um cenário diferente a cada partida.
new_game_gentle_scene = Balões, Boneco de neve, Foguete e Castelo de areia são os mais tranquilos: ninguém se machuca.
new_game_abandons = Sua partida em andamento vai contar como derrota.
new_game_start = Quero uma palavra nova!
