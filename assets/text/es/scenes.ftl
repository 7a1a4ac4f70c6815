scene_name =
    { $scene ->
        [gallows] Horca
        [tornado] Tornado
        [balloons] Globos
        [snowman] Muñeco de nieve
        [rocket] Cohete
        [sandcastle] Castillo de arena
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] El hombre queda libre y salta de alegría.
            [lost] El hombre se balancea en la horca, colgado de una bota.
           *[playing] En un prado aparecen, pieza a pieza, una horca y un hombre preocupado.
        }
        [tornado] { $outcome ->
            [won] El tornado se ha ido. La casa sonríe junto a un arcoíris.
            [lost] El tornado levanta la casa, y el tejado sale volando.
           *[playing] Un tornado se acerca a una casa con cada fallo.
        }
        [balloons] { $outcome ->
            [won] El oso sube flotando feliz hacia el cielo.
            [lost] Ya no quedan globos. El oso se sienta y se encoge de hombros.
           *[playing] Un oso sujeta un globo por cada fallo que te queda.
        }
        [snowman] { $outcome ->
            [won] Caen copos y el muñeco de nieve baila.
            [lost] El muñeco de nieve es un charco feliz con sombrero.
           *[playing] Con cada fallo, el sol sube y un muñeco de nieve se derrite.
        }
        [rocket] { $outcome ->
            [won] El cohete despega. El zorro saluda por la ventanilla.
            [lost] El cohete se ha ido. El zorro se sienta en una maleta.
           *[playing] Un zorro corre hacia un cohete. La cuenta atrás avanza con cada fallo.
        }
        [sandcastle] { $outcome ->
            [won] La marea ha bajado y ondean banderas en el castillo de arena.
            [lost] El cangrejo se aleja feliz, flotando en un cubo.
           *[playing] Con cada fallo, la marea se lleva un trozo del castillo de arena de un cangrejo.
        }
       *[other] { $scene }
    }
