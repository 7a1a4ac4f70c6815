### Each scene's name, and what a screen reader hears in place of its picture.

scene_name =
    { $scene ->
        [gallows] Gallows
        [tornado] Tornado
        [balloons] Balloons
        [snowman] Snowman
        [rocket] Rocket
        [sandcastle] Sandcastle
       *[other] { $scene }
    }

scene_picture =
    { $scene ->
        [gallows] { $outcome ->
            [won] The man is free, and jumps for joy.
            [lost] The man dangles from the gallows by one boot.
           *[playing] A gallows and a worried man appear in a meadow, piece by piece.
        }
        [tornado] { $outcome ->
            [won] The tornado is gone. The house smiles by a rainbow.
            [lost] The tornado lifts the house, and its roof flies off.
           *[playing] A tornado comes closer to a house with each miss.
        }
        [balloons] { $outcome ->
            [won] The bear floats happily into the sky.
            [lost] The balloons are gone. The bear sits down and shrugs.
           *[playing] A bear holds one balloon for each miss left.
        }
        [snowman] { $outcome ->
            [won] Snow falls, and the snowman dances.
            [lost] The snowman is a happy puddle in a hat.
           *[playing] A snowman melts as the sun climbs with each miss.
        }
        [rocket] { $outcome ->
            [won] The rocket lifts off. The fox waves from the window.
            [lost] The rocket is gone. The fox sits on a suitcase.
           *[playing] A fox runs for a rocket. Its clock counts down with each miss.
        }
        [sandcastle] { $outcome ->
            [won] The tide is gone, and flags fly on the sandcastle.
            [lost] The crab floats happily away in a bucket.
           *[playing] The tide takes a piece of a crab’s sandcastle with each miss.
        }
       *[other] { $scene }
    }
