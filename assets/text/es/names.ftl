category_name =
    { $category ->
        [actions] Acciones
        [animals] Animales
        [arts] Arte
        [basics] Palabritas
        [body] Cuerpo
        [cities] Ciudades
        [classic] Clásica
        [clothes] Ropa
        [colours] Colores
        [countries] Países
        [curious] Palabras curiosas
        [describing] Cualidades
        [feelings] Emociones
        [food] Comida
        [greetings] Saludos
        [home] Casa
        [jobs] Profesiones
        [kitchen] Cocina
        [landmarks] Lugares famosos
        [music] Música
        [nature] Naturaleza
        [numbers] Números
        [ocean] Océano
        [people] Personas
        [places] Lugares
        [plants] Plantas
        [sayings] Dichos
        [school] Colegio
        [science] Ciencia
        [space] Espacio
        [sports] Deportes y juegos
        [stories] Cuentos
        [technology] Tecnología
        [time] Horas y fechas
        [tools] Herra{"\u00AD"}mientas y materiales
        [transport] Transportes
        [weather] El tiempo
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Infantil
        [everyone] Para todos
        [lovers] Avanzado
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Normal
        [classic] Clásico
        [tornado] Tornado
        [evil] Villano
        [spelling] Deletreo
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Sistema
        [light] Claro
        [dark] Oscuro
        [retro] Retro
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] A–Z
        [typewriter] QWERTY
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Inglés
        [es] Español
        [fr] Francés
        [de] Alemán
        [it] Italiano
        [pt] Portugués
        [sv] Sueco
        [tr] Turco
        [ru] Ruso
        [el] Griego
        [nl] Neerlandés
        [pl] Polaco
        [uk] Ucraniano
        [ar] Árabe
        [grc] Griego antiguo
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (España)
        [pt] { $name } (Brasil)
        [ar] { $name } (estándar)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] masculino
        [f] femenino
        [n] neutro
        [c] género común
        [mf] masculino o femenino
        [mp] masculino plural
        [fp] femenino plural
        [np] neutro plural
        [p] plural
       *[other] { $gender }
    }
