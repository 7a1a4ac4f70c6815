### What things are called. The words in square brackets are names in addresses and storage.

category_name =
    { $category ->
        [actions] Actions
        [animals] Animals
        [arts] Arts
        [body] Body
        [cities] Cities
        [classic] Classic
        [clothes] Clothes
        [countries] Countries
        [curious] Curious words
        [feelings] Feelings
        [food] Food
        [home] Home
        [jobs] Jobs
        [kitchen] Kitchen
        [landmarks] Landmarks
        [music] Music
        [nature] Nature
        [ocean] Ocean
        [places] Places
        [plants] Plants
        [sayings] Sayings
        [school] School
        [science] Science
        [space] Space
        [sports] Sports
        [stories] Stories
        [technology] Technology
        [tools] Tools
        [transport] Transport
        [weather] Weather
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Young readers
        [everyone] Everyone
        [lovers] Word lovers
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Standard
        [classic] Classic
        [tornado] Tornado
        [evil] Evil
        [spelling] Spelling
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] System
        [light] Light
        [dark] Dark
        [retro] Retro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] QWERTY
       *[other] { $layout }
    }

# The languages with a pack, and those that Chromium has no name for.
language_name =
    { $language ->
        [en] English
        [es] Spanish
        [fr] French
        [de] German
        [it] Italian
        [pt] Portuguese
        [sv] Swedish
        [tr] Turkish
        [ru] Russian
        [el] Greek
        [grc] Ancient Greek
       *[other] { $language }
    }
