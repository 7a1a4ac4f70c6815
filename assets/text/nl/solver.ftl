solver_title = Computer raadt
knowledge_loading = De computer leest zijn woordenboek…
knowledge_failed = De woorden van de computer konden niet worden geladen.

solver_invitation =
    Bedenk een Engels woord en houd het geheim. { $misses ->
        [1] Ik vraag naar letters, en jij wint als ik één fout maak.
       *[other] Ik vraag naar letters, en jij wint als ik { $misses } fouten maak.
    }
solver_ask_length = Hoeveel letters heeft het?
solver_length =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }

solver_question = Zit er een { $letter } in?
solver_how_to_answer = Tik op elke plaats waar de { $letter } staat, en dan op Klaar.
solver_nothing_marked = Tik eerst waar de { $letter } staat, of kies Nee.
solver_no = Nee
solver_done = Klaar
solver_undo = Herstel
solver_new_word = Nieuw woord
solver_word_question = Is je woord { $word }?
solver_word_help = Zo niet, dan is dat een fout voor mij.
solver_yes = Ja
solver_leave_question = Met een nieuw woord beginnen?
solver_leave_detail = Je antwoorden over dit woord gaan dan verloren.
solver_leave = Ja, nieuw woord
solver_stay = Verder spelen

solver_places = Plaatsen
solver_place = Letter { $place }
solver_place_found = Letter { $place } is { $letter }
solver_spoken_word = Het woord: { $pattern }.

solver_won =
    { $misses ->
        [0] Geraden, zonder fouten!
        [one] Geraden, met { $misses } fout!
       *[other] Geraden, met { $misses } fouten!
    }
solver_lost = Jij wint! Wat was je woord?
solver_your_word = Jouw woord
solver_check = Kijk na
solver_wrong_length =
    { $typed ->
        [one] Dat heeft { $typed } letter, maar jouw woord had er { $expected }.
       *[other] Dat heeft { $typed } letters, maar jouw woord had er { $expected }.
    }
solver_not_a_word = Typ één woord, met alleen de letters A tot en met Z.
solver_no_slips = Al je antwoorden klopten. Je hebt eerlijk van me gewonnen!
solver_slips =
    { $count ->
        [one] Hm, { $count } antwoord paste niet bij dat woord.
       *[other] Hm, { $count } antwoorden pasten niet bij dat woord.
    }

solver_slip_word = Je zei dat het woord niet { $word } was.
solver_slip_denied =
    { $count ->
        [one] Je zei dat er geen { $letter } in zat, maar die staat op plaats { $places }.
       *[other] Je zei dat er geen { $letter } in zat, maar die staat op de plaatsen { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] Je zei dat de { $letter } op plaats { $said } stond, maar er zit geen { $letter } in.
       *[other] Je zei dat de { $letter } op de plaatsen { $said } stond, maar er zit geen { $letter } in.
    }
solver_slip_misplaced =
    Je zei dat de { $letter } op { $said_count ->
        [one] plaats { $said }
       *[other] de plaatsen { $said }
    } stond, maar die staat op { $count ->
        [one] plaats { $places }
       *[other] de plaatsen { $places }
    }.
