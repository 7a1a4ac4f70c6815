category_name =
    { $category ->
        [actions] Czynności
        [animals] Zwierzęta
        [arts] Sztuka
        [basics] Małe słówka
        [body] Ciało
        [cities] Miasta
        [classic] Klasyka
        [clothes] Ubrania
        [colours] Kolory
        [countries] Kraje
        [curious] Ciekawe słowa
        [describing] Cechy
        [feelings] Uczucia
        [food] Jedzenie
        [greetings] Powitania i zwroty
        [home] Dom
        [jobs] Zawody
        [kitchen] Kuchnia
        [landmarks] Słynne miejsca
        [music] Muzyka
        [nature] Przyroda
        [numbers] Liczby
        [ocean] Ocean
        [people] Ludzie
        [places] Miejsca
        [plants] Rośliny
        [sayings] Powiedzenia
        [school] Szkoła
        [science] Świat nauki
        [space] Kosmos
        [sports] Sport i gry
        [stories] Opowieści
        [technology] Technika
        [time] Czas
        [tools] Narzędzia i materiały
        [transport] Transport
        [weather] Pogoda
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Łatwy
        [medium] Średni
        [hard] Trudny
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Dla dzieci
        [everyone] Dla każdego
        [lovers] Dla znawców
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Zwykłe
        [classic] Klasyka
        [tornado] Tornado
        [evil] Spryciarz
        [spelling] Dyktando
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Systemowy
        [light] Jasny
        [dark] Ciemny
        [retro] Retro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Ż
        [typewriter] QWERTY
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] angielski
        [es] hiszpański
        [fr] francuski
        [de] niemiecki
        [it] włoski
        [pt] portugalski
        [sv] szwedzki
        [tr] turecki
        [ru] rosyjski
        [el] grecki
        [nl] holenderski
        [pl] polski
        [uk] ukraiński
        [ar] arabski
        [grc] starogrecki
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Hiszpania)
        [pt] { $name } (Brazylia)
        [ar] { $name } (standardowy)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] rodzaj męski
        [f] rodzaj żeński
        [n] rodzaj nijaki
        [c] rodzaj wspólny
        [mf] rodzaj męski lub żeński
        [mp] rodzaj męski, liczba mnoga
        [fp] rodzaj żeński, liczba mnoga
        [np] rodzaj nijaki, liczba mnoga
        [p] liczba mnoga
       *[other] { $gender }
    }
