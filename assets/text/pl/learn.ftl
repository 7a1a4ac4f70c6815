learn_title = Nauka
learn_course = Słowa do nauki
learn_clues = Język opisów
learn_missed_course = { $language }, nieodgadnięte słowa
learn_loading = Wczytywanie słów…
learn_failed = Nie udało się wczytać słów.

learn_today = Dziś: { $words }
learn_to_review =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    } do powtórki
learn_new_words =
    { $count ->
        [one] { $count } nowe słowo
        [few] { $count } nowe słowa
       *[many] { $count } nowych słów
    }
learn_to_repeat =
    { $count ->
        [one] { $count } poprawka
        [few] { $count } poprawki
       *[many] { $count } poprawek
    }
learn_reviewed =
    { $count ->
        [one] { $count } powtórka
        [few] { $count } powtórki
       *[many] { $count } powtórek
    }
learn_minutes =
    Około { $count ->
        [one] minuty
        [few] { $count } minut
       *[many] { $count } minut
    }.
learn_waiting =
    { $count ->
        [one] Jeszcze { $count } może poczekać na inny dzień.
        [few] Jeszcze { $count } mogą poczekać na kolejne dni.
       *[many] Jeszcze { $count } może poczekać na kolejne dni.
    }
learn_start = Zacznij naukę
learn_done = Na dziś koniec!
learn_done_detail = Za tobą: { $words }.
learn_nothing_due = Dziś nic nie czeka
learn_tomorrow =
    { $count ->
        [0] Jutro nie wróci żadne słowo.
        [one] Jutro wróci { $count } słowo.
        [few] Jutro wrócą { $count } słowa.
       *[many] Jutro wróci { $count } słów.
    }
learn_more = Poznaj jeszcze kilka
learn_review_more = Powtórz jeszcze kilka
learn_also_due = Czekają też:
learn_other_course = { $name }: { $count }
learn_see_progress = Zobacz postępy

learn_progress = Twoje postępy
learn_new = Nowe
learn_learning = Uczę się
learn_known = Umiem
learn_week = Powtórki na najbliższy tydzień
learn_week_today = Dziś
learn_words = Twoje słowa ({ $count })
learn_more_words = Pokaż więcej
learn_word_state =
    { $days ->
        [0] { $stage }, powtórka teraz
        [1] { $stage }, powtórka jutro
       *[other] { $stage }, powtórka za { $days } dni
    }
learn_remove = Usuń
learn_remove_word = Usuń słowo { $word }
learn_remove_question = Usunąć słowo „{ $word }”?
learn_remove_detail = Nie wróci już do powtórki.
learn_remove_yes = Tak, usuń

learn_how = Jak to działa
learn_how_new = Każde nowe słowo najpierw oglądasz, a potem zgadujesz po znaczeniu.
learn_how_back = Słowo wraca następnego dnia. Za każdym razem, gdy je pamiętasz, znika na dłużej. Po błędach i podpowiedziach wraca szybciej.
learn_how_known = Gdy już umiesz słowo, piszesz je od pierwszej litery, z ogonkami i akcentami.
learn_how_missed = Gdy w jakiejś grze nie odgadniesz słowa, dotknij „Dodaj do Nauki”, a trafi tutaj.

learn_new_word = Nowe słowo
learn_look_again = Najpierw spójrz
learn_games_left =
    { $count ->
        [0] Ostatnie
       *[other] Jeszcze { $count }
    }
learn_opening = To znaczy „{ $meaning }”.
learn_give_up_detail = Zobaczysz słowo, a ono niedługo wróci.
learn_back_today = Wróci dziś jeszcze raz.
learn_back_in =
    { $days ->
        [0] Wróci jeszcze dziś.
        [1] Wróci jutro.
       *[other] Wróci za { $days } dni.
    }

learn_add =
    { $count ->
        [one] Dodaj do Nauki
        [few] Dodaj je do Nauki
       *[many] Dodaj je do Nauki
    }
learn_add_done = Już w Nauce
learn_added =
    { $count ->
        [one] To słowo znajdziesz w menu, w Nauce.
        [few] Te słowa znajdziesz w menu, w Nauce.
       *[many] Te słowa znajdziesz w menu, w Nauce.
    }
