category_name =
    { $category ->
        [actions] Saker man gör
        [animals] Djur
        [arts] Konst
        [basics] Småord
        [body] Kroppen
        [cities] Städer
        [classic] Klassisk
        [clothes] Kläder
        [colours] Färger
        [countries] Länder
        [curious] Kluriga ord
        [describing] Hur saker är
        [feelings] Känslor
        [food] Mat
        [greetings] Hälsningar
        [home] Hemma
        [jobs] Yrken
        [kitchen] Köket
        [landmarks] Sevärdheter
        [music] Musik
        [nature] Natur
        [numbers] Tal och mått
        [ocean] Havet
        [people] Människor
        [places] Platser
        [plants] Växter
        [sayings] Talesätt
        [school] Skolan
        [science] Vetenskap
        [space] Rymden
        [sports] Sport och spel
        [stories] Sagor
        [technology] Teknik
        [time] Tid
        [tools] Verktyg och material
        [transport] Trafik
        [weather] Väder
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Lätt
        [medium] Medel
        [hard] Svår
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Unga läsare
        [everyone] Alla
        [lovers] Ordälskare
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Standard
        [classic] Klassisk
        [tornado] Tornado
        [evil] Lurig
        [spelling] Stavning
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] System
        [light] Ljust
        [dark] Mörkt
        [retro] Retro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Ö
        [typewriter] QWERTY
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Engelska
        [es] Spanska
        [fr] Franska
        [de] Tyska
        [it] Italienska
        [pt] Portugisiska
        [sv] Svenska
        [tr] Turkiska
        [ru] Ryska
        [el] Grekiska
        [nl] Nederländska
        [pl] Polska
        [uk] Ukrainska
        [ar] Arabiska
        [grc] Klassisk grekiska
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Spanien)
        [pt] { $name } (Brasilien)
        [ar] { $name } (standard)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] maskulinum
        [f] femininum
        [n] neutrum
        [c] utrum
        [mf] maskulinum eller femininum
        [mp] maskulinum plural
        [fp] femininum plural
        [np] neutrum plural
        [p] plural
       *[other] { $gender }
    }
