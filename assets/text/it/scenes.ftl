scene_name =
    { $scene ->
        [gallows] Forca
        [tornado] Tornado
        [balloons] Palloncini
        [snowman] Pupazzo
        [rocket] Razzo
        [sandcastle] Castello
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] L’omino è libero e salta di gioia.
            [lost] L’omino penzola dalla forca, appeso per uno stivale.
           *[playing] In un prato compaiono, pezzo dopo pezzo, una forca e un omino preoccupato.
        }
        [tornado] { $outcome ->
            [won] Il tornado è sparito. La casa sorride accanto a un arcobaleno.
            [lost] Il tornado solleva la casa e il tetto vola via.
           *[playing] A ogni errore un tornado si avvicina a una casa.
        }
        [balloons] { $outcome ->
            [won] L’orso sale felice nel cielo.
            [lost] I palloncini sono finiti. L’orso si siede e alza le spalle.
           *[playing] Un orso tiene un palloncino per ogni errore che ti resta.
        }
        [snowman] { $outcome ->
            [won] Nevica, e il pupazzo di neve balla.
            [lost] Il pupazzo di neve è una pozzanghera felice con il cappello.
           *[playing] A ogni errore il sole sale e un pupazzo di neve si scioglie.
        }
        [rocket] { $outcome ->
            [won] Il razzo decolla. La volpe saluta dall’oblò.
            [lost] Il razzo è partito. La volpe è seduta su una valigia.
           *[playing] Una volpe corre verso un razzo. A ogni errore il conto alla rovescia va avanti.
        }
        [sandcastle] { $outcome ->
            [won] La marea è scesa e sul castello di sabbia sventolano le bandiere.
            [lost] Il granchio se ne va felice, galleggiando in un secchiello.
           *[playing] A ogni errore la marea porta via un pezzo del castello di sabbia di un granchio.
        }
       *[other] { $scene }
    }
