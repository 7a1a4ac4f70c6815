scene_name =
    { $scene ->
        [gallows] Szubienica
        [tornado] Tornado
        [balloons] Balony
        [snowman] Bałwan
        [rocket] Rakieta
        [sandcastle] Zamek z piasku
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Ludzik jest wolny i skacze z radości.
            [lost] Ludzik dynda na szubienicy, zaczepiony za but.
           *[playing] Na łące, kawałek po kawałku, pojawiają się szubienica i zmartwiony ludzik.
        }
        [tornado] { $outcome ->
            [won] Tornado zniknęło. Dom uśmiecha się obok tęczy.
            [lost] Tornado unosi dom i zrywa z niego dach.
           *[playing] Z każdym błędem tornado zbliża się do domu.
        }
        [balloons] { $outcome ->
            [won] Miś radośnie unosi się do nieba.
            [lost] Balonów już nie ma. Miś siada i wzrusza ramionami.
           *[playing] Miś trzyma tyle balonów, ile błędów masz w zapasie.
        }
        [snowman] { $outcome ->
            [won] Pada śnieg, a bałwan tańczy.
            [lost] Bałwan jest teraz wesołą kałużą w kapeluszu.
           *[playing] Z każdym błędem słońce wspina się wyżej, a bałwan topnieje.
        }
        [rocket] { $outcome ->
            [won] Rakieta startuje. Lis macha z okienka.
            [lost] Rakieta odleciała. Lis siedzi na walizce.
           *[playing] Lis biegnie do rakiety. Z każdym błędem zegar odlicza czas do startu.
        }
        [sandcastle] { $outcome ->
            [won] Fale się cofnęły, a na zamku z piasku powiewają flagi.
            [lost] Krab wesoło odpływa w wiaderku.
           *[playing] Z każdym błędem fala zabiera krabowi kawałek zamku z piasku.
        }
       *[other] { $scene }
    }
