choice_rules = Kurallar
choice_misses = Hata hakkı
choice_scene = Sahne

new_game_preset = { $misses } hak
new_game_preset_repeats = { $misses } hak, aynı hata yine sayılır
new_game_preset_levels = { $misses } hak, kolay ya da zor
new_game_preset_spelling = Dinle ya da bak, sonra sırayla yaz
new_game_preset_evil = Rakip senden kaçar

new_game_language = Dil
new_game_words = Kelimeler
new_game_all_words = Tümü
new_game_own_words = Kelimelerim
new_game_classic_words = Klasik liste
new_game_vocabulary = Kelime dağarcığı
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Bir çocuğun yazabileceği kelimeler.
        [lovers] Daha zengin, daha az bilinen kelimeler.
       *[everyone] Basit ve az bilinen kelimeler bir arada.
    }
new_game_level = Seviye
level_meaning = Seviye, kelimenin değil, harflerini bulmanın zorluğudur. “Muz” gibi kısa kelimeler çoğu zaman en zorlarıdır.
new_game_any_level = Hepsi
new_game_short = Yalnızca kısa kelimeler
new_game_short_note = En çok { $most } harf

new_game_classic_words_english = Klasik liste İngilizcedir. { $language } için “Kelimeler” bölümünde “Tümü”nü seç.
new_game_own_words_english = Kendi kelimelerin İngilizcedir. { $language } için “Kelimeler” bölümünde “Tümü”nü seç.
new_game_no_own_words = Kendi kelimen olmadığı için bizimkilerden biri gelecek.
new_game_no_short_own_words = Kendi kelimelerinin hiçbiri kısa olmadığı için bizimkilerden biri gelecek.

new_game_usual_scene = Her zamanki
new_game_surprise = Şaşırt beni
new_game_surprise_note = Her yeni oyunda başka bir sahne.
new_game_gentle_scene = Balonlar, Kardan adam, Roket ve Kumdan kale sakin sahnelerdir: kimseye bir şey olmaz.
new_game_abandons = Süren oyununu kaybetmiş sayılacaksın.
new_game_start = Yeni kelime gelsin!
