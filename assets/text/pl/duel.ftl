duel_title = Gra we dwoje
duel_player = Gracz { $number }
duel_instruction = Graczu { $hider }, wpisz słowo. Graczu { $guesser }, nie podglądaj!
duel_hide = Ukryj i graj
duel_scoring = Odgadnięte słowo to punkt dla osoby, która zgaduje. Nieodgadnięte – dla tej, która je ukryła.
duel_reset = Wyzeruj punkty
duel_reset_question = Wyzerować punkty?
duel_reset_detail = Punkty obu graczy przepadną.
duel_reset_yes = Tak, wyzeruj
duel_guesses = Zgaduje gracz { $guesser }
duel_opening = Graczu { $guesser }, wybierz literę.
duel_point = Punkt dla gracza { $number }.
duel_standing = { $first } : { $second }

secret_word = Tajne słowo
secret_help = Słowo lub wyrażenie: od { $fewest } do { $most } liter.
secret_show = Pokaż, co piszę
secret_clue = Opis (jeśli chcesz)
alphabet = Alfabet
alphabet_also_fits = Pasują tu też alfabety: { $languages }. Sprawdź, czy wybrany jest ten właściwy.
alphabet_others = inne
alphabet_accents = Ogonki się liczą
alphabet_accents_on = Mają własne klawisze: { $letters }
alphabet_accents_off = Odkrywa je zwykła litera: { $letters }
secret_unsuited = To pismo nie nadaje się na klawisze z literami. Może za to być opisem słowa zapisanego alfabetem.
secret_digits = To słowo ma cyfry, a te mogą być tylko w tytule lub wyrażeniu.
secret_no_letters = To słowo nie ma liter.
secret_unreadable = W tym słowie jest znak, którego nie udało się odczytać.
secret_foreign = W tym słowie jest „{ $character }”, a alfabet { $language } nie ma tego znaku.
secret_too_short =
    To słowo jest za krótkie: musi mieć co najmniej { $fewest ->
        [one] { $fewest } literę
        [few] { $fewest } litery
       *[many] { $fewest } liter
    }.
secret_too_long = To słowo jest za długie: może mieć do { $most } liter.
secret_clue_too_long = Opis tego słowa jest za długi: może mieć do { $most } znaków.
secret_unplayable = Tym słowem nie da się zagrać.
