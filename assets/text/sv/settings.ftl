settings_title = Inställningar
settings_look = Utseende
settings_layout = Bokstäver på skärmen
settings_sound_note = Den här knappen finns också högst upp när du spelar.
settings_page_keys = Gissa med tangenterna överallt på sidan
settings_page_keys_note = Stäng av det här om en skärmläsare eller röststyrning gissar av misstag. Gissa ordet tar också emot enstaka bokstäver.
settings_own_words = Blanda in mina egna ord
settings_own_words_note = Ungefär var femte omgång på engelska tar ett ord som du har lagt till men inte spelat.

language_title = Språk
language_current = Språk: { $language }
language_automatic = Samma som webbläsaren ({ $language })
language_words_note = Nya spel får också ord på det här språket. Gå till { $link } för att spela med ord på ett annat språk.
language_model_note = Översättningarna är skrivna av en AI-modell och kan innehålla fel.
language_loading = Laddar språket…
language_failed = Språket gick inte att ladda.

settings_about = Om spelet
settings_offline_ready = Hela spelet är sparat på enheten och fungerar utan internet.
settings_offline_not_ready = Det går inte att spela utan internet än. Det behövs en säker adress och en stunds uppkoppling för att hämta resten av spelet.
settings_privacy = Allt stannar på den här enheten: här finns inga konton, ingen reklam och ingen spårning. { $link }.
settings_backup_link = Säkerhetskopiera eller radera dina data
settings_credits = Ledtrådarna och granskningen av orden är gjorda av en AI-modell. Orden kommer delvis från { $scowl } och { $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
