tab_title = { $screen } · Wisielec
menu_tab_title = Wisielec
menu = Menu
greeting = Cześć, { $name }!
two_sentences = { $first } { $next }

play = Graj
play_again = Zagraj znowu
new_game = Nowa gra
statistics = Statystyki
quit = Wyjdź
cancel = Anuluj
close = Zamknij
dismiss = Ukryj

share = Udostępnij
copied = Skopiowano. Wklej, gdzie chcesz.
copy_text_by_hand = Skopiuj zaznaczony tekst, aby go udostępnić.
text_to_share = Tekst do udostępnienia

screen_loading = Wczytywanie…
screen_failed = Nie udało się wczytać tego ekranu.
loading_slowly = Wczytywanie trwa dłużej niż zwykle.
load_connection = Sprawdź połączenie.
load_outdated = Od otwarcia tej strony pojawiła się nowa wersja gry. Odśwież stronę, aby ją pobrać.
load_broken = Na stronie brakuje pliku albo jest on uszkodzony.
try_again = Spróbuj znowu
reload = Odśwież

storage_blocked = Ta przeglądarka blokuje zapis danych. Możesz grać, ale nic się nie zapisze.
storage_full = Pamięć jest pełna, więc twoje ostatnie ruchy się nie zapisały. Zwolnij miejsce, zanim wyjdziesz.
storage_damaged = Część zapisanych danych była uszkodzona. To, czego nie dało się odczytać, odłożono na bok.
storage_stuck = Część zapisanych danych jest uszkodzona, a w pamięci brak miejsca, by je przenieść. Zmiany w nich nie zapiszą się, dopóki nie usuniesz uszkodzonych danych.
storage_newer = Część zapisanych danych pochodzi z nowszej wersji. Pozostaną nietknięte, a zmiany w nich się nie zapiszą.
download_it = Pobierz je
back_up = Zrób kopię
not_saved_full = Nie zapisano, bo pamięć tej przeglądarki jest pełna.
not_saved_newer = Nie zapisano, bo dane w pamięci pochodzą z nowszej wersji. Odśwież stronę, aby zaktualizować grę.

goodbye = Do zobaczenia!
goodbye_to = Do zobaczenia, { $name }!
goodbye_thanks = Dzięki za zabawę! Niedokończona gra na ciebie poczeka.
goodbye_standing =
    Wygrane: { $wins } z { $games ->
        [one] { $games } gry
        [few] { $games } gier
       *[many] { $games } gier
    }. Twoje punkty: { $score }.

not_found_title = Nie ma takiej strony
not_found = Ta strona nie istnieje. Link może być źle wpisany albo ucięty.
go_to_start = Wróć na początek
