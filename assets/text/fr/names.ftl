category_name =
    { $category ->
        [actions] Actions
        [animals] Animaux
        [arts] Arts
        [basics] Petits mots
        [body] Corps
        [cities] Villes
        [classic] Classique
        [clothes] Vêtements
        [colours] Couleurs
        [countries] Pays
        [curious] Mots curieux
        [describing] Pour décrire
        [feelings] Émotions
        [food] Nourriture
        [greetings] Politesse
        [home] Maison
        [jobs] Métiers
        [kitchen] Cuisine
        [landmarks] Lieux célèbres
        [music] Musique
        [nature] Nature
        [numbers] Nombres
        [ocean] Océan
        [people] Personnes
        [places] Lieux
        [plants] Plantes
        [sayings] Dictons
        [school] École
        [science] Sciences
        [space] Espace
        [sports] Sports et jeux
        [stories] Histoires
        [technology] Technologie
        [time] Temps
        [tools] Outils et matériaux
        [transport] Transports
        [weather] Météo
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Jeunes lecteurs
        [everyone] Pour tous
        [lovers] Fous de mots
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Normal
        [classic] Classique
        [tornado] Tornade
        [evil] Filou
        [spelling] Dictée
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Système
        [light] Clair
        [dark] Sombre
        [retro] Rétro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] AZERTY
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Anglais
        [es] Espagnol
        [fr] Français
        [de] Allemand
        [it] Italien
        [pt] Portugais
        [sv] Suédois
        [tr] Turc
        [ru] Russe
        [el] Grec
        [nl] Néerlandais
        [pl] Polonais
        [uk] Ukrainien
        [ar] Arabe
        [grc] Grec ancien
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Espagne)
        [pt] { $name } (Brésil)
        [ar] { $name } (littéraire)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] masculin
        [f] féminin
        [n] neutre
        [c] genre commun
        [mf] masculin ou féminin
        [mp] masculin pluriel
        [fp] féminin pluriel
        [np] neutre pluriel
        [p] pluriel
       *[other] { $gender }
    }
