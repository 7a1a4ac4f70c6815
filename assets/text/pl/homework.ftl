homework_link = Link do zadania
homework_link_note = Uczeń podaje imię, gra i dostaje wynik do oddania. Żaden serwer nie widzi słów ani imion.
homework_spelling_note = Sprawdza pisownię
homework_guessing_note = Zabawa w zgadywanie
homework_comes_back = Otwieraj odesłane linki albo wklejaj je do { $page }.
homework_results_page = wyników tej listy
homework_too_many = Zadanie może mieć do { $most } słów, a ta lista ma ich { $count }. Powiel ją i skróć kopię.
homework_too_long = Ta lista nie zmieści się w linku. Skróć opisy albo ją podziel.
homework_no_code = To zadanie nie zmieści się w kodzie QR. Wyślij link albo skróć opisy.

results_title = Wyniki
results_box = Wyniki
results_box_help = Wklej wiadomości od uczniów: ile chcesz i bez żadnych zmian. Krótki kod wpisz w jednej linii z imieniem.
results_add = Dodaj wyniki
results_too_long = To za dużo naraz. Wklejaj za jednym razem do { $most } wyników lub do 1 MB.
results_none_found = Nie ma tu linku z wynikiem ani krótkiego kodu.
results_added =
    { $count ->
        [0] Nic nowego.
        [one] Dodano { $count } wynik.
        [few] Dodano { $count } wyniki.
       *[many] Dodano { $count } wyników.
    }
results_repeats =
    { $count ->
        [one] { $count } wynik się powtórzył.
        [few] { $count } wyniki się powtórzyły.
       *[many] { $count } wyników się powtórzyło.
    }
results_added_one = Dodano wynik. { $name }: { $right } z { $count }.
results_repeat_one = { $name }: ten wynik już tu jest.
results_other_list = { $name }: ten wynik dotyczy innej listy, „{ $list }”, i tam go zapisano.
results_outdated = { $name }: ten wynik dotyczy starszej wersji tej listy i przy niej go zapisano.
results_unknown_list = { $name }: ten wynik dotyczy innej listy, „{ $list }”, której nie ma na tym urządzeniu. Otwórz link z wynikiem, aby go zobaczyć.
results_full = { $name }: nie dodano wyniku, bo lista mieści do { $most } wyników. Usuń kilka albo powiel listę.
results_no_name = „{ $quote }” ma dobry kod, ale brak wyraźnego imienia. Wpisz przed kodem samo imię ucznia, w pełnej postaci.
results_bad_code = „{ $quote }” nie jest kodem do tej ani żadnej innej z twoich list. Sprawdź każdy znak. Nie dodano wyniku.
results_list_link = „{ $quote }” to link do listy, a nie wynik. Poproś o link z ostatniego ekranu.
results_quote = „{ $quote }”:
results_link_cut_off = Link z tym wynikiem jest ucięty, więc niczego nie dodano. Poproś o niego jeszcze raz.
results_link_damaged = Link z tym wynikiem jest uszkodzony, więc niczego nie dodano. Poproś o niego jeszcze raz.
results_link_newer = Ten wynik pochodzi z nowszej wersji Wisielca. Odśwież stronę, aby zaktualizować grę, i spróbuj znowu.

opened_title = Wynik zadania
opened_unknown = Na tym urządzeniu nie ma tej listy. Jeśli to twoje zadanie dla uczniów, otwórz link tam, gdzie powstała lista, albo zachowaj ją tutaj, aby zbierać wyniki.
opened_keep = Zachowaj listę i ten wynik

results_empty = Nie ma jeszcze wyników. Link dla uczniów znajdziesz na stronie listy, pod przyciskiem „Zadanie”.
results_empty_wording = Obecna wersja listy nie ma jeszcze wyników.
results_self_reported = Wyniki zgłaszają sami uczniowie, ze swoich urządzeń, więc mogą być zmyślone albo uzyskane z czyjąś pomocą. Są przechowywane na tym urządzeniu i w jego kopiach zapasowych.
results_wording = Wersja listy
results_wording_now = Obecna ({ $count })
results_wording_older = Starsza wersja { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] Zadanie oddała { $count } osoba
        [few] Zadanie oddały { $count } osoby
       *[many] Zadanie oddało { $count } osób
    }
