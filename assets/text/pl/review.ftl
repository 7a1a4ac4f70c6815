review_back = Wróć do gry
review_list_separator = { ", " }

review_no_game = Skończ grę, a pojawi się tu jej analiza.
review_left_pack = Nie ocenię tej gry, bo jej słowa nie ma już na naszej liście.
review_not_our_word = Nie ocenię tej gry: w słowniku mam tylko pojedyncze angielskie słowa, więc nie wiem, co jeszcze mogło pasować.

review_sharp_lucky = Litery wybrane mądrze, a do tego dopisało ci szczęście.
review_sharp_even = Litery wybrane mądrze, bez szczególnego szczęścia.
review_sharp_unlucky = Litery wybrane mądrze, ale zabrakło ci szczęścia.
review_sharp_evil = Litery wybrane mądrze, a Spryciarz nie zostawia nic przypadkowi.
review_fair_lucky = Litery wybrane całkiem nieźle, a szczęście pomogło.
review_fair_even = Litery wybrane całkiem nieźle, bez szczególnego szczęścia.
review_fair_unlucky = Litery wybrane całkiem nieźle, ale zabrakło ci szczęścia.
review_fair_evil = Litery wybrane całkiem nieźle, a Spryciarz nie zostawia nic przypadkowi.
review_wild_lucky = Litery wybrane ryzykownie, ale dopisało ci szczęście.
review_wild_even = Litery wybrane ryzykownie, bez szczególnego szczęścia.
review_wild_unlucky = Litery wybrane ryzykownie, a do tego zabrakło ci szczęścia.
review_wild_evil = Litery wybrane ryzykownie, a Spryciarz nie zostawia nic przypadkowi.
review_other_language = Umiem policzyć pasujące słowa, ale za słabo znam język { $language }, by ocenić umiejętności i szczęście.
review_had_clue = Pomagał ci opis, a ja nie umiem czytać opisów, więc nie odróżnię umiejętności od szczęścia.
review_no_letters = Nie padła żadna litera, więc nie ma czego oceniać.

review_skill = Umiejętności
review_skill_sharp = Mądrze
review_skill_fair = Nieźle
review_skill_wild = Ryzykownie
review_luck = Szczęście
review_luck_lucky = Dopisało
review_luck_even = Jak zwykle
review_luck_unlucky = Pech

review_chart_title = Słowa, które wciąż pasowały
review_chart_label = Pasujące słowa, na początku i po każdym ruchu: { $counts }
review_counted_category =
    Liczę słowa z naszej listy, z kategorii „{ $category }”, które mają { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
       *[many] { $letters } liter
    }.
review_counted_host =
    Liczę słowa, które mógł wybrać Spryciarz i które mają { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
       *[many] { $letters } liter
    }.
review_counted_classic =
    Liczę słowa z Listy klasycznej, które mają { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
       *[many] { $letters } liter
    }.
review_counted_dictionary =
    To słowo nie pochodzi z naszych kategorii, więc liczę słowa z mojego angielskiego słownika, które mają { $letters ->
        [one] { $letters } literę
        [few] { $letters } litery
       *[many] { $letters } liter
    }. Jeśli go tam nie było, też je doliczam.

review_rivals_title = Ty i komputer
review_you = Ty
review_computer = Komputer
review_computer_by_heart =
    { $basis ->
        [host] Komputer, który zna na pamięć słowa Spryciarza
        [classic] Komputer, który zna na pamięć Listę klasyczną
        [dictionary] Komputer, który zna na pamięć słownik i to słowo
       *[category] Komputer, który zna na pamięć naszą listę
    }
review_won =
    Wygrana, { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }
review_lost =
    Przegrana, { $misses ->
        [one] { $misses } błąd
        [few] { $misses } błędy
       *[many] { $misses } błędów
    }
review_dodged = Spryciarz uciekł do innego słowa: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } to trafienie
review_miss = { $letter } to błąd
review_right_word = { $word } to właściwe słowo
review_wrong_word = { $word } to nie to słowo
review_revealed = Podpowiedź odkryła { $letter }
review_took_clue = Bierzesz opis
review_gave_up = Poddajesz się

review_moves_title = Ruch po ruchu
review_chances_note =
    { $basis ->
        [dictionary] Każdą szansę liczę na podstawie widocznych liter i zwykłej angielszczyzny. Nie biorę pod uwagę twojej wiedzy o liście ani o osobie, która wybrała słowo.
       *[category] Nikt nie zna naszej listy na pamięć, więc każdą szansę liczę na podstawie widocznych liter i najróżniejszych zwykłych angielskich słów, nie tylko naszych.
    }
review_grade_best = Najlepszy
review_grade_good = Dobry
review_grade_risky = Ryzykowny
review_grade_long_shot = Na ślepo
review_grade_after_clue = Z opisem
review_chance_best = Szansa wynosiła { $chance } i lepszej nie było.
review_chance = Szansa wynosiła { $chance }. Najlepsza była litera { $best }: { $best_chance }.
review_fitted_all =
    { $count ->
        [one] Pasowało { $count } słowo
        [few] Pasowały { $count } słowa
       *[many] Pasowało { $count } słów
    } { $basis ->
        [host] z zapasu Spryciarza
        [classic] z Listy klasycznej
        [dictionary] ze słownika
       *[category] z naszej listy
    }: { $words }
review_fitted_some =
    { $count ->
        [one] Pasowało { $count } słowo
        [few] Pasowały { $count } słowa
       *[many] Pasowało { $count } słów
    } { $basis ->
        [host] z zapasu Spryciarza
        [classic] z Listy klasycznej
        [dictionary] ze słownika
       *[category] z naszej listy
    }, na przykład { $words }
