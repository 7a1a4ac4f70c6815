choice_rules = Regels
choice_misses = Aantal fouten
choice_scene = Tekening

new_game_preset =
    { $misses ->
        [one] { $misses } fout
       *[other] { $misses } fouten
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } fout, dubbele tellen mee
       *[other] { $misses } fouten, dubbele tellen mee
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } fout, makkelijk of moeilijk
       *[other] { $misses } fouten, makkelijk of moeilijk
    }
new_game_preset_spelling = Hoor of zie het, en spel het op volgorde
new_game_preset_evil = De spelleider ontwijkt je letters

new_game_language = Taal
new_game_words = Woorden
new_game_all_words = Alles
new_game_own_words = Mijn eigen woorden
new_game_classic_words = De Klassieke lijst
new_game_vocabulary = Woordenschat
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Woorden die een kind kan spellen.
        [lovers] Rijkere en zeldzamere woorden.
       *[everyone] Eenvoudige en zeldzame woorden door elkaar.
    }
new_game_level = Niveau
level_meaning = Het niveau zegt hoe lastig de letters te raden zijn, niet hoe moeilijk het woord is. Korte woorden als ‘juf’ zijn vaak het lastigst.
new_game_any_level = Alle
new_game_short = Alleen korte woorden
new_game_short_note = Hoogstens { $most } letters

new_game_classic_words_english = De Klassieke lijst is in het Engels. Wil je { $language }? Kies dan ‘Alles’ bij Woorden.
new_game_own_words_english = Je eigen woorden zijn in het Engels. Wil je { $language }? Kies dan ‘Alles’ bij Woorden.
new_game_no_own_words = Je hebt geen eigen woorden, dus je krijgt er een van ons.
new_game_no_short_own_words = Geen van je eigen woorden is kort, dus je krijgt er een van ons.

new_game_usual_scene = Gewoon
new_game_surprise = Verras me
new_game_surprise_note = Bij elk nieuw spel een andere tekening.
new_game_gentle_scene = Ballonnen, Sneeuwpop, Raket en Zandkasteel zijn de lieve tekeningen: daar overkomt niemand iets.
new_game_abandons = Het spel waar je mee bezig bent, telt dan als verloren.
new_game_start = Geef me een nieuw woord!
