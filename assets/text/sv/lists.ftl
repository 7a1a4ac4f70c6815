lists_title = Ordlistor
lists_welcome = Ta med dina egna ord
lists_help = Klistra in en lista från ett dokument eller kalkylark. Spela den här, ge den i läxa, skriv ut den eller visa den på projektorn.
lists_new = Ny lista
lists_empty = Listor som du sparar hamnar här. De stannar på den här enheten.
lists_size = { $count } ord · { $language }
lists_play = Spela { $name }
lists_continue = Fortsätt { $name }
lists_deleted = Raderade ”{ $name }”.
lists_undo = Ångra
lists_undeleted = ”{ $name }” är tillbaka.
lists_challenge_under_way = Du har en utmaning från en kompis att spela klart.
lists_link_under_way = Du är mitt i ”{ $name }”, från en länk.
lists_homework_done = Ditt resultat för ”{ $name }” är klart att lämna in.
lists_continue_link = Fortsätt
lists_search = Sök bland namn och ord
lists_search_short = Sök
lists_found =
    { $count ->
        [0] Det finns inte i någon lista.
        [one] Det finns i { $count } lista.
       *[other] Det finns i { $count } listor.
    }

combine_open = Slå ihop
combine_help = Bocka för minst två listor. De finns kvar som de är, och den nya får samma inställningar som den första du bockar för.
combine_action = Gör en enda lista
combine_too_few = Bocka för minst två listor.
combine_joiner = { " + " }
combine_other_language = ”{ $name }” har ett annat språk ({ $language }) än ”{ $first }”. En lista har bara ett alfabet.
combine_too_large = Tillsammans blir de för stora: en lista rymmer { $most } ord, eller 1 MB.

list_projector = Projektor
list_print = Skriv ut
list_results =
    { $count ->
        [0] Resultat
       *[other] Resultat ({ $count })
    }
list_handouts = Dela ut
list_send = Skicka
list_homework = Läxa
list_embed = Bädda in
list_all_words = Visa alla { $count }
list_duplicate = Duplicera
list_delete_question = Radera listan och dess resultat?
list_delete_results =
    { $count ->
        [one] Listans läxresultat försvinner också. Ångra ger bara tillbaka orden.
       *[other] Listans { $count } läxresultat försvinner också. Ångra ger bara tillbaka orden.
    }
list_delete_yes = Ja, radera båda

list_word_count = { $count } ord
list_misses_allowed =
    { $count ->
        [one] { $count } miss
       *[other] { $count } missar
    }
list_shuffled = Blandade
list_in_order = I ordning
list_clues_shown = Ledtrådar visas
list_accents_count = Accenter räknas
list_accents_free = Accenter räknas inte
list_no_hints = Inga tips
list_always_heard = Orden kan läsas upp
list_never_heard = Orden läses inte upp
list_progress = Du är på ord { $number } av { $total }.
list_start_over = Börja om
list_edit = Ändra
list_export = Exportera CSV
list_delete = Radera

sharing_link = Länk
sharing_copy = Kopiera länk
sharing_copy_by_hand = Kopiera den markerade texten.
sharing_not_secret = Orden ligger inuti länken, så ingen server ser dem. De går inte att läsa direkt, men hemliga är de inte: alla som har länken kan lista ut dem.
sharing_language = Språk på knapparna
sharing_language_own = Varje spelares eget
sharing_code = QR-kod
sharing_enlarge = Förstora för klassen
sharing_too_long_for_code = Listan är för lång för en QR-kod som går att skanna på avstånd. Skicka länken eller filen.
sharing_too_long_for_link = Listan är för lång för en länk eller QR-kod. Skicka filen: den öppnas under Ordlistor, Ny lista.
sharing_download = Ladda ner filen

embed_code = Kod att bädda in
embed_copy = Kopiera koden
embed_try = Prova
embed_note = Klistra in det här där skolans webbplats tar emot HTML. Spelet håller sig till listan och behöver varken kakor eller lagring. Klistra in den nya koden om du ändrar listan.
embed_too_long = Listan är för lång för att bäddas in, eftersom orden följer med i adressen. Gör en kortare.

projector_title = Projektor
projector_teams = Lag
team_count =
    { $count ->
        [0] Inga lag
        [one] { $count } lag
       *[other] { $count } lag
    }
team_rules = Lagen turas om att gissa. Varje hittad bokstav ger en poäng, och laget som gör klart ordet får { $points } till.
team_name_label = Namn på lag { $number }
team_colour_label = Färg på lag { $number }
team_colour =
    { $colour ->
        [red] Röd
        [blue] Blå
        [green] Grön
        [yellow] Gul
        [purple] Lila
        [orange] Orange
       *[other] { $colour }
    }
team_twice = Två lag heter { $name }. Ge dem var sitt namn.
projector_start = Starta spelet
projector_continue = Fortsätt spelet som pågår

challenge_a_friend = Utmana en kompis
challenge_help = Göm ett ord i en länk och se om din kompis kan gissa det.
challenge_make = Skapa länken
challenge_ready = Den som öppnar länken ska gissa { $word }.
challenge_another = Skriv ett annat ord
