journey_title = Το Ταξίδι

journey_headline = Δέκα λέξεις. Ως πού θα φτάσεις;
journey_rule_pick = Διάλεξε μονοπάτι πριν από κάθε λέξη. Οι λέξεις όλο και δυσκολεύουν.
journey_rule_lives = Έχεις { $lives } ζωές. Κάθε λάθος σού παίρνει μία και κάθε λέξη που βρίσκεις σου δίνει πίσω { $refill }.
journey_rule_host = Στο τέλος σε περιμένει ο Κατεργάρης.
journey_start = Ξεκίνα το ταξίδι
journey_loading = Έρχονται οι λέξεις…
journey_failed = Οι λέξεις δεν φόρτωσαν.
journey_too_few_words = Αυτή η γλώσσα δεν έχει αρκετές λέξεις για ταξίδι. Διάλεξε άλλη στο «Νέο παιχνίδι».
journey_best = Το ρεκόρ σου: { $words } από { $stages } λέξεις
journey_best_finished =
    { $lives ->
        [one] Το ρεκόρ σου: και οι { $stages } λέξεις, με { $lives } ζωή στο τέλος
       *[other] Το ρεκόρ σου: και οι { $stages } λέξεις, με { $lives } ζωές στο τέλος
    }
journey_replace_question = Να τελειώσει το ταξίδι που κάνεις;
journey_replace_detail = Είσαι στη λέξη { $stage } από { $stages }. Δεν θα μπορείς να γυρίσεις σε αυτό το ταξίδι.
journey_replace_detail_word = Είσαι στη λέξη { $stage } από { $stages }. Θα μετρήσει ως ήττα και δεν θα μπορείς να γυρίσεις σε αυτό το ταξίδι.
journey_replace_yes = Ναι, νέο ταξίδι

journey_invitation = Ένας φίλος σού έστειλε ένα ταξίδι!
journey_invitation_words = Θα έχετε τα ίδια μονοπάτια, στα { $language }.
journey_invitation_known = Έχεις ξανακάνει αυτό το ταξίδι, άρα δεν μετρά για ρεκόρ.
journey_invitation_in_hand = Αυτό το ταξίδι κάνεις τώρα.
journey_go_on = Συνέχισε το ταξίδι

journey_map = Ένα φιδωτό μονοπάτι ως τον πύργο του Κατεργάρη. Το αρκουδάκι είναι στη στάση { $stage } από { $stages }.
journey_fork = Λέξη { $stage } από { $stages }
journey_fork_prompt = Από πού θα πας;
journey_fork_last = Ο Κατεργάρης!
journey_fork_last_prompt = Αλλάζει τη λέξη του για να σου ξεφύγει. Πού θα τον στριμώξεις;
journey_offer = { $level } · { $letters } γράμματα
journey_start_again = Από την αρχή
journey_heading = Ταξίδι
journey_standing = { $stage } από { $stages }
journey_word_opening =
    { $lives ->
        [one] Είναι η τελευταία σου ζωή. Πρόσεχε!
       *[other] Διάλεξε γράμμα. Κάθε λάθος κοστίζει μία ζωή.
    }
journey_give_up_detail = Θα δεις τη λέξη, αλλά θα μετρήσει ως ήττα και το ταξίδι σου θα τελειώσει εδώ.
journey_note_won =
    { $lives ->
        [0] Έχεις ακόμα όλες τις ζωές σου.
        [one] Παίρνεις πίσω { $lives } ζωή.
       *[other] Παίρνεις πίσω { $lives } ζωές.
    }
journey_note_lost = Το ταξίδι σου τελειώνει εδώ.
journey_see_result = Αποτέλεσμα

journey_won = Νίκησες τον Κατεργάρη!
journey_won_detail =
    { $lives ->
        [one] Βρήκες και τις { $stages } λέξεις, και σου έμεινε { $lives } ζωή.
       *[other] Βρήκες και τις { $stages } λέξεις, και σου έμειναν { $lives } ζωές.
    }
journey_lost = Το ταξίδι σου τελειώνει εδώ
journey_lost_detail =
    { $solved ->
        [0] Η πρώτη λέξη σού ξέφυγε. Ίσως το επόμενο μονοπάτι να είναι πιο εύκολο.
       *[other] Βρήκες { $solved } από τις { $stages } λέξεις.
    }
journey_new_best = Νέο προσωπικό ρεκόρ!
journey_replayed = Είχες ξανακάνει αυτό το ταξίδι, άρα δεν μετρά για ρεκόρ.
journey_words = Οι λέξεις σου
journey_leg_clean = Χωρίς λάθη
journey_leg_won =
    { $lives ->
        [one] Κόστισε { $lives } ζωή
       *[other] Κόστισε { $lives } ζωές
    }
journey_leg_lost = Δεν βρέθηκε
journey_friend = Προκάλεσε έναν φίλο
journey_friend_detail = Με αυτόν τον σύνδεσμο ένας φίλος κάνει το ίδιο ταξίδι. Το «Μοιράσου» τον στέλνει μαζί με το αποτέλεσμά σου, χωρίς να δείχνει καμία λέξη.
journey_link = Σύνδεσμος
journey_share_line =
    { $lives ->
        [0] Κρεμάλα, Ταξίδι { $solved }/{ $stages } { $marks } Θα φτάσεις πιο μακριά; { $link }
       *[other] Κρεμάλα, Ταξίδι { $solved }/{ $stages } { $marks } ❤️{ $lives } Μπορείς καλύτερα; { $link }
    }
journey_share_replay = Κρεμάλα, Ταξίδι { $solved }/{ $stages } { $marks } (το ξανάπαιξα) { $link }
