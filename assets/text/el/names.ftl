category_name =
    { $category ->
        [actions] Τι κάνουμε
        [animals] Ζώα
        [arts] Τέχνες
        [basics] Λεξούλες
        [body] Σώμα
        [cities] Πόλεις
        [classic] Κλασικές
        [clothes] Ρούχα
        [colours] Χρώματα
        [countries] Χώρες
        [curious] Παράξενες λέξεις
        [describing] Επίθετα
        [feelings] Συναι{"\u00AD"}σθήματα
        [food] Φαγητό
        [greetings] Χαιρετισμοί
        [home] Σπίτι
        [jobs] Δουλειές
        [kitchen] Κουζίνα
        [landmarks] Αξιοθέατα
        [music] Μουσική
        [nature] Φύση
        [numbers] Αριθμοί
        [ocean] Θάλασσα
        [people] Άνθρωποι
        [places] Μέρη
        [plants] Φυτά
        [sayings] Παροιμίες
        [school] Σχολείο
        [science] Επιστήμη
        [space] Διάστημα
        [sports] Σπορ και παιχνίδια
        [stories] Παραμύθια
        [technology] Τεχνολογία
        [time] Χρόνος
        [tools] Εργαλεία και υλικά
        [transport] Μεταφορές
        [weather] Καιρός
       *[other] { $category }
    }

level_name =
    { $level ->
        [easy] Εύκολο
        [medium] Μέτριο
        [hard] Δύσκολο
       *[other] { $level }
    }

vocabulary_name =
    { $vocabulary ->
        [young] Για παιδιά
        [everyone] Για όλους
        [lovers] Για ξεφτέρια
       *[other] { $vocabulary }
    }

preset_name =
    { $preset ->
        [standard] Κανονικό
        [classic] Κλασικό
        [tornado] Σίφουνας
        [evil] Πονηριά
        [spelling] Ορθογραφία
       *[other] { $preset }
    }

look_name =
    { $look ->
        [system] Αυτόματη
        [light] Φωτεινή
        [dark] Σκούρα
        [retro] Ρετρό
       *[other] { $look }
    }

layout_name =
    { $layout ->
        [alphabet] Α–Ω
        [typewriter] ΕΡΤΥΘΙ
       *[other] { $layout }
    }

language_name =
    { $language ->
        [en] Αγγλικά
        [es] Ισπανικά
        [fr] Γαλλικά
        [de] Γερμανικά
        [it] Ιταλικά
        [pt] Πορτογαλικά
        [sv] Σουηδικά
        [tr] Τουρκικά
        [ru] Ρωσικά
        [el] Ελληνικά
        [nl] Ολλανδικά
        [pl] Πολωνικά
        [uk] Ουκρανικά
        [ar] Αραβικά
        [grc] Αρχαία Ελληνικά
       *[other] { $language }
    }

language_variety =
    { $language ->
        [es] { $name } (Ισπανίας)
        [pt] { $name } (Βραζιλίας)
        [ar] { $name } (επίσημα)
       *[other] { $name }
    }

gender_name =
    { $gender ->
        [m] αρσενικό
        [f] θηλυκό
        [n] ουδέτερο
        [c] κοινό γένος
        [mf] αρσενικό ή θηλυκό
        [mp] αρσενικό, πληθυντικός
        [fp] θηλυκό, πληθυντικός
        [np] ουδέτερο, πληθυντικός
        [p] πληθυντικός
       *[other] { $gender }
    }
