scene_name =
    { $scene ->
        [gallows] Galg
        [tornado] Tornado
        [balloons] Ballonnen
        [snowman] Sneeuwpop
        [rocket] Raket
        [sandcastle] Zandkasteel
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Het mannetje is vrij en springt een gat in de lucht.
            [lost] Het mannetje bungelt met één laars aan de galg.
           *[playing] In een weiland verschijnen stukje voor stukje een galg en een bezorgd mannetje.
        }
        [tornado] { $outcome ->
            [won] De tornado is weg. Het huis lacht bij een regenboog.
            [lost] De tornado tilt het huis op, en het dak vliegt eraf.
           *[playing] Bij elke fout komt een tornado dichter bij een huis.
        }
        [balloons] { $outcome ->
            [won] De beer zweeft vrolijk de lucht in.
            [lost] De ballonnen zijn weg. De beer gaat zitten en haalt zijn schouders op.
           *[playing] Een beer houdt één ballon vast voor elke fout die je over hebt.
        }
        [snowman] { $outcome ->
            [won] Het sneeuwt, en de sneeuwpop danst.
            [lost] De sneeuwpop is een vrolijk plasje met een hoed op.
           *[playing] Bij elke fout klimt de zon hoger en smelt een sneeuwpop verder.
        }
        [rocket] { $outcome ->
            [won] De raket stijgt op. De vos zwaait door het raampje.
            [lost] De raket is weg. De vos zit op een koffer.
           *[playing] Een vos rent naar een raket. Bij elke fout telt de klok verder af.
        }
        [sandcastle] { $outcome ->
            [won] Het is eb, en er wapperen vlaggen op het zandkasteel.
            [lost] De krab drijft vrolijk weg in een emmer.
           *[playing] Bij elke fout spoelt de vloed een stuk van het zandkasteel van een krab weg.
        }
       *[other] { $scene }
    }
