spelling_show = Bekijk het woord
spelling_look = Kijk goed, en dek het dan af.
spelling_ready = Klaar
spelling_spelled = { $word }: { $letters }
study_words = Bekijk de woorden
study_hear = Luister
study_hear_word = Luister naar { $word }
words_and_more = En nog { $count }.

homework_to_spell =
    { $count ->
        [one] Huiswerk: { $count } woord spellen
       *[other] Huiswerk: { $count } woorden spellen
    }
homework_to_guess =
    { $count ->
        [one] Huiswerk: { $count } woord raden
       *[other] Huiswerk: { $count } woorden raden
    }
homework_how_spelling = Spel elk woord vanaf de eerste letter. Je eerste poging telt. Aan het eind krijg je een resultaat voor je juf of meester.
homework_how_guessing = Raad elk woord, letter voor letter. Aan het eind krijg je een resultaat voor je juf of meester.
homework_your_name = Je naam
homework_name_note = Schrijf hem zoals je juf of meester dat doet. Hij komt alleen in je resultaat.
homework_start = Begin
homework_no_name = Typ eerst de naam.
homework_long_name = Die naam is te lang. Gebruik hoogstens { $most } letters.
homework_not_you = Ben je niet { $name }?
homework_replaces = Op dit apparaat staat het werk van { $name }. Als je opnieuw begint, is dat weg. Lever het dus eerst in.
homework_go_back = Ga ernaar terug

homework_now_send = Lever het nu in: stuur de link, laat de QR-code zien, of schrijf de korte code in je schrift.
homework_result = Resultaat
homework_result_note = Hierin staan de naam { $name } en je eerste poging bij elk woord. Er wordt niets verstuurd totdat jij dat doet.
homework_result_line = { $name }: { $right } van { $count } bij ‘{ $list }’
homework_show_teacher = Vergroot voor juf of meester
homework_code = Korte code
homework_code_note = Schrijf je naam ernaast.
homework_again = Begin opnieuw
homework_wrong_name = Klopt de naam niet?
homework_right_name = De goede naam
homework_correct = Verbeter
homework_renamed = In de link en de QR-code staat nu { $name }.
