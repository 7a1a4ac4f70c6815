rules_title = Regels

rules_how = Zo speel je
rules_aim = Vind het verstopte woord, letter voor letter. Een goede letter verschijnt op elke plek waar hij staat.
rules_misses = Een verkeerde letter is een fout. Je mag altijd het hele woord raden; een verkeerd woord is ook een fout.
rules_quitting = Als je stopt, blijft je spel bewaard. Geef je op, of begin je een nieuw spel na een gok of een hint? Dan vraagt het spel eerst of je het zeker weet, en telt het als verloren.

rules_words = Niveaus en woordenschat
rules_vocabulary = De woordenschat zegt hoe bekend de woorden zijn. Kies bij Nieuw spel ‘Jonge lezers’ voor woorden die een kind kan spellen, of ‘Taalkenners’ voor zeldzamere woorden.

rules_hints = Hints
rules_hint_clue = Heeft het woord een omschrijving die je nog niet ziet? Dan geeft de eerste hint die, en dat kost geen fout. De gemene spelleider geeft in plaats daarvan de categorie.
rules_hint_letter = Elke andere hint geeft een letter en kost een fout, maar nooit de laatste letter of je laatste fout.
rules_hint_no_clue = Je eigen woorden hebben geen omschrijving, en een woord uit een lijst of van een ander soms ook niet. Dan kost zelfs de eerste hint een fout. In een lijst kunnen hints ook uit staan.
rules_hint_points = Win je een spel dat punten oplevert, dan gaan er voor elke hint { $per_hint } punten af, ook voor de eerste.

rules_spelling_order = Spel het woord van de eerste tot de laatste letter. Een goede letter vult alleen de volgende lege plek, en accenten tellen mee.
rules_spelling_prompt = Het woord wordt voorgelezen, als dit apparaat een stem heeft. Anders krijg je de omschrijving, of mag je het bekijken voordat het wordt afgedekt.
rules_spelling_right = Een woord is alleen goed gespeld zonder fout of hint. In een lijst komen de andere nog één keer terug. Spelling telt niet mee in je statistieken.
rules_spelling_keys = Je kunt elke letter blijven gebruiken, en een verkeerde letter is elke keer een fout.
rules_limit = Bij fout nummer { $misses } verlies je.
rules_chosen_limit = Bij fout nummer { $misses } verlies je, tenzij je een ander aantal kiest.
rules_blank = Een verstopte letter zie je als ‘{ $blank }’.
rules_repeats_cost = Een verkeerde letter of een verkeerd woord is elke keer een fout. Een goede letter nog eens kiezen kost niets.
rules_repeats_free = Twee keer hetzelfde raden kost niets.
rules_words_evil = De spelleider kiest geen woord. Hij wisselt zo lang hij kan tussen de woorden uit onze voorraad, maar hij liegt nooit.
rules_words_classic = De woorden komen uit de Klassieke lijst van { $count } Engelse woorden, tenzij je andere kiest.
rules_words_by_level = Voor elk woord uit onze voorraad kies je makkelijk of moeilijk, tenzij je net een niveau hebt gekozen.
rules_words_pack = De woorden komen uit onze voorraad. Speel je in het Engels en kies je geen niveau, woordenschat of categorie, dan zitten er soms eigen woorden tussen. Dat kun je uitzetten bij Instellingen.
rules_scene =
    { $scene ->
        [gallows] Meestal zie je de galg.
        [tornado] Meestal zie je de tornado.
        [balloons] Meestal zie je de ballonnen.
        [snowman] Meestal zie je de sneeuwpop.
        [rocket] Meestal zie je de raket.
        [sandcastle] Meestal zie je het zandkasteel.
       *[other] Meestal zie je de tekening ‘{ $name }’.
    }

rules_score = Score
rules_score_win = Als je wint, krijg je { $easy } punten voor een makkelijk woord, { $medium } voor een gewoon woord en { $hard } voor een moeilijk woord of de gemene spelleider.
rules_score_extras = Elke fout die je overhoudt is { $per_miss } punten waard (hoogstens { $most } fouten tellen mee), en elke hint kost { $per_hint } punten. Wie wint, krijgt er minstens { $least }.
rules_score_nothing = Punten verdien je met onze voorraad, de Klassieke lijst en het dagwoord. Verliezen levert niets op, net als Spelling, je eigen woorden, lijsten en een woord van een ander.

rules_keys = Toetsen
rules_keys_help = Tik op een letter of typ hem, met of zonder schermlezer. Met de pijltjestoetsen ga je langs de letters, en met Escape ga je eruit. Druk op ? om een schermlezer het hele spel te laten voorlezen. Bij ‘Raad het woord’ kun je ook losse letters typen.
