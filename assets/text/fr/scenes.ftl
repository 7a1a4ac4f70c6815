scene_name =
    { $scene ->
        [gallows] Potence
        [tornado] Tornade
        [balloons] Ballons
        [snowman] Bonhomme de neige
        [rocket] Fusée
        [sandcastle] Château de sable
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] Le bonhomme est libre et saute de joie.
            [lost] Le bonhomme se balance à la potence, accroché par une botte.
           *[playing] Une potence et un bonhomme inquiet apparaissent petit à petit dans un pré.
        }
        [tornado] { $outcome ->
            [won] La tornade est partie. La maison sourit près d’un arc-en-ciel.
            [lost] La tornade soulève la maison, et le toit s’envole.
           *[playing] Une tornade se rapproche d’une maison à chaque erreur.
        }
        [balloons] { $outcome ->
            [won] L’ours s’envole dans le ciel, tout content.
            [lost] Il n’y a plus de ballons. L’ours s’assoit et hausse les épaules.
           *[playing] Un ours tient un ballon par erreur qui te reste.
        }
        [snowman] { $outcome ->
            [won] Les flocons tombent, et le bonhomme de neige danse.
            [lost] Le bonhomme de neige est une joyeuse flaque sous un chapeau.
           *[playing] Un bonhomme de neige fond, car le soleil monte à chaque erreur.
        }
        [rocket] { $outcome ->
            [won] La fusée décolle. Le renard fait coucou par le hublot.
            [lost] La fusée est partie. Le renard est assis sur une valise.
           *[playing] Un renard court vers une fusée. Le compte à rebours avance à chaque erreur.
        }
        [sandcastle] { $outcome ->
            [won] La mer s’est retirée, et des drapeaux flottent sur le château de sable.
            [lost] Le crabe s’en va gaiement sur l’eau, dans un seau.
           *[playing] À chaque erreur, la marée emporte un bout du château de sable d’un crabe.
        }
       *[other] { $scene }
    }
