editor_title = Edytuj listę
editor_name = Nazwa
editor_words = Słowa
editor_example =
    orbita - droga wokół planety
    kometa - lód, pył i warkocz
    Droga Mleczna
editor_help = Wklej je tak, jak są: z numerami, po przecinku albo z arkusza, Anki czy Quizleta. Opis wpisz po myślniku, dwukropku lub tabulatorze.
editor_unsaved = To twój wcześniejszy tekst. Nie jest jeszcze zapisany.
editor_discard = Odrzuć go
editor_discarded = Odrzucono twój wcześniejszy tekst.
editor_save = Zapisz listę

editor_clash_changed = Jeszcze nie zapisano: tę listę zmieniono w innej karcie. Zachować obie wersje czy zastąpić tamtą tą?
editor_keep_both = Zachowaj obie
editor_replace = Zastąp
editor_copy_name = { $name } (kopia)
editor_clash_deleted = Jeszcze nie zapisano: tę listę usunięto w innej karcie.
editor_save_again = Przywróć ją
editor_save_question = Zapisać te zmiany?
editor_loses_word = Słowa, które teraz zgadujesz, nie ma już na liście, więc ta gra się skończy.
editor_save_yes = Tak, zapisz

editor_no_words = Nie ma jeszcze słów.
editor_totals =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    } do zapisania.
editor_totals_left_out =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    } do zapisania, { $rows ->
        [one] { $rows } wiersz pominięty
        [few] { $rows } wiersze pominięte
       *[many] { $rows } wierszy pominiętych
    }.
editor_to_check =
    { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
       *[many] { $rows } wierszy
    } do sprawdzenia.
editor_title_line = Linia { $line } to tytuł.
editor_header_line = Linia { $line } to nagłówek.
editor_empty = Nie ma jeszcze słów do zapisania.
editor_too_many = Za dużo słów: lista mieści ich najwyżej { $most }. Podziel ją na kilka.
editor_too_large = To za dużo: lista mieści do { $megabytes } MB. Podziel ją na kilka.
editor_name_too_long = Nazwa jest za długa: może mieć do { $most } znaków.
editor_bad_json = To zaczyna się jak JSON, ale zawiera komentarz albo brakuje nawiasu, cudzysłowu czy przecinka lub któryś źle stoi. Popraw to albo wybierz inny separator.
editor_unplayable = Jednym ze słów nie da się zagrać w tym alfabecie.

