scene_name =
    { $scene ->
        [gallows] Galge
        [tornado] Tornado
        [balloons] Ballonger
        [snowman] Snögubbe
        [rocket] Raket
        [sandcastle] Sandslott
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Gubben är fri och hoppar av glädje.
            [lost] Gubben dinglar från galgen i ena stöveln.
           *[playing] En galge och en orolig gubbe växer fram på en äng, bit för bit.
        }
        [tornado] { $outcome ->
            [won] Tornadon är borta. Huset ler vid en regnbåge.
            [lost] Tornadon lyfter huset, och taket flyger av.
           *[playing] En tornado kommer närmare ett hus för varje miss.
        }
        [balloons] { $outcome ->
            [won] Björnen svävar glatt upp mot himlen.
            [lost] Ballongerna är borta. Björnen sätter sig och rycker på axlarna.
           *[playing] En björn håller en ballong för varje miss du har kvar.
        }
        [snowman] { $outcome ->
            [won] Snön faller, och snögubben dansar.
            [lost] Snögubben är en glad pöl med hatt.
           *[playing] En snögubbe smälter när solen stiger för varje miss.
        }
        [rocket] { $outcome ->
            [won] Raketen lyfter. Räven vinkar från fönstret.
            [lost] Raketen har åkt. Räven sitter på en resväska.
           *[playing] En räv springer mot en raket. Klockan räknar ner för varje miss.
        }
        [sandcastle] { $outcome ->
            [won] Vattnet har dragit sig undan, och flaggor vajar på sandslottet.
            [lost] Krabban flyter glatt i väg i en hink.
           *[playing] Tidvattnet tar en bit av en krabbas sandslott för varje miss.
        }
       *[other] { $scene }
    }
