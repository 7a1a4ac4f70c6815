paper_title = Drukowanie
paper_sheet = Karta pracy
paper_name =
    { $sheet ->
        [copy] Spójrz, zakryj, napisz, sprawdź
        [gaps] Brakujące litery
        [search] Wykreślanka
       *[slips] Karteczki z zadaniem
    }
paper_with_key = Z odpowiedziami
paper_shuffle = Zrób inną
paper_print = Drukuj lub zapisz PDF
paper_fits = Na papier A4 lub Letter, w czerni i bieli.
paper_preview = Podgląd
paper_first_words =
    Na wydruku będzie tylko początek listy: { $most ->
        [one] { $most } słowo
        [few] { $most } słowa
       *[many] { $most } słów
    }.
paper_left_out = Wykreślanka mieści słowa do { $most } liter. Pominięto: { $words }.
paper_no_slips = To zadanie nie zmieści się w kodzie QR. Skróć opisy albo wyślij link.

paper_pupil = Imię
paper_date = Data
paper_key = Odpowiedzi
paper_part = { $number } z { $count }
paper_copy_help = Spójrz na słowo i powiedz je. Zakryj je. Napisz. Sprawdź i postaw ptaszek, jeśli jest dobrze. Zrób tak trzy razy.
paper_copy_look = Spójrz
paper_copy_try = Próba { $number }
paper_gaps_help = Wpisz brakujące litery w kratki.
paper_gap = luka
paper_search_help = Znajdź każde słowo jeden raz. Słowa biegną poziomo, w dół i na ukos.
paper_search_backwards = Znajdź każde słowo jeden raz. Słowa biegną poziomo, w dół i na ukos, a niektóre wspak.
paper_search_grid = Litery
paper_slip_scan = Zeskanuj to, aby odrobić zadanie.
paper_slip_code = Krótki kod
