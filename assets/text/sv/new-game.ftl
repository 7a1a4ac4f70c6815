choice_rules = Regler
choice_misses = Antal missar
choice_scene = Bild

new_game_preset =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } missar
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } miss, samma fel kostar igen
       *[other] { $misses } missar, samma fel kostar igen
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } miss, lätt eller svårt
       *[other] { $misses } missar, lätt eller svårt
    }
new_game_preset_spelling = Hör eller se ordet och stava det i ordning
new_game_preset_evil = Luringen smiter från dina gissningar

new_game_language = Språk
new_game_words = Ord
new_game_all_words = Alla ord
new_game_own_words = Mina egna ord
new_game_classic_words = Klassiska listan
new_game_vocabulary = Ordförråd
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Ord som ett barn kan stava.
        [lovers] Finare och ovanligare ord.
       *[everyone] Enkla och ovanliga ord om vartannat.
    }
new_game_level = Nivå
level_meaning = Nivån visar hur svåra bokstäverna är att gissa, inte hur svårt ordet är. Korta ord som ”hus” är ofta svårast.
new_game_any_level = Alla
new_game_short = Bara korta ord
new_game_short_note = Högst { $most } bokstäver

new_game_classic_words_english = Klassiska listan är på engelska. Välj Alla ord för att få ditt språk ({ $language }).
new_game_own_words_english = Dina egna ord är på engelska. Välj Alla ord för att få ditt språk ({ $language }).
new_game_no_own_words = Du har inga egna ord, så du får ett av våra.
new_game_no_short_own_words = Inget av dina egna ord är kort, så du får ett av våra.

new_game_usual_scene = Vanlig
new_game_surprise = Överraska mig
new_game_surprise_note = En ny bild för varje omgång.
new_game_gentle_scene = Ballonger, Snögubbe, Raket och Sandslott är de snälla bilderna: ingen råkar illa ut.
new_game_abandons = Omgången som pågår räknas som en förlust.
new_game_start = Ge mig ett nytt ord!
