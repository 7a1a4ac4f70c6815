collected_of = { $category }: { $won } z { $total }
collected =
    { $category }: { $won ->
        [one] { $won } słowo
        [few] { $won } słowa
       *[many] { $won } słów
    }

badge_name =
    { $badge ->
        [first-win] Pierwsze koty za płoty
        [no-miss] Strzał w dziesiątkę
        [last-chance] O mały włos
        [hard-word] Twardy orzech
        [evil-host] Chytry lis
        [streak] Dobra passa
        [long-streak] Jak burza
        [daily-word] Ranny ptaszek
        [daily-week] Siedem cudów
        [daily-month] Księżyc w pełni
        [some-words] Zapasy wiewiórki
        [many-words] Mol książkowy
        [two-languages] Poliglota
        [every-category] Groch z kapustą
        [full-collection] Pełna chata
        [some-points] Kieszonkowe
        [more-points] Skrzynia skarbów
        [most-points] Klejnoty koronne
        [journey-half] Czas na biwak
        [journey-end] Na dachu świata
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Wygraj grę.
        [no-miss] Wygraj bez żadnego błędu.
        [last-chance] Wygraj, mając w zapasie tylko jeden błąd.
        [hard-word] Odgadnij słowo z poziomu „Trudny”.
        [evil-host] Pokonaj Spryciarza.
        [streak] Wygraj { $goal } razy z rzędu.
        [long-streak] Wygraj { $goal } razy z rzędu.
        [daily-word] Odgadnij słowo dnia.
        [daily-week] Odgadnij słowo dnia w jego dniu, { $goal } dni z rzędu.
        [daily-month] Odgadnij { $goal ->
            [one] { $goal } słowo
            [few] { $goal } słowa
           *[many] { $goal } słów
        } dnia. Minione dni też się liczą.
        [some-words] Zbierz { $goal ->
            [one] { $goal } słowo
            [few] { $goal } słowa
           *[many] { $goal } słów
        }.
        [many-words] Zbierz { $goal ->
            [one] { $goal } słowo
            [few] { $goal } słowa
           *[many] { $goal } słów
        }.
        [two-languages] Odgadnij słowa w { $goal } językach.
        [every-category] Odgadnij po słowie z każdej kategorii jednego języka.
        [full-collection] Zbierz całą kolekcję.
        [some-points] Zdobądź łącznie { $goal ->
            [one] { $goal } punkt
            [few] { $goal } punkty
           *[many] { $goal } punktów
        }.
        [more-points] Zdobądź łącznie { $goal ->
            [one] { $goal } punkt
            [few] { $goal } punkty
           *[many] { $goal } punktów
        }.
        [most-points] Zdobądź łącznie { $goal ->
            [one] { $goal } punkt
            [few] { $goal } punkty
           *[many] { $goal } punktów
        }.
        [journey-half] Odgadnij { $goal ->
            [one] { $goal } słowo
            [few] { $goal } słowa
           *[many] { $goal } słów
        } na jednej Wyprawie.
        [journey-end] Ukończ Wyprawę.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Pamiętne wygrane
        [streaks] Tak trzymaj
        [words] Łowy na słowa
        [milestones] Coraz dalej
       *[other] { $group }
    }

badges_title = Odznaki
badges_empty = Od pierwszej odznaki dzieli cię jedna wygrana.
badges_earned = Masz { $earned } z { $all } odznak.
badge_earned = Zdobyta
badge_not_earned = Jeszcze niezdobyta

collections_title = Kolekcje
collections_language = Język słów
collections_empty = Odgadnij słowo, a będzie twoje, razem ze znaczeniem.
collections_total =
    Masz { $won ->
        [one] { $won } słowo
        [few] { $won } słowa
       *[many] { $won } słów
    } (język { $language }).
collection_empty =
    { $total ->
        [one] Kryje się tu { $total } słowo. Odgadnij je, a będzie twoje.
        [few] Kryją się tu { $total } słowa. Każde odgadnięte będzie twoje.
       *[many] Kryje się tu { $total } słów. Każde odgadnięte będzie twoje.
    }
collection_left =
    { $left ->
        [0] Masz już wszystkie!
        [one] { $left } słowo do odkrycia
        [few] { $left } słowa do odkrycia
       *[many] { $left } słów do odkrycia
    }
collection_play = Graj w tej kategorii
collection_meanings_failed = Nie udało się wczytać znaczeń.
collection_unknown = Język { $language } nie ma takiej kolekcji.
collection_see_all = Wszystkie kolekcje

progress_tabs = Twoje postępy
progress_count = { $done } z { $goal }
