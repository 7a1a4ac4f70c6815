scene_name =
    { $scene ->
        [gallows] Galgen
        [tornado] Tornado
        [balloons] Ballons
        [snowman] Schneemann
        [rocket] Rakete
        [sandcastle] Sandburg
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Das Männchen ist frei und springt vor Freude.
            [lost] Das Männchen baumelt an einem Stiefel vom Galgen.
           *[playing] Auf einer Wiese erscheinen Stück für Stück ein Galgen und ein besorgtes Männchen.
        }
        [tornado] { $outcome ->
            [won] Der Tornado ist weg. Das Haus lächelt neben einem Regenbogen.
            [lost] Der Tornado hebt das Haus hoch, und das Dach fliegt davon.
           *[playing] Mit jedem Fehler kommt ein Tornado näher an ein Haus.
        }
        [balloons] { $outcome ->
            [won] Der Bär schwebt fröhlich in den Himmel.
            [lost] Die Ballons sind weg. Der Bär setzt sich und zuckt mit den Schultern.
           *[playing] Ein Bär hält einen Ballon für jeden Fehler, der dir noch bleibt.
        }
        [snowman] { $outcome ->
            [won] Es schneit, und der Schneemann tanzt.
            [lost] Der Schneemann ist eine fröhliche Pfütze mit Hut.
           *[playing] Mit jedem Fehler steigt die Sonne höher, und ein Schneemann schmilzt.
        }
        [rocket] { $outcome ->
            [won] Die Rakete hebt ab. Der Fuchs winkt aus dem Fenster.
            [lost] Die Rakete ist weg. Der Fuchs sitzt auf einem Koffer.
           *[playing] Ein Fuchs rennt zu einer Rakete. Mit jedem Fehler läuft ihre Uhr weiter ab.
        }
        [sandcastle] { $outcome ->
            [won] Die Flut ist weg, und auf der Sandburg wehen Fahnen.
            [lost] Die Krabbe treibt fröhlich in einem Eimer davon.
           *[playing] Mit jedem Fehler holt sich die Flut ein Stück von der Sandburg einer Krabbe.
        }
       *[other] { $scene }
    }
