settings_title = Налаштування
settings_look = Вигляд
settings_layout = Букви на екрані
settings_sound_note = Цей перемикач є і вгорі екрана гри.
settings_page_keys = Клавіші букв діють на всій сторінці
settings_page_keys_note = Вимкни це, якщо читач екрана чи голосове введення випадково називає букви. У «Назвати слово» можна вводити й окремі букви.
settings_own_words = Загадувати й мої слова
settings_own_words_note = Приблизно в кожній п’ятій грі англійською буде одне з твоїх доданих слів, якого ще не було.

language_title = Мова
language_current = Мова: { $language }
language_automatic = Як у браузері ({ $language })
language_words_note = Слова в нових іграх теж будуть цією мовою. Щоб грати зі словами іншої мови, відкрий розділ «{ $link }».
language_model_note = Переклади написав штучний інтелект, і в них можуть бути помилки.
language_loading = Завантажуємо мову…
language_failed = Не вдалося завантажити цю мову.

settings_about = Про гру
settings_offline_ready = Уся гра збережена на цьому пристрої і працює без інтернету.
settings_offline_not_ready = Грати без інтернету ще не можна. Потрібні захищена адреса і трохи часу в мережі, щоб завантажити решту гри.
settings_privacy = Усе залишається на цьому пристрої: немає ні облікових записів, ні реклами, ні стеження. { $link }.
settings_backup_link = Збережи копію або зітри свої дані
settings_credits = Описи написав і слова перевірив штучний інтелект. Дані про слова частково взято зі { $scowl } та { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
