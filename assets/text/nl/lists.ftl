lists_title = Woordenlijsten
lists_welcome = Speel met je eigen woorden
lists_help = Plak een lijst uit een document of rekenblad. Speel hem hier, geef hem op als huiswerk, druk hem af of zet hem op het digibord.
lists_new = Nieuwe lijst
lists_empty = Hier komen de lijsten die je opslaat. Ze blijven op dit apparaat.
lists_size =
    { $count ->
        [one] { $count } woord · { $language }
       *[other] { $count } woorden · { $language }
    }
lists_play = Speel { $name }
lists_continue = Hervat { $name }
lists_deleted = ‘{ $name }’ is verwijderd.
lists_undo = Herstel
lists_undeleted = ‘{ $name }’ is terug.
lists_challenge_under_way = Je hebt een uitdaging van iemand nog niet af.
lists_link_under_way = Je bent nog bezig met ‘{ $name }’, uit een link.
lists_homework_done = Je resultaat voor ‘{ $name }’ is klaar om in te leveren.
lists_continue_link = Verder
lists_search = Zoek in namen en woorden
lists_search_short = Zoeken
lists_found =
    { $count ->
        [0] Dat staat in geen enkele lijst.
        [one] Dat staat in { $count } lijst.
       *[other] Dat staat in { $count } lijsten.
    }

combine_open = Combineer
combine_help = Vink twee of meer lijsten aan. Ze blijven zoals ze zijn, en de nieuwe krijgt de instellingen van de eerste die je aanvinkt.
combine_action = Maak er één lijst van
combine_too_few = Vink minstens twee lijsten aan.
combine_joiner = { " + " }
combine_other_language = ‘{ $name }’ is in het { $language }, en ‘{ $first }’ niet. Een lijst heeft één alfabet.
combine_too_large = Samen zijn ze te groot: in een lijst passen { $most } woorden, of 1 MB.

list_projector = Digibord
list_print = Afdrukken
list_results =
    { $count ->
        [0] Resultaten
       *[other] Resultaten ({ $count })
    }
list_handouts = Uitdelen
list_send = Sturen
list_homework = Huiswerk
list_embed = Insluiten
list_all_words = Toon alle { $count }
list_duplicate = Maak kopie
list_delete_question = Deze lijst en de resultaten verwijderen?
list_delete_results =
    { $count ->
        [one] Het resultaat van het huiswerk verdwijnt ook. Herstel haalt alleen de woorden terug.
       *[other] De { $count } resultaten van het huiswerk verdwijnen ook. Herstel haalt alleen de woorden terug.
    }
list_delete_yes = Ja, verwijder beide

list_word_count =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
list_misses_allowed =
    { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }
list_shuffled = Door elkaar
list_in_order = Op volgorde
list_clues_shown = Met omschrijving
list_accents_count = Accenten tellen mee
list_accents_free = Accenten tellen niet
list_no_hints = Geen hints
list_always_heard = Woorden zijn te horen
list_never_heard = Woorden zijn niet te horen
list_progress = Je bent bij woord { $number } van { $total }.
list_start_over = Opnieuw
list_edit = Bewerk
list_export = Exporteer CSV
list_delete = Verwijder

sharing_link = Link
sharing_copy = Kopieer link
sharing_copy_by_hand = Kopieer de geselecteerde tekst.
sharing_not_secret = De woorden zitten in de link, dus geen server ziet ze. Je kunt ze niet zomaar lezen, maar geheim zijn ze niet: wie de link heeft, kan ze achterhalen.
sharing_language = Taal van de knoppen
sharing_language_own = Eigen taal van de speler
sharing_code = QR-code
sharing_enlarge = Vergroot voor de klas
sharing_too_long_for_code = Deze lijst is te lang voor een QR-code die een hele klas kan scannen. Stuur de link of het bestand.
sharing_too_long_for_link = Deze lijst is te lang voor een link of QR-code. Stuur het bestand: dat open je bij Woordenlijsten, Nieuwe lijst.
sharing_download = Download het bestand

embed_code = Insluitcode
embed_copy = Kopieer de code
embed_try = Probeer het
embed_note = Plak dit op de site van je school, op een plek voor HTML. Het spel blijft bij deze lijst en heeft geen cookies of opslag nodig. Plak na een wijziging de nieuwe code.
embed_too_long = Deze lijst is te lang om in te sluiten, want de woorden gaan mee in het adres. Maak een kortere.

projector_title = Digibord
projector_teams = Teams
team_count =
    { $count ->
        [0] Geen teams
        [one] { $count } team
       *[other] { $count } teams
    }
team_rules = De teams raden om de beurt. Elke gevonden letter is een punt, en wie het woord afmaakt krijgt er { $points } bij.
team_name_label = Naam van team { $number }
team_colour_label = Kleur van team { $number }
team_colour =
    { $colour ->
        [red] Rood
        [blue] Blauw
        [green] Groen
        [yellow] Geel
        [purple] Paars
        [orange] Oranje
       *[other] { $colour }
    }
team_twice = Twee teams heten { $name }. Geef elk team een eigen naam.
projector_start = Start het spel
projector_continue = Ga verder met het lopende spel

challenge_a_friend = Daag iemand uit
challenge_help = Verstop een woord in een link, en kijk of de ander het kan raden.
challenge_make = Maak de link
challenge_ready = Wie deze link opent, moet { $word } raden.
challenge_another = Typ een ander woord
