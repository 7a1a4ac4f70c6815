homework_link = Länk till läxan
homework_link_note = Eleven skriver sitt namn, spelar och får ett resultat att lämna in. Ingen server ser orden eller namnen.
homework_spelling_note = Testar stavningen
homework_guessing_note = En gissningslek
homework_comes_back = Öppna länkarna som kommer tillbaka, eller klistra in dem i { $page }.
homework_results_page = listans resultat
homework_too_many = En läxa får ha högst { $most } ord, och listan har { $count }. Duplicera den och korta ner kopian.
homework_too_long = Listan är för lång för en länk. Korta ner ledtrådarna eller dela upp den.
homework_no_code = Läxan är för lång för en QR-kod. Skicka länken eller korta ner ledtrådarna.

results_title = Resultat
results_box = Resultat
results_box_help = Klistra in elevernas meddelanden, hur många du vill och precis som de kom. En kortkod ska stå på samma rad som namnet.
results_add = Lägg till resultat
results_too_long = Det är för mycket på en gång. Klistra in högst { $most } resultat, eller 1 MB, åt gången.
results_none_found = Texten innehöll ingen resultatlänk eller kortkod.
results_added =
    { $count ->
        [0] Inget nytt.
        [one] Lade till { $count } resultat.
       *[other] Lade till { $count } resultat.
    }
results_repeats =
    { $count ->
        [one] { $count } var en dubblett.
       *[other] { $count } var dubbletter.
    }
results_added_one = Lade till { $name }: { $right } av { $count }.
results_repeat_one = Det här resultatet från { $name } finns redan.
results_other_list = Resultatet från { $name } hör till en annan lista, ”{ $list }”, och sparas där.
results_outdated = Resultatet från { $name } hör till en äldre version av listan och sparas under den.
results_unknown_list = Resultatet från { $name } hör till en annan lista, ”{ $list }”, som inte finns på enheten. Öppna resultatets länk för att se det.
results_full = Resultatet från { $name } lades inte till: en lista rymmer { $most }. Radera några eller duplicera listan.
results_no_name = ”{ $quote }” har en giltig kod men inget tydligt namn. Skriv elevens hela namn, och inget annat, före koden.
results_bad_code = ”{ $quote }” är ingen kod för den här listan eller någon annan här. Kolla varje tecken. Inget resultat lades till.
results_list_link = ”{ $quote }” är länken till en lista, inte ett resultat. Be om länken från sista sidan.
results_quote = ”{ $quote }”:
results_link_cut_off = Länken är avklippt, så inget resultat lades till. Be om den igen.
results_link_damaged = Länken är skadad, så inget resultat lades till. Be om den igen.
results_link_newer = Resultatet kommer från en nyare version av Hänga gubbe. Ladda om för att uppdatera och försök igen.

opened_title = Ett läxresultat
opened_unknown = Listan finns inte på den här enheten. Lärare: öppna länken där du gjorde listan, eller spara listan här för att samla in resultaten.
opened_keep = Spara listan och resultatet

results_empty = Inga resultat än. Länken att dela ut finns under Läxa på listans sida.
results_empty_wording = Inga resultat än för listan som den ser ut nu.
results_self_reported = Eleverna rapporterar själva: resultaten kommer från deras egna enheter och kan vara påhittade eller gjorda med hjälp. De sparas på den här enheten och i dess säkerhetskopior.
results_wording = Version
results_wording_now = Som den är nu ({ $count })
results_wording_older = Äldre version { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } elev har lämnat in
       *[other] { $count } elever har lämnat in
    }
results_grid = Rätt och fel per elev och ord
results_pupil = Namn
results_score = Poäng
results_class_right = Rätt
results_right = rätt
results_wrong = fel
results_later = sedan { $mark }
results_legend = Ett stort tecken är första försöket och ett litet det senaste. Tryck på ett namn för att rätta det eller radera ett resultat.
results_guessed = gissade
results_stranger = inte på klasslistan
results_csv = Ladda ner CSV
results_file_name = { $list } resultat.csv
results_copy = Kopiera som länkar
results_copied = Kopierat. Klistra in dem i listans resultat på en annan enhet.
results_copy_failed = Webbläsaren ville inte kopiera dem. Flytta dem med en säkerhetskopia.
results_delete_all = Radera alla resultat
results_delete_question = Radera alla resultat för listan?
results_delete_detail =
    { $count ->
        [one] { $count } resultat försvinner. Det går bara att ångra med en säkerhetskopia eller elevens meddelande.
       *[other] { $count } resultat försvinner. Det går bara att ångra med en säkerhetskopia eller elevernas meddelanden.
    }
results_delete_yes = Ja, radera
results_deleted = Raderat.
csv_attempt = Försök
csv_out_of = Av
csv_spelling = stavning
csv_guessing = gissning

pupil_attempt = Försök { $number }: { $right } av { $count }
pupil_by_code = med kortkod
pupil_name_label = Namn på försök { $number }
pupil_rename = Byt namn
pupil_delete = Radera
pupil_delete_question = Radera det här resultatet från { $name }?
pupil_renamed = Resultatet står nu under { $name }.
merge_title = Slå ihop två namn
merge_from = Det här namnet
merge_to = Är samma elev som
merge_action = Slå ihop
merge_same = Välj två olika namn.
merge_done = Resultaten från { $from } står nu under { $to }.

roll_missing =
    { $count ->
        [0] Alla har lämnat in
        [one] { $count } elev har inte lämnat in
       *[other] { $count } elever har inte lämnat in
    }
roll_code_label = Kortkod från { $name }
roll_code_placeholder = Kortkod
roll_code_add = Lägg till
roll_title = Klasslista
roll_box = Klasslista, ett namn per rad
roll_help = Valfri: den visar vilka som inte har lämnat in. Dina nästa listor får den från början.
roll_save = Spara klasslistan
roll_forget = Radera alla klasslistor
roll_forget_question = Radera klasslistan i alla listor?
roll_forget_detail = Resultaten finns kvar.
roll_saved =
    { $count ->
        [0] Listan har nu ingen klasslista.
        [one] Sparade { $count } namn.
       *[other] Sparade { $count } namn.
    }
roll_too_many = En klasslista får ha högst { $most } namn.
roll_long_name = Namn { $number } har fler än { $most } tecken. Klistra bara in namnen.
roll_twice = Namn { $first } och { $second } är likadana. Lägg till en initial för att skilja dem åt.

hardest_title = Svåraste orden
hardest_none = Alla klarade alla ord på första försöket.
hardest_missed = missades av { $count } av { $pupils }
hardest_slip_at = { $letter } i stället för { $wanted }, bokstav { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Gör en lista av dem
hardest_name = Svårast i { $list }
