category_name =
    { $category ->
        [actions] Werk{"\u00AD"}woorden
        [animals] Dieren
        [arts] Kunst
        [basics] Kleine woordjes
        [body] Lichaam
        [cities] Steden
        [classic] Klassiek
        [clothes] Kleding
        [colours] Kleuren
        [countries] Landen
        [curious] Gekke woorden
        [describing] Eigen{"\u00AD"}schappen
        [feelings] Gevoelens
        [food] Eten
        [greetings] Groeten
        [home] In huis
        [jobs] Beroepen
        [kitchen] Keuken
        [landmarks] Bekende plekken
        [music] Muziek
        [nature] Natuur
        [numbers] Getallen
        [ocean] Oceaan
        [people] Mensen
        [places] Plaatsen
        [plants] Planten
        [sayings] Gezegden
        [school] School
        [science] Wetenschap
        [space] Heelal
        [sports] Sport en spel
        [stories] Verhalen
        [technology] Techniek
        [time] Tijd
        [tools] Klusspullen
        [transport] Vervoer
        [weather] Het weer
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Makkelijk
        [medium] Gewoon
        [hard] Moeilijk
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Jonge lezers
        [everyone] Iedereen
        [lovers] Taalkenners
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Standaard
        [classic] Klassiek
        [tornado] Tornado
        [evil] Gemeen
        [spelling] Spelling
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Systeem
        [light] Licht
        [dark] Donker
        [retro] Retro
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
        [en] Engels
        [es] Spaans
        [fr] Frans
        [de] Duits
        [it] Italiaans
        [pt] Portugees
        [sv] Zweeds
        [tr] Turks
        [ru] Russisch
        [el] Grieks
        [nl] Nederlands
        [pl] Pools
        [uk] Oekraïens
        [ar] Arabisch
        [grc] Oudgrieks
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Spanje)
        [pt] { $name } (Brazilië)
        [ar] { $name } (standaard)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] mannelijk
        [f] vrouwelijk
        [n] onzijdig
        [c] mannelijk of vrouwelijk
        [mf] mannelijk of vrouwelijk
        [mp] mannelijk meervoud
        [fp] vrouwelijk meervoud
        [np] onzijdig meervoud
        [p] meervoud
       *[other] { $gender }
    }