results_grid = Wyniki według uczniów i słów
results_pupil = Imię
results_score = Punkty
results_class_right = Dobrze
results_right = dobrze
results_wrong = źle
results_later = potem { $mark }
results_legend = Duży znaczek to pierwsze podejście, a mały – ostatnie. Dotknij imienia, aby je poprawić lub usunąć wynik.
results_guessed = zgadywanie
results_stranger = spoza listy klasy
results_csv = Pobierz CSV
results_file_name = { $list } - wyniki.csv
results_copy = Kopiuj jako linki
results_copied = Skopiowano. Wklej je do wyników tej listy na innym urządzeniu.
results_copy_failed = Ta przeglądarka nie pozwoliła ich skopiować. Przenieś je w kopii zapasowej.
results_delete_all = Usuń wszystkie wyniki
results_delete_question = Usunąć wszystkie wyniki tej listy?
results_delete_detail =
    { $count ->
        [one] Zniknie { $count } wynik. Da się go odzyskać tylko z kopii zapasowej albo z wiadomości od ucznia.
        [few] Znikną { $count } wyniki. Da się je odzyskać tylko z kopii zapasowej albo z wiadomości od uczniów.
       *[many] Zniknie { $count } wyników. Da się je odzyskać tylko z kopii zapasowej albo z wiadomości od uczniów.
    }
results_delete_yes = Tak, usuń
results_deleted = Usunięto.
csv_attempt = Podejście
csv_out_of = Maksimum
csv_spelling = dyktando
csv_guessing = zgadywanie

pupil_attempt = Podejście { $number }: { $right } z { $count }
pupil_by_code = z krótkiego kodu
pupil_name_label = Imię w podejściu { $number }
pupil_rename = Zmień imię
pupil_delete = Usuń
pupil_delete_question = Usunąć ten wynik ({ $name })?
pupil_renamed = Ten wynik jest teraz pod imieniem { $name }.
merge_title = Połącz dwa imiona
merge_from = To imię
merge_to = To ta sama osoba co
merge_action = Połącz
merge_same = Wybierz dwa różne imiona.
merge_done = Wyniki spod imienia { $from } są teraz pod imieniem { $to }.

roll_missing =
    { $count ->
        [0] Wszyscy oddali zadanie
        [one] Zadania nie oddała { $count } osoba
        [few] Zadania nie oddały { $count } osoby
       *[many] Zadania nie oddało { $count } osób
    }
roll_code_label = Krótki kod: { $name }
roll_code_placeholder = Krótki kod
roll_code_add = Dodaj
roll_title = Lista klasy
roll_box = Lista klasy, każde imię w osobnej linii
roll_help = Nie jest konieczna, ale pokazuje, kto nie oddał zadania. Trafi też do twoich następnych list słów.
roll_save = Zapisz listę klasy
roll_forget = Usuń wszystkie listy klas
roll_forget_question = Usunąć listę klasy z każdej listy słów?
roll_forget_detail = Wyniki zostaną bez zmian.
roll_saved =
    { $count ->
        [0] Ta lista słów nie ma już listy klasy.
        [one] Zapisano { $count } imię.
        [few] Zapisano { $count } imiona.
       *[many] Zapisano { $count } imion.
    }
roll_too_many = Lista klasy może mieć do { $most } imion.
roll_long_name =
    Imię nr { $number } ma ponad { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }. Wklej same imiona.
roll_twice = Imiona nr { $first } i { $second } są takie same. Dodaj pierwszą literę nazwiska, aby je odróżnić.

hardest_title = Najtrudniejsze słowa
hardest_none = Wszyscy poradzili sobie z każdym słowem w pierwszym podejściu.
hardest_missed = źle: { $count } z { $pupils }
hardest_slip_at = { $letter } zamiast { $wanted }, litera { $place } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Zrób z nich listę
hardest_name = Najtrudniejsze: { $list }
