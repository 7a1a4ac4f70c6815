settings_title = Instellingen
settings_look = Uiterlijk
settings_layout = Letters op het scherm
settings_sound_note = Deze schakelaar staat ook boven in het spelscherm.
settings_page_keys = Lettertoetsen raden overal op de pagina
settings_page_keys_note = Zet dit uit als een schermlezer of spraakinvoer per ongeluk letters raadt. Bij ‘Raad het woord’ kun je ook losse letters typen.
settings_own_words = Mijn eigen woorden doen mee
settings_own_words_note = Ongeveer één op de vijf Engelse spellen krijgt een woord dat jij hebt ingevoerd en nog niet hebt gespeeld.

language_title = Taal
language_current = Taal: { $language }
language_automatic = Zoals deze browser ({ $language })
language_words_note = Nieuwe spellen krijgen ook woorden in deze taal. Wil je met woorden uit een andere taal spelen? Ga dan naar { $link }.
language_model_note = De vertalingen zijn door een taalmodel geschreven. Er kunnen fouten in staan.
language_loading = Taal laden…
language_failed = Die taal kon niet worden geladen.

settings_about = Over dit spel
settings_offline_ready = Het hele spel staat op dit apparaat en werkt offline.
settings_offline_not_ready = Offline spelen kan nog niet. Daarvoor is een beveiligd adres nodig, en even internet om de rest van het spel op te halen.
settings_privacy = Alles blijft op dit apparaat: er is geen account, reclame of tracker. { $link }.
settings_backup_link = Maak een reservekopie of wis je gegevens
settings_credits = Een taalmodel heeft de omschrijvingen geschreven en de woorden nagekeken. De woordgegevens komen deels van { $scowl } en { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
