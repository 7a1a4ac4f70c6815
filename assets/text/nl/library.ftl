library_title = Voorbeeldlijsten
library_help = Speel een lijst, bewaar een kopie om te bewerken of af te drukken, of geef hem op als huiswerk.
library_dolch = Engelse flitswoorden van Dolch
library_england = Verplichte spellingwoorden in Engeland
library_themes = Eerste woorden, per thema
library_credit = De zinnen en vertalingen zijn door een taalmodel geschreven. Lees een lijst dus door voordat je hem opgeeft.
library_sources = Bronnen en licenties
library_unknown = Die voorbeeldlijst bestaat niet.

library_part =
    { $list ->
        [dolch-pre-primer] Peuters
        [dolch-primer] Kleuters
        [dolch-first] Leerjaar 1
        [dolch-second] Leerjaar 2
        [dolch-third] Leerjaar 3
        [dolch-nouns] Zelfstandige naamwoorden
        [england-3-4] Jaar 3 en 4
        [england-5-6] Jaar 5 en 6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch peuters
        [dolch-primer] Dolch kleuters
        [dolch-first] Dolch leerjaar 1
        [dolch-second] Dolch leerjaar 2
        [dolch-third] Dolch leerjaar 3
        [dolch-nouns] Dolch zelfstandige naamwoorden
        [england-3-4] Engelse spelling jaar 3 en 4
        [england-5-6] Engelse spelling jaar 5 en 6
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Woorden
library_all = Alle { $count } woorden
library_set = Woord { $first } t/m { $last }
library_play = Spelen
library_copy = Bewaar een kopie
library_homework = Geef als huiswerk
library_too_many = Huiswerk heeft hoogstens { $most } woorden. Kies bij Woorden een groepje van tien.
