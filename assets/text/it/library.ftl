library_title = Liste già pronte
library_help = Giocane una, tienine una copia da modificare o stampare, oppure assegnala come compito.
library_dolch = Parole inglesi frequenti (Dolch)
library_england = Ortografia delle scuole inglesi
library_themes = Prime parole, per tema
library_credit = Frasi e traduzioni sono scritte da un modello di IA: leggi la lista prima di assegnarla.
library_sources = Fonti e licenze
library_unknown = Questa lista già pronta non esiste.

library_part =
    { $list ->
        [dolch-pre-primer] Primi passi
        [dolch-primer] Prime letture
        [dolch-first] Classe prima
        [dolch-second] Classe seconda
        [dolch-third] Classe terza
        [dolch-nouns] Nomi
        [england-3-4] 3º e 4º anno
        [england-5-6] 5º e 6º anno
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, primi passi
        [dolch-primer] Dolch, prime letture
        [dolch-first] Dolch, classe prima
        [dolch-second] Dolch, classe seconda
        [dolch-third] Dolch, classe terza
        [dolch-nouns] Dolch, nomi
        [england-3-4] Ortografia inglese, 3º e 4º anno
        [england-5-6] Ortografia inglese, 5º e 6º anno
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Parole
library_all = Tutte e { $count } le parole
library_set = Parole da { $first } a { $last }
library_play = Gioca
library_copy = Tieni una copia
library_homework = Dai come compito
library_too_many = Un compito ha al massimo { $most } parole. Scegli un gruppo di dieci sotto «Parole».
