library_title = Gotowe listy
library_help = Zagraj, zachowaj kopię do edycji lub druku albo zadaj listę do domu.
library_dolch = Częste słowa angielskie (Dolch)
library_england = Obowiązkowa pisownia w szkołach w Anglii
library_themes = Pierwsze słowa według tematów
library_credit = Zdania i tłumaczenia napisał model AI, więc przeczytaj listę, zanim ją zadasz.
library_sources = Źródła i licencje
library_unknown = Nie ma takiej gotowej listy.

library_part =
    { $list ->
        [dolch-pre-primer] Przedszkole
        [dolch-primer] Zerówka
        [dolch-first] Klasa 1
        [dolch-second] Klasa 2
        [dolch-third] Klasa 3
        [dolch-nouns] Rzeczowniki
        [england-3-4] Klasy 3 i 4
        [england-5-6] Klasy 5 i 6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch: przedszkole
        [dolch-primer] Dolch: zerówka
        [dolch-first] Dolch: klasa 1
        [dolch-second] Dolch: klasa 2
        [dolch-third] Dolch: klasa 3
        [dolch-nouns] Dolch: rzeczowniki
        [england-3-4] Angielska pisownia: klasy 3 i 4
        [england-5-6] Angielska pisownia: klasy 5 i 6
       *[other] { $list }
    }
library_theme_name = { $theme } ({ $language })
library_set_name = { $name }, { $first }–{ $last }

library_words = Słowa
library_all = Wszystkie słowa ({ $count })
library_set = Słowa od { $first } do { $last }
library_play = Graj
library_copy = Zachowaj kopię
library_homework = Zadaj do domu
library_too_many = Zadanie może mieć do { $most } słów. W polu „Słowa” wybierz zestaw dziesięciu.
