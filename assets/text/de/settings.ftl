settings_title = Einstellungen
settings_look = Aussehen
settings_layout = Buchstabentasten
settings_sound_note = Diesen Schalter gibt es auch oben im Spiel.
settings_page_keys = Überall auf der Seite per Tastatur raten
settings_page_keys_note = Schalte das aus, wenn ein Screenreader oder die Spracheingabe aus Versehen rät. „Wort raten“ nimmt auch einzelne Buchstaben an.
settings_own_words = Meine Wörter untermischen
settings_own_words_note = Etwa jedes fünfte Spiel auf Englisch nimmt ein Wort, das du eingetragen und noch nicht gespielt hast.

language_title = Sprache
language_current = Sprache: { $language }
language_automatic = Wie dieser Browser ({ $language })
language_words_note = Auch die Wörter neuer Spiele sind dann in dieser Sprache. Wörter einer anderen Sprache wählst du unter { $link }.
language_model_note = Die Übersetzungen stammen von einer KI und können Fehler enthalten.
language_loading = Die Sprache wird geladen …
language_failed = Diese Sprache ließ sich nicht laden.

settings_about = Über das Spiel
settings_offline_ready = Das ganze Spiel ist auf diesem Gerät gespeichert und geht auch offline.
settings_offline_not_ready = Offline spielen geht noch nicht. Dafür braucht es eine sichere Adresse und kurz Internet, um den Rest des Spiels zu laden.
settings_privacy = Alles bleibt auf diesem Gerät: Es gibt kein Konto, keine Werbung und keine Datensammelei. { $link }.
settings_backup_link = Sichere oder lösche deine Daten
settings_credits = Eine KI hat die Hinweise geschrieben und die Wörter geprüft. Die Wortdaten stammen zum Teil aus { $scowl } und { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
