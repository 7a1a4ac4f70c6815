journey_title = Wyprawa

journey_headline = Dziesięć słów. Jak daleko zajdziesz?
journey_rule_pick = Przed każdym słowem wybierasz ścieżkę. Słowa są coraz trudniejsze.
journey_rule_lives =
    Masz { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    }. Błąd zabiera jedno, a odgadnięte słowo oddaje { $refill }.
journey_rule_host = Na końcu czeka Spryciarz.
journey_start = Ruszaj na wyprawę
journey_loading = Pobieranie słów…
journey_failed = Nie udało się pobrać słów.
journey_too_few_words = Ten język ma za mało słów na wyprawę. Wybierz inny na ekranie „Nowa gra”.
journey_best = Twój rekord: { $words } z { $stages } słów
journey_best_finished =
    Twój rekord: komplet { $stages } słów i { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    } w zapasie
journey_replace_question = Zakończyć obecną wyprawę?
journey_replace_detail = Jesteś przy słowie { $stage } z { $stages }. Do tej wyprawy nie da się potem wrócić.
journey_replace_detail_word = Jesteś przy słowie { $stage } z { $stages }. To słowo policzy się jako przegrane, a do wyprawy nie da się wrócić.
journey_replace_yes = Tak, zacznij nową

journey_invitation = Ktoś zaprasza cię na wyprawę!
journey_invitation_words = Macie te same ścieżki. Język: { $language }.
journey_invitation_known = Znasz już tę wyprawę, więc nie pobijesz na niej rekordu.
journey_invitation_in_hand = Właśnie jesteś na tej wyprawie.
journey_go_on = Wędruj dalej

journey_map = Kręta ścieżka do wieży Spryciarza. Miś jest na przystanku { $stage } z { $stages }.
journey_fork = Słowo { $stage } z { $stages }
journey_fork_prompt = Którędy pójdziesz?
journey_fork_last = Spryciarz!
journey_fork_last_prompt = Podmienia słowo, żeby ci się wymknąć. Gdzie go złapiesz?
journey_offer =
    { $level } · { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }
journey_start_again = Od nowa
journey_heading = Wyprawa
journey_standing = { $stage } z { $stages }
journey_word_opening =
    { $lives ->
        [one] To twoje ostatnie życie. Uważaj!
        [few] Wybierz literę. Każdy błąd kosztuje życie.
       *[many] Wybierz literę. Każdy błąd kosztuje życie.
    }
journey_give_up_detail = Zobaczysz słowo, ale policzy się jako przegrane i tu skończy się twoja wyprawa.
journey_note_won =
    { $lives ->
        [0] Nadal masz wszystkie życia.
        [one] Odzyskujesz { $lives } życie.
        [few] Odzyskujesz { $lives } życia.
       *[many] Odzyskujesz { $lives } żyć.
    }
journey_note_lost = Tu kończy się twoja wyprawa.
journey_see_result = Zobacz wynik

journey_won = Spryciarz pokonany!
journey_won_detail =
    Masz komplet { $stages } słów i { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    } w zapasie.
journey_lost = Tu kończy się twoja wyprawa
journey_lost_detail =
    { $solved ->
        [0] Pierwsze słowo uciekło. Może następna ścieżka będzie łatwiejsza.
       *[other] Udało ci się odgadnąć { $solved } z { $stages } słów.
    }
journey_new_best = Twój nowy rekord!
journey_replayed = Ta wyprawa była ci już znana, więc nie liczy się do rekordu.
journey_words = Twoje słowa
journey_leg_clean = Bez błędu
journey_leg_won =
    Koszt: { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    }
journey_leg_lost = Nieodgadnięte
journey_friend = Rzuć wyzwanie
journey_friend_detail = Ten link prowadzi na tę samą wyprawę. Przycisk „Udostępnij” wysyła go z twoim wynikiem i nie zdradza żadnych słów.
journey_link = Link
journey_share_line =
    { $lives ->
        [0] Wisielec: Wyprawa { $solved }/{ $stages } { $marks } Zajdziesz dalej? { $link }
       *[other] Wisielec: Wyprawa { $solved }/{ $stages } { $marks } ❤️{ $lives } Pójdzie ci lepiej? { $link }
    }
journey_share_replay = Wisielec: Wyprawa { $solved }/{ $stages } { $marks } (kolejny raz) { $link }
