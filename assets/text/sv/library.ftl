library_title = Färdiga listor
library_help = Spela en, spara en kopia att ändra eller skriva ut, eller ge den i läxa.
library_dolch = Vanliga engelska ord (Dolch)
library_england = Stavningsord ur Englands läroplan
library_themes = Första orden, efter tema
library_credit = Meningarna och översättningarna är skrivna av en AI-modell, så läs listan innan du ger den i läxa.
library_sources = Källor och licenser
library_unknown = Det finns ingen sådan färdig lista.

library_part =
    { $list ->
        [dolch-pre-primer] Förskola
        [dolch-primer] Förskoleklass
        [dolch-first] Årskurs 1
        [dolch-second] Årskurs 2
        [dolch-third] Årskurs 3
        [dolch-nouns] Substantiv
        [england-3-4] Skolår 3 och 4
        [england-5-6] Skolår 5 och 6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, förskola
        [dolch-primer] Dolch, förskoleklass
        [dolch-first] Dolch, årskurs 1
        [dolch-second] Dolch, årskurs 2
        [dolch-third] Dolch, årskurs 3
        [dolch-nouns] Dolch, substantiv
        [england-3-4] Stavningsord, skolår 3 och 4
        [england-5-6] Stavningsord, skolår 5 och 6
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Ord
library_all = Alla { $count } ord
library_set = Ord { $first } till { $last }
library_play = Spela
library_copy = Spara en kopia
library_homework = Ge i läxa
library_too_many = En läxa får ha högst { $most } ord. Välj en grupp med tio under Ord.
