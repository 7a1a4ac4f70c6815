rules_title = Zasady

rules_how = Jak grać
rules_aim = Odgadnij ukryte słowo, litera po literze. Dobra litera pojawia się wszędzie tam, gdzie stoi w słowie.
rules_misses = Zła litera to błąd. W każdej chwili możesz podać całe słowo, ale złe słowo to też błąd.
rules_quitting = Gdy wyjdziesz, gra na ciebie poczeka. Jeśli się poddasz albo po próbie lub podpowiedzi zaczniesz nową grę, najpierw zobaczysz pytanie, a potem policzy się przegrana.

rules_words = Poziomy i słownictwo
rules_vocabulary = Słownictwo mówi, jak znane są słowa. Na ekranie „Nowa gra” wybierz „Dla dzieci”, by dostać słowa, które dziecko umie napisać, albo „Dla znawców”, by dostać rzadsze.

rules_hints = Podpowiedzi
rules_hint_clue = Jeśli słowo ma ukryty opis, pierwsza podpowiedź go pokazuje i nie liczy się jak błąd. Spryciarz zamiast opisu zdradza kategorię.
rules_hint_letter = Każda inna podpowiedź odkrywa literę i liczy się jak błąd. Nigdy nie odkryje ostatniej litery ani nie będzie ostatnim błędem.
rules_hint_no_clue = Twoje własne słowa nie mają opisu, a słowo z listy lub od znajomych też może go nie mieć. Wtedy już pierwsza podpowiedź liczy się jak błąd. Lista może też mieć wyłączone podpowiedzi.
rules_hint_points =
    Każda podpowiedź, także pierwsza, odejmuje { $per_hint ->
        [one] { $per_hint } punkt
        [few] { $per_hint } punkty
       *[many] { $per_hint } punktów
    } od punktowanej wygranej.

rules_spelling_order = Napisz słowo od pierwszej litery do ostatniej. Dobra litera wypełnia tylko najbliższą lukę, a ogonki i akcenty się liczą.
rules_spelling_prompt = Jeśli urządzenie umie mówić, usłyszysz słowo. Jeśli nie, dostaniesz opis albo zobaczysz słowo, zanim się zakryje.
rules_spelling_right = Słowo jest dobrze napisane tylko wtedy, gdy nie było błędu ani podpowiedzi. Na liście pozostałe słowa wracają jeszcze raz. Dyktando nie liczy się do statystyk.
rules_spelling_keys = Każdej litery można użyć wiele razy, a zła za każdym razem jest błędem.
rules_limit = Przegrywasz przy { $misses }. błędzie.
rules_chosen_limit = Przegrywasz przy { $misses }. błędzie, chyba że wybierzesz inny limit.
rules_blank = Ukryta litera wygląda tak: „{ $blank }”.
rules_repeats_cost = Zła litera lub złe słowo za każdym razem jest błędem. Powtórzenie dobrej litery nic nie kosztuje.
rules_repeats_free = Powtórzenie próby nic nie kosztuje.
rules_words_evil = Spryciarz nie wybiera słowa. Ucieka od słowa do słowa z naszego zestawu tak długo, jak może, ale nigdy nie kłamie.
rules_words_classic = Słowa pochodzą z Listy klasycznej ({ $count }, po angielsku), chyba że wybierzesz inne.
rules_words_by_level = Przed każdym słowem z naszego zestawu wybierasz poziom łatwy lub trudny, chyba że poziom jest już podany.
rules_words_pack = Słowa pochodzą z naszego zestawu. Gdy grasz po angielsku i nie wybierasz poziomu, słownictwa ani kategorii, trafiają się też twoje własne, chyba że wyłączysz to w Ustawieniach.
rules_scene =
    { $scene ->
        [gallows] Zwykła scenka to szubienica.
        [tornado] Zwykła scenka to tornado.
        [balloons] Zwykła scenka to balony.
        [snowman] Zwykła scenka to bałwan.
        [rocket] Zwykła scenka to rakieta.
        [sandcastle] Zwykła scenka to zamek z piasku.
       *[other] Zwykła scenka to „{ $name }”.
    }

rules_score = Punkty
rules_score_win =
    Wygrana daje { $easy ->
        [one] { $easy } punkt
        [few] { $easy } punkty
       *[many] { $easy } punktów
    } za łatwe słowo, { $medium } za średnie i { $hard } za trudne lub za Spryciarza.
rules_score_extras = Każdy błąd, który został w zapasie, dodaje { $per_miss } pkt (najwyżej { $most } razy), a każda podpowiedź odejmuje { $per_hint } pkt. Wygrana daje co najmniej { $least } pkt.
rules_score_nothing = Punkty są za słowa z naszego zestawu, z Listy klasycznej i za słowo dnia. Nie ma ich za przegraną, Dyktando, własne słowa, listy ani słowo od znajomych.

rules_keys = Klawisze
rules_keys_help = Dotknij litery albo ją wpisz, z czytnikiem ekranu lub bez. Strzałkami poruszasz się po literach, a klawiszem Esc je opuszczasz. Naciśnij ?, aby czytnik ekranu przeczytał całą grę. W polu „Wpisz słowo” można też wpisywać pojedyncze litery.
