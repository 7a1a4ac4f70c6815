journey_title = Die Reise

journey_headline = Zehn Wörter. Wie weit kommst du?
journey_rule_pick = Wähle vor jedem Wort einen Weg. Die Wörter werden schwerer.
journey_rule_lives = Du hast { $lives } Leben. Ein Fehler kostet eins, ein Wort bringt { $refill } zurück.
journey_rule_host = Am Ende wartet der fiese Trickser.
journey_start = Reise starten
journey_loading = Die Wörter werden geladen …
journey_failed = Die Wörter ließen sich nicht laden.
journey_too_few_words = Diese Sprache hat zu wenige Wörter für eine Reise. Wähle unter „Neues Spiel“ eine andere.
journey_best = Dein Rekord: { $words } von { $stages } Wörtern
journey_best_finished = Dein Rekord: alle { $stages } Wörter, { $lives } Leben übrig
journey_replace_question = Deine jetzige Reise beenden?
journey_replace_detail = Du bist bei Wort { $stage } von { $stages }. Du kannst nicht dorthin zurück.
journey_replace_detail_word = Du bist bei Wort { $stage } von { $stages }. Dieses Wort zählt als verloren, und du kannst nicht dorthin zurück.
journey_replace_yes = Ja, neue Reise

journey_invitation = Jemand schickt dich auf eine Reise!
journey_invitation_words = Ihr bekommt beide dieselben Wege, auf { $language }.
journey_invitation_known = Diese Reise kennst du schon, darum zählt sie nicht als Rekord.
journey_invitation_in_hand = Auf dieser Reise bist du gerade.
journey_go_on = Weiterreisen

journey_map = Ein kurviger Weg zum Turm des fiesen Tricksers. Der Bär ist bei Station { $stage } von { $stages }.
journey_fork = Wort { $stage } von { $stages }
journey_fork_prompt = Welchen Weg nimmst du?
journey_fork_last = Der fiese Trickser!
journey_fork_last_prompt = Er tauscht sein Wort, um dir zu entwischen. Wo willst du ihn fangen?
journey_offer = { $level } · { $letters } Buchstaben
journey_start_again = Von vorn
journey_heading = Reise
journey_standing = { $stage } von { $stages }
journey_word_opening =
    { $lives ->
        [one] Das ist dein letztes Leben. Pass auf!
       *[other] Rate los! Jeder Fehler kostet ein Leben.
    }
journey_give_up_detail = Du siehst dann das Wort, aber es zählt als verloren, und deine Reise endet hier.
journey_note_won =
    { $lives ->
        [0] Du hast noch alle Leben.
        [one] Du bekommst ein Leben zurück.
       *[other] Du bekommst { $lives } Leben zurück.
    }
journey_note_lost = Deine Reise endet hier.
journey_see_result = Zum Ergebnis

journey_won = Du hast den fiesen Trickser besiegt!
journey_won_detail =
    { $lives ->
        [one] Du hast alle { $stages } Wörter gelöst und noch ein Leben übrig.
       *[other] Du hast alle { $stages } Wörter gelöst und noch { $lives } Leben übrig.
    }
journey_lost = Deine Reise endet hier
journey_lost_detail =
    { $solved ->
        [0] Das erste Wort ist dir entwischt. Vielleicht wird der nächste Weg leichter.
       *[other] Du hast { $solved } von { $stages } Wörtern gelöst.
    }
journey_new_best = Dein neuer Rekord!
journey_replayed = Diese Reise kanntest du schon, darum zählt sie nicht als Rekord.
journey_words = Deine Wörter
journey_leg_clean = Ohne Fehler
journey_leg_won = Kostete { $lives } Leben
journey_leg_lost = Nicht gelöst
journey_friend = Fordere jemanden heraus
journey_friend_detail = Dieser Link führt auf dieselbe Reise. „Teilen“ schickt ihn mit deinem Ergebnis und verrät keines der Wörter.
journey_link = Link
journey_share_line =
    { $lives ->
        [0] Galgenmännchen-Reise { $solved }/{ $stages } { $marks } Kommst du weiter? { $link }
       *[other] Galgenmännchen-Reise { $solved }/{ $stages } { $marks } ❤️{ $lives } Kannst du es besser? { $link }
    }
journey_share_replay = Galgenmännchen-Reise { $solved }/{ $stages } { $marks } (noch mal gespielt) { $link }
