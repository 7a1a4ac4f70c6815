category_name =
    { $category ->
        [actions] Tunwörter
        [animals] Tiere
        [arts] Kunst
        [basics] Kleine Wörter
        [body] Körper
        [cities] Städte
        [classic] Klassisch
        [clothes] Kleidung
        [colours] Farben
        [countries] Länder
        [curious] Seltsame Wörter
        [describing] Wiewörter
        [feelings] Gefühle
        [food] Essen
        [greetings] Grüße
        [home] Zuhause
        [jobs] Berufe
        [kitchen] Küche
        [landmarks] Wahrzeichen
        [music] Musik
        [nature] Natur
        [numbers] Zahlen
        [ocean] Meer
        [people] Menschen
        [places] Orte
        [plants] Pflanzen
        [sayings] Redensarten
        [school] Schule
        [science] Wissenschaft
        [space] Weltall
        [sports] Sport und Spiel
        [stories] Geschichten
        [technology] Technik
        [time] Zeit
        [tools] Werkzeug und Material
        [transport] Verkehr
        [weather] Wetter
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Erstleser
        [everyone] Für alle
        [lovers] Wortprofis
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Standard
        [classic] Klassisch
        [tornado] Tornado
        [evil] Fies
        [spelling] Diktat
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] System
        [light] Hell
        [dark] Dunkel
        [retro] Retro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] QWERTZ
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Englisch
        [es] Spanisch
        [fr] Französisch
        [de] Deutsch
        [it] Italienisch
        [pt] Portugiesisch
        [sv] Schwedisch
        [tr] Türkisch
        [ru] Russisch
        [el] Griechisch
        [nl] Niederländisch
        [pl] Polnisch
        [uk] Ukrainisch
        [ar] Arabisch
        [grc] Altgriechisch
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Spanien)
        [pt] { $name } (Brasilien)
        [ar] { $name } (Hochsprache)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] männlich
        [f] weiblich
        [n] sächlich
        [c] gemeinsames Geschlecht
        [mf] männlich oder weiblich
        [mp] männlich, Mehrzahl
        [fp] weiblich, Mehrzahl
        [np] sächlich, Mehrzahl
        [p] Mehrzahl
       *[other] { $gender }
    }
