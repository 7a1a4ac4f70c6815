spelling_show = Zobacz słowo
spelling_look = Przyjrzyj się uważnie, a potem zakryj.
spelling_ready = Już
spelling_spelled = { $word }: { $letters }
study_words = Przejrzyj słowa
study_hear = Słuchaj
study_hear_word = Słuchaj: { $word }
words_and_more = I jeszcze { $count }.

homework_to_spell =
    Zadanie: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    } do napisania
homework_to_guess =
    Zadanie: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    } do odgadnięcia
homework_how_spelling = Pisz każde słowo od pierwszej litery. Liczy się pierwsze podejście. Na końcu dostaniesz wynik do oddania nauczycielowi.
homework_how_guessing = Odgadnij każde słowo, litera po literze. Na końcu dostaniesz wynik do oddania nauczycielowi.
homework_your_name = Twoje imię
homework_name_note = Napisz je tak, jak pisze je nauczyciel. Trafi tylko do twojego wyniku.
homework_start = Zacznij
homework_no_name = Najpierw wpisz imię.
homework_long_name = To imię jest za długie. Może mieć do { $most } liter.
homework_not_you = { $name } to nie ty?
homework_replaces = Na tym urządzeniu jest praca podpisana „{ $name }”. Nowa ją zastąpi, więc najpierw trzeba ją oddać.
homework_go_back = Wróć do niej

homework_now_send = Teraz oddaj zadanie: wyślij link, pokaż kod QR albo przepisz krótki kod do zeszytu.
homework_result = Wynik
homework_result_note = Jest w nim imię { $name } i twoje pierwsze podejście do każdego słowa. Nic nie wyśle się samo.
homework_result_line = { $name }: { $right } z { $count } w zadaniu „{ $list }”
homework_show_teacher = Powiększ dla nauczyciela
homework_code = Krótki kod
homework_code_note = Napisz obok swoje imię.
homework_again = Od nowa
homework_wrong_name = Imię się nie zgadza?
homework_right_name = Właściwe imię
homework_correct = Popraw
homework_renamed = W linku i kodzie QR jest teraz imię { $name }.
