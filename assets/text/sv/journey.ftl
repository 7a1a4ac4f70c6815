journey_title = Resan

journey_headline = Tio ord. Hur långt kommer du?
journey_rule_pick = Välj en stig före varje ord. Orden blir svårare och svårare.
journey_rule_lives = Du har { $lives } liv. En miss kostar ett, och ett löst ord ger { $refill } tillbaka.
journey_rule_host = Vid resans slut väntar Luringen.
journey_start = Börja resan
journey_loading = Hämtar orden…
journey_failed = Orden gick inte att hämta.
journey_too_few_words = Språket har för få ord för en resa. Välj ett annat under Nytt spel.
journey_best = Ditt rekord: { $words } av { $stages } ord
journey_best_finished = Ditt rekord: alla { $stages } ord, med { $lives } liv kvar
journey_replace_question = Avbryta resan du är på?
journey_replace_detail = Du är på ord { $stage } av { $stages }. Du kan inte fortsätta resan senare.
journey_replace_detail_word = Du är på ord { $stage } av { $stages }. Ordet räknas som en förlust, och du kan inte fortsätta resan senare.
journey_replace_yes = Ja, börja en ny

journey_invitation = En kompis har skickat en resa till dig!
journey_invitation_words = Ni får samma stigar. Språk: { $language }.
journey_invitation_known = Du har gjort den här resan förut, så den kan inte ge nytt rekord.
journey_invitation_in_hand = Du är på den här resan just nu.
journey_go_on = Fortsätt resan

journey_map = En slingrig stig till Luringens torn. Björnen är vid stopp { $stage } av { $stages }.
journey_fork = Ord { $stage } av { $stages }
journey_fork_prompt = Vilken väg tar du?
journey_fork_last = Luringen!
journey_fork_last_prompt = Han byter ord för att smita undan. Var ska du fånga honom?
journey_offer = { $level } · { $letters } bokstäver
journey_start_again = Börja om
journey_heading = Resan
journey_standing = { $stage } av { $stages }
journey_word_opening =
    { $lives ->
        [one] Det här är ditt sista liv. Se upp!
       *[other] Välj en bokstav. Varje miss kostar ett liv.
    }
journey_give_up_detail = Du får se ordet, men det räknas som en förlust och resan tar slut här.
journey_note_won =
    { $lives ->
        [0] Du har alla liv kvar.
        [one] Du får tillbaka { $lives } liv.
       *[other] Du får tillbaka { $lives } liv.
    }
journey_note_lost = Här tar resan slut.
journey_see_result = Se resultat

journey_won = Du slog Luringen!
journey_won_detail = Du löste alla { $stages } ord, med { $lives } liv kvar.
journey_lost = Här tar resan slut
journey_lost_detail =
    { $solved ->
        [0] Det första ordet slank undan. Nästa stig kanske är snällare.
       *[other] Du löste { $solved } av { $stages } ord.
    }
journey_new_best = Nytt personligt rekord!
journey_replayed = Du hade gjort resan förut, så den ger inget nytt rekord.
journey_words = Dina ord
journey_leg_clean = Inga missar
journey_leg_won = Kostade { $lives } liv
journey_leg_lost = Inte löst
journey_friend = Utmana en kompis
journey_friend_detail = Länken ger en kompis samma resa. Dela skickar den med ditt resultat, utan att avslöja några ord.
journey_link = Länk
journey_share_line =
    { $lives ->
        [0] Hänga gubbe, Resan { $solved }/{ $stages } { $marks } Kommer du längre? { $link }
       *[other] Hänga gubbe, Resan { $solved }/{ $stages } { $marks } ❤️{ $lives } Kan du slå det? { $link }
    }
journey_share_replay = Hänga gubbe, Resan { $solved }/{ $stages } { $marks } (spelad igen) { $link }
