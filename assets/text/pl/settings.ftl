settings_title = Ustawienia
settings_look = Wygląd
settings_layout = Litery na ekranie
settings_sound_note = Ten przełącznik jest też na górze ekranu gry.
settings_page_keys = Klawisze liter działają na całej stronie
settings_page_keys_note = Wyłącz to, jeśli czytnik ekranu lub dyktowanie głosem zgaduje przez przypadek. W polu „Wpisz słowo” można też wpisywać pojedyncze litery.
settings_own_words = Dorzucaj moje słowa
settings_own_words_note = Mniej więcej co piąta gra po angielsku bierze dodane przez ciebie słowo, którego jeszcze nie było.

language_title = Język
language_current = Język: { $language }
language_automatic = Taki jak w przeglądarce ({ $language })
language_words_note = Słowa w nowych grach też będą w tym języku. Aby zgadywać słowa w innym języku, otwórz ekran { $link }.
language_model_note = Tłumaczenia napisał model AI i mogą w nich być błędy.
language_loading = Wczytywanie języka…
language_failed = Nie udało się wczytać tego języka.

settings_about = O grze
settings_offline_ready = Cała gra jest zapisana na tym urządzeniu i działa bez internetu.
settings_offline_not_ready = Gra bez internetu nie jest jeszcze gotowa. Potrzeba bezpiecznego adresu i chwili w sieci, by pobrać resztę gry.
settings_privacy = Wszystko zostaje na tym urządzeniu: nie ma konta, reklam ani śledzenia. { $link }.
settings_backup_link = Zrób kopię lub usuń swoje dane
settings_credits = Opisy słów i przegląd ich listy przygotował model AI. Dane o słowach pochodzą częściowo z { $scowl } i { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
