choice_rules = Zasady
choice_misses = Limit błędów
choice_scene = Scenka

new_game_preset =
    { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }, powtórzone też się liczą
new_game_preset_levels =
    { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }, łatwo lub trudno
new_game_preset_spelling = Posłuchaj lub spójrz i napisz po kolei
new_game_preset_evil = Spryciarz wciąż ci się wymyka

new_game_language = Język
new_game_words = Słowa
new_game_all_words = Wszystkie
new_game_own_words = Moje słowa
new_game_classic_words = Lista klasyczna
new_game_vocabulary = Słownictwo
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Słowa, które dziecko umie napisać.
        [lovers] Słowa rzadsze i bardziej wyszukane.
       *[everyone] Słowa proste i rzadkie, wszystkie razem.
    }
new_game_level = Poziom
level_meaning = Poziom mówi, jak trudno zgadnąć litery, a nie jak trudne jest słowo. Krótkie słowa, takie jak „dym”, bywają najtrudniejsze.
new_game_any_level = Każdy
new_game_short = Tylko krótkie słowa
new_game_short_note = Do { $most } liter

new_game_classic_words_english = Lista klasyczna jest po angielsku. Jeśli wolisz język { $language }, w polu „Słowa” wybierz „Wszystkie”.
new_game_own_words_english = Twoje słowa są po angielsku. Jeśli wolisz język { $language }, w polu „Słowa” wybierz „Wszystkie”.
new_game_no_own_words = Nie masz własnych słów, więc dostaniesz jedno z naszych.
new_game_no_short_own_words = Żadne z twoich słów nie jest krótkie, więc dostaniesz jedno z naszych.

new_game_usual_scene = Zwykła
new_game_surprise = Zaskocz mnie
new_game_surprise_note = W każdej nowej grze inna scenka.
new_game_gentle_scene = Balony, Bałwan, Rakieta i Zamek z piasku to łagodne scenki: nikomu nie dzieje się krzywda.
new_game_abandons = Zaczęta gra policzy się jako przegrana.
new_game_start = Daj mi nowe słowo!
