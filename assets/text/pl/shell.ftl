### Model-written. docs/text.md says how to correct it.
###
### miss = błąd; hint = podpowiedź; clue = opis; guess = zgadywać, próba; word = słowo; letter = litera
### list = lista; homework = zadanie (domowe); attempt = podejście; result = wynik; streak = seria
### score, points = punkty; life = życie; Journey = Wyprawa; host, Evil = Spryciarz; rules = zasady
### level = poziom; badge = odznaka; collection = kolekcja; backup = kopia (zapasowa); player = gracz
### pupil = uczeń; link = link; review (of a game) = analiza; review (in Learn) = powtórka; Learn = Nauka
### Spelling = Dyktando; practice = trening; scene = scenka; challenge = wyzwanie; Dots = Kulki
### dot = kulka; pin = kołek; board = plansza
### Names of languages are in lower case, so that they can follow "język" and "alfabet".

language = pl
locale = pl-PL
direction = ltr
language_itself = Polski
name = Wisielec
tagline = Odgadnij słowo, litera po literze.
description = Wisielec na telefon, do szkoły i dla czytników ekranu. Działa bez internetu, bez konta, reklam i śledzenia.
no_such_file = Pod tym adresem nic nie ma.

menu_main_label = Menu
menu_play = Graj
menu_new_game = Nowa gra
menu_rules = Zasady
menu_submit = Dodaj słowo
menu_daily = Słowo dnia
menu_daily_line = Codziennie nowe słowo
menu_journey = Wyprawa
menu_journey_line = Dziesięć słów. Dasz radę?
menu_learn = Nauka
menu_learn_line = Słowa, które zapamiętasz
menu_lists = Listy słów
menu_lists_line = Twórz i wysyłaj własne
menu_streak = Seria
menu_points = Punkty
menu_words = Słowa
menu_badges = Odznaki
menu_more = Więcej
menu_language = Język

boot_loading = Wczytywanie…
boot_slow = Wczytywanie trwa dłużej niż zwykle.
boot_connection = Nie udało się wczytać gry. Sprawdź połączenie.
boot_broken = Nie udało się wczytać gry. Na stronie brakuje pliku albo jest on uszkodzony.
boot_outdated = Nie udało się wczytać gry, bo właśnie pojawiła się nowa wersja. Odśwież stronę, aby ją pobrać.
boot_framed = Strona, na której jest ta gra, nie pozwala jej się wczytać. Otwórz grę w osobnej karcie:
boot_from_file = Wisielec nie uruchomi się z pliku na tym urządzeniu. Otwórz go z serwera WWW.
boot_crashed = Coś poszło nie tak i gra się zatrzymała. Odśwież stronę, aby grać dalej.
boot_too_old = Ta przeglądarka jest za stara dla Wisielca. Potrzeba co najmniej: iOS lub iPadOS 16, Safari 16, Chrome 105 albo Firefox 115.
boot_no_wasm = Wisielec potrzebuje WebAssembly, a w tej przeglądarce go nie ma albo jest wyłączone.
boot_no_script = Wisielec działa tylko wtedy, gdy JavaScript jest włączony. Włącz go dla tej strony i odśwież ją.
boot_try_again = Spróbuj znowu
boot_reload = Odśwież

offline_ready = Możesz grać bez internetu.
update_ready = Jest nowa wersja.
update_now = Aktualizuj
update_later = Później

frame_download = Ta gra jest częścią innej strony, która może blokować pobieranie. Jeśli plik się nie pobrał, skopiuj stąd jego tekst.
frame_file_text = Tekst pliku
frame_close = Zamknij
