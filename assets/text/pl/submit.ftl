submit_title = Dodaj słowo
submit_word = Słowo
submit_button = Dodaj
submit_help = Od { $fewest } do { $most } liter, od A do Z. Jeśli chcesz polskie znaki, wyrażenia lub opisy, zrób { $link }.
submit_help_link = listę
submit_added = Dodano „{ $word }” do twoich słów.

submit_bad_length = Słowo musi mieć od { $fewest } do { $most } znaków.
submit_bad_letters = Dozwolone są tylko litery angielskiego alfabetu!
submit_repeat = To słowo już jest wśród twoich.

submit_empty = Dodane słowa będą się trafiać w twoich grach. Zostają na tym urządzeniu.
submit_own_words = Twoje słowa: { $count }
submit_remove = Usuń słowo { $word }
submit_removed = Usunięto „{ $word }”.
submit_undo = Cofnij
submit_put_back = Przywróć „{ $word }”
submit_restored = Słowo „{ $word }” wróciło.
submit_play = Graj tylko nimi
submit_back_up = Zrób ich kopię
submit_back_up_help = Przeglądarka może wyczyścić dane długo nieużywanej strony. W kopii zapasowej twoje słowa będą bezpieczne.
