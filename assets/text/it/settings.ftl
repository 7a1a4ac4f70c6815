settings_title = Impostazioni
settings_look = Aspetto
settings_layout = Lettere sullo schermo
settings_sound_note = Trovi questo interruttore anche in alto, durante la partita.
settings_page_keys = I tasti delle lettere valgono in tutta la pagina
settings_page_keys_note = Disattivalo se un lettore di schermo o i comandi vocali provano lettere per sbaglio. «Indovina» accetta anche lettere singole.
settings_own_words = Usa anche le mie parole
settings_own_words_note = Circa una partita in inglese su cinque usa una parola che hai aggiunto e non hai ancora giocato.

language_title = Lingua
language_current = Lingua: { $language }
language_automatic = Come il browser ({ $language })
language_words_note = Anche le nuove partite avranno parole in questa lingua. Per giocare con le parole di un’altra lingua, vai a { $link }.
language_model_note = Le traduzioni sono scritte da un modello di IA e possono contenere sbagli.
language_loading = Carico la lingua…
language_failed = Impossibile caricare questa lingua.

settings_about = Informazioni
settings_offline_ready = Tutto il gioco è su questo dispositivo e funziona senza rete.
settings_offline_not_ready = Non puoi ancora giocare senza rete. Servono un indirizzo sicuro e un momento di connessione per scaricare il resto del gioco.
settings_privacy = Tutto resta su questo dispositivo: niente registrazione, pubblicità o tracciamento. { $link }.
settings_backup_link = Salva o cancella i tuoi dati
settings_credits = Gli indizi e la revisione delle parole sono opera di un modello di IA. I dati sulle parole vengono in parte da { $scowl } e { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
