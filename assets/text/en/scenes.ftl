### Each scene's name, and what a screen reader hears in place of its picture.

scene_gallows = Gallows
scene_gallows_picture =
    { $outcome ->
        [won] The man is free, and jumps for joy.
        [lost] The man dangles from the gallows by one boot.
       *[playing] A gallows and a worried man appear in a meadow, piece by piece.
    }

scene_tornado = Tornado
scene_tornado_picture =
    { $outcome ->
        [won] The tornado is gone. The house smiles by a rainbow.
        [lost] The tornado lifts the house, and its roof flies off.
       *[playing] A tornado comes closer to a house with each miss.
    }

scene_balloons = Balloons
scene_balloons_picture =
    { $outcome ->
        [won] The bear floats happily into the sky.
        [lost] The balloons are gone. The bear sits down and shrugs.
       *[playing] A bear holds one balloon for each miss left.
    }
