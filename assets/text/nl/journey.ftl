journey_title = De Reis

journey_headline = Tien woorden. Hoe ver kom jij?
journey_rule_pick = Kies voor elk woord een pad. De woorden worden steeds moeilijker.
journey_rule_lives = Je hebt { $lives } levens. Een fout kost er één, en met een woord win je er { $refill } terug.
journey_rule_host = Aan het eind wacht de gemene spelleider.
journey_start = Ga op reis
journey_loading = Woorden ophalen…
journey_failed = De woorden konden niet worden opgehaald.
journey_too_few_words = Deze taal heeft te weinig woorden voor een reis. Kies een andere bij Nieuw spel.
journey_best = Je record: { $words } van de { $stages } woorden
journey_best_finished =
    { $lives ->
        [one] Je record: alle { $stages } woorden, met { $lives } leven over
       *[other] Je record: alle { $stages } woorden, met { $lives } levens over
    }
journey_replace_question = Stoppen met deze reis?
journey_replace_detail = Je bent bij woord { $stage } van { $stages }. Je kunt er niet meer naar terug.
journey_replace_detail_word = Je bent bij woord { $stage } van { $stages }. Dat woord telt als verloren, en je kunt er niet meer naar terug.
journey_replace_yes = Ja, nieuwe reis

journey_invitation = Iemand heeft je een reis gestuurd!
journey_invitation_words = Jullie krijgen allebei dezelfde paden, in het { $language }.
journey_invitation_known = Deze reis heb je al eens gemaakt, dus hij telt niet voor je record.
journey_invitation_in_hand = Met deze reis ben je nu bezig.
journey_go_on = Reis verder

journey_map = Een kronkelpad naar de toren van de gemene spelleider. De beer is bij halte { $stage } van { $stages }.
journey_fork = Woord { $stage } van { $stages }
journey_fork_prompt = Welke kant ga je op?
journey_fork_last = De gemene spelleider!
journey_fork_last_prompt = Hij wisselt van woord om je te ontwijken. Waar zet jij hem klem?
journey_offer = { $level } · { $letters } letters
journey_start_again = Begin opnieuw
journey_heading = Reis
journey_standing = { $stage } van { $stages }
journey_word_opening =
    { $lives ->
        [one] Dit is je laatste leven. Pas op!
       *[other] Kies een letter. Elke fout kost een leven.
    }
journey_give_up_detail = Je krijgt het woord te zien, maar het telt als verloren en je reis eindigt hier.
journey_note_won =
    { $lives ->
        [0] Je hebt al je levens nog.
        [one] Je wint { $lives } leven terug.
       *[other] Je wint { $lives } levens terug.
    }
journey_note_lost = Je reis eindigt hier.
journey_see_result = Resultaat

journey_won = Je hebt de gemene spelleider verslagen!
journey_won_detail =
    { $lives ->
        [one] Je hebt alle { $stages } woorden geraden, met { $lives } leven over.
       *[other] Je hebt alle { $stages } woorden geraden, met { $lives } levens over.
    }
journey_lost = Je reis eindigt hier
journey_lost_detail =
    { $solved ->
        [0] Het eerste woord is je ontsnapt. Misschien valt het volgende pad mee.
       *[other] Je hebt { $solved } van de { $stages } woorden geraden.
    }
journey_new_best = Een nieuw record!
journey_replayed = Deze reis had je al eens gemaakt, dus hij telt niet voor je record.
journey_words = Jouw woorden
journey_leg_clean = Foutloos
journey_leg_won =
    { $lives ->
        [one] Kostte { $lives } leven
       *[other] Kostte { $lives } levens
    }
journey_leg_lost = Niet geraden
journey_friend = Daag iemand uit
journey_friend_detail = Met deze link maakt een ander dezelfde reis. De knop Delen stuurt hem met je resultaat, en verklapt geen woorden.
journey_link = Link
journey_share_line =
    { $lives ->
        [0] Galgje: de Reis { $solved }/{ $stages } { $marks } Kom jij verder? { $link }
       *[other] Galgje: de Reis { $solved }/{ $stages } { $marks } ❤️{ $lives } Kun jij het beter? { $link }
    }
journey_share_replay = Galgje: de Reis { $solved }/{ $stages } { $marks } (opnieuw gespeeld) { $link }