editor_choose_file = Wybierz plik
editor_drop_file = albo upuść go tutaj: tekst, CSV lub arkusz
editor_opening = Otwieranie pliku „{ $file }”…
editor_reader_failed = Nie udało się wczytać części gry, która otwiera pliki.
editor_sheet = Arkusz
editor_opened = Otwarto plik „{ $file }”.
editor_put_back = Przywróć to, co tu było
editor_file_unreadable = Nie udało się otworzyć tego pliku. Otwórz go samodzielnie, skopiuj słowa i wklej je tutaj.
editor_file_workbook = Takiego skoroszytu nie da się tu otworzyć. Skopiuj i wklej jego komórki albo zapisz go jako .xlsx, .ods lub CSV.
editor_file_inflated = Ten skoroszyt jest za duży: po rozpakowaniu ma ponad { $megabytes } MB. Skopiuj potrzebne komórki i wklej je tutaj.
editor_file_damaged = Ten skoroszyt jest uszkodzony. Jeśli otwiera się gdzie indziej, skopiuj jego komórki i wklej je tutaj albo zapisz go jako CSV.
editor_file_password = Ten plik jest chroniony hasłem. Otwórz go samodzielnie, skopiuj słowa i wklej je tutaj.
editor_file_document = To jest dokument. Otwórz go, skopiuj słowa i wklej je tutaj albo zapisz go jako zwykły tekst lub CSV.
editor_file_picture = To jest obrazek, a z obrazka nie da się odczytać słów. Wpisz je albo wklej tutaj.
editor_file_too_large = Ten plik jest za duży: lista mieści do { $megabytes } MB. Podziel go na kilka.
editor_file_not_text = Ten plik nie jest tekstem. Wklej słowa tutaj albo wybierz zwykły plik tekstowy lub CSV.
editor_encoding = Kodowanie
editor_encoding_help = Plik nie podaje, jak zapisano w nim ogonki i akcenty. Jeśli wyglądają źle, wybierz inne kodowanie.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16 BE
        [windows-1252] Zachodnie (Windows-1252)
        [macintosh] Zachodnie (Mac)
        [windows-1250] Europa Środkowa (Windows-1250)
        [iso-8859-2] Europa Środkowa (ISO-8859-2)
        [windows-1257] Bałtyckie (Windows-1257)
        [iso-8859-13] Bałtyckie (ISO-8859-13)
        [iso-8859-4] Bałtyckie (ISO-8859-4)
        [windows-1254] Tureckie (Windows-1254)
        [windows-1258] Wietnamskie (Windows-1258)
        [windows-1253] Greckie (Windows-1253)
        [iso-8859-7] Greckie (ISO-8859-7)
        [windows-1251] Cyrylica (Windows-1251)
        [koi8-u] Cyrylica (KOI8)
        [ibm866] Cyrylica (DOS)
        [iso-8859-5] Cyrylica (ISO-8859-5)
        [windows-1255] Hebrajskie (Windows-1255)
        [windows-1256] Arabskie (Windows-1256)
        [iso-8859-6] Arabskie (ISO-8859-6)
        [windows-874] Tajskie (Windows-874)
        [gbk] Chińskie uproszczone (GBK)
        [big5] Chińskie tradycyjne (Big5)
        [shift_jis] Japońskie (Shift JIS)
        [euc-jp] Japońskie (EUC-JP)
        [euc-kr] Koreańskie (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Separator
editor_split_name =
    { $split ->
        [whole] Brak: słowo lub wyrażenie w linii
        [lines] Myślnik lub dwukropek
        [tabs] Tabulator
        [commas] Przecinek
        [semicolons] Średnik
        [bars] Kreska |
        [aligned] Kilka spacji
        [next-line] Opis jest w następnej linii
        [words] Słowa po przecinku, bez opisów
        [spaces] Słowa po spacji, bez opisów
        [json] JSON
        [own] Coś innego…
       *[other] { $split }
    }
editor_between_cells = Między kolumnami
editor_between_rows = Między wierszami
editor_new_line = Nowa linia
editor_word_column = Kolumna słów
editor_clue_column = Kolumna opisów
editor_no_column = Bez opisów
editor_column = { $number }: { $text }
editor_unsuited = Pismo tych słów nie nadaje się na klawisze z literami. Mogą być opisami, a słowa do zgadywania weź z innej kolumny.
editor_unsuited_alone = Pismo tych słów nie nadaje się na klawisze z literami. Mogą być opisami: przed każdym wpisz słowo do zgadywania i myślnik.
editor_use_as_clues = Użyj tej kolumny jako opisów
editor_cut_short = { $start }…

editor_preview = Podgląd
editor_preview_empty = Tu pojawi się tabela z twoimi słowami, dokładnie tak, jak zostaną zapisane.
editor_only_odd = Pokaż tylko wiersze z uwagami
editor_odd_rows = { $count } z { $total }
editor_skip_table = Pomiń tabelę
editor_ticks_help = Zapiszą się zaznaczone wiersze.
editor_use = Użyj
editor_word = Słowo
editor_clue = Opis
editor_unused = Nieużywane
editor_use_row = Użyj wiersza { $row }
editor_join_row = Część wiersza powyżej

editor_remark =
    { $line ->
        [0] Przed pozycjami: { $remark }
       *[other] { $unit ->
            [item] Pozycja { $line }: { $remark }
           *[line] Linia { $line }: { $remark }
        }
    }
editor_row_title = uznana za tytuł.
editor_row_header = uznana za nagłówek.
editor_row_joined = dołączona do wiersza powyżej.
editor_row_heading = wygląda na śródtytuł.
editor_row_note = wygląda na notatkę.
editor_row_unticked = pominięta przez ciebie.
editor_row_repeat =
    { $unit ->
        [item] to samo co pozycja { $line }.
       *[line] to samo co linia { $line }.
    }
editor_row_no_word = nie ma słowa.
editor_row_digits = ma cyfry, a te mogą być tylko w tytule lub wyrażeniu.
editor_row_no_letters = nie ma liter.
editor_row_unreadable = ma znak, którego nie udało się odczytać.
editor_row_foreign = zawiera „{ $character }”, a alfabet { $language } nie ma tego znaku.
editor_row_too_short =
    za krótkie słowo. Musi mieć co najmniej { $fewest ->
        [one] { $fewest } literę
        [few] { $fewest } litery
       *[many] { $fewest } liter
    }.
editor_row_too_long = za długie słowo. Może mieć do { $most } liter.
editor_row_clue_too_long = za długi opis. Może mieć do { $most } znaków.
editor_row_unplayable = tym nie da się zagrać.
editor_doubt =
    { $doubt ->
        [header] odznacz, jeśli to nagłówek.
        [heading] różni się od reszty. Odznacz, jeśli to śródtytuł lub notatka.
        [no-clue] nie ma opisu, a reszta ma. Czy to słowo?
        [other-layout] ma inny układ niż reszta. Sprawdź.
        [uncut] zostaje jako jedno wyrażenie. Czy to słowo z opisem?
        [extra-cells] ma więcej kolumn niż reszta. Czy opis jest cały?
        [several-lines] złączono komórkę z kilku linii.
        [garbled] wygląda na zniekształconą. Sprawdź ogonki, akcenty i znaki.
       *[other] sprawdź.
    }

editor_setup = Sposób gry
editor_order = Kolejność
editor_show_clues = Pokazuj opisy od początku
editor_allow_hints = Pozwól na podpowiedzi
editor_hearing = Pokazuj „Posłuchaj słowa”
editor_hearing_note = Głos czyta odpowiedź, jak na dyktandzie.
editor_hearing_teams = Także w grze drużynowej
