category_name =
    { $category ->
        [actions] Azioni
        [animals] Animali
        [arts] Arte
        [basics] Paroline
        [body] Corpo
        [cities] Città
        [classic] Classica
        [clothes] Vestiti
        [colours] Colori
        [countries] Paesi
        [curious] Parole curiose
        [describing] Qualità
        [feelings] Emozioni
        [food] Cibo
        [greetings] Saluti
        [home] Casa
        [jobs] Mestieri
        [kitchen] Cucina
        [landmarks] Luoghi famosi
        [music] Musica
        [nature] Natura
        [numbers] Numeri
        [ocean] Mare
        [people] Persone
        [places] Luoghi
        [plants] Piante
        [sayings] Modi di dire
        [school] Scuola
        [science] Scienze
        [space] Spazio
        [sports] Sport e giochi
        [stories] Storie
        [technology] Tecnologia
        [time] Tempo
        [tools] Attrezzi e materiali
        [transport] Trasporti
        [weather] Meteo
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Piccoli lettori
        [everyone] Tutti
        [lovers] Grandi lettori
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Normale
        [classic] Classico
        [tornado] Tornado
        [evil] Malefico
        [spelling] Ortografia
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Sistema
        [light] Chiaro
        [dark] Scuro
        [retro] Rétro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] QWERTY
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Inglese
        [es] Spagnolo
        [fr] Francese
        [de] Tedesco
        [it] Italiano
        [pt] Portoghese
        [sv] Svedese
        [tr] Turco
        [ru] Russo
        [el] Greco
        [nl] Olandese
        [pl] Polacco
        [uk] Ucraino
        [ar] Arabo
        [grc] Greco antico
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Spagna)
        [pt] { $name } (Brasile)
        [ar] { $name } (standard)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] maschile
        [f] femminile
        [n] neutro
        [c] genere comune
        [mf] maschile o femminile
        [mp] maschile plurale
        [fp] femminile plurale
        [np] neutro plurale
        [p] plurale
       *[other] { $gender }
    }
