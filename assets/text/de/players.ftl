players_title = Spieler
players_guest = Gast

players_own_name = Dein Name
players_save_name = Namen speichern
players_name_help = Ein Name ist freiwillig. Das Spiel begrüßt dich damit, und er bleibt auf diesem Gerät.
players_nameless = Du spielst ohne Namen.

players_heading = Wer spielt?
players_help = Alle haben ihre eigenen Spiele, Punkte und Statistiken. Wörter, Listen und Einstellungen teilt ihr euch.
players_record =
    { $games ->
        [0] Noch keine Spiele
        [one] { $games } Spiel, Punkte: { $score }
       *[other] { $games } Spiele, Punkte: { $score }
    }
players_new = Neuer Spieler
players_add = Hinzufügen
players_switched = Jetzt spielt { $name }.
players_remove = { $name } entfernen
players_remove_question = { $name } entfernen?
players_remove_detail = Punkte, Statistik, Sammlungen, Orden, Murmel-Ergebnisse und angefangene Spiele dieser Person werden von diesem Gerät gelöscht.
players_remove_yes = Ja, entfernen
players_removed = { $name } wurde entfernt.

players_name_blank = Gib einen Namen ein. Nur ein Spieler darf hier ohne Namen sein.
players_name_too_long = Ein Name darf höchstens { $most } Zeichen haben.
players_name_taken = So heißt hier schon jemand.
players_name_invisible = Dieser Name hat keine sichtbaren Zeichen.
players_name_reserved = „{ $name }“ steht für Spieler ohne Namen. Wähle einen anderen.
players_too_many = Hier ist nur Platz für { $most } Spieler. Entferne erst jemanden.
players_last = Der einzige Spieler lässt sich nicht entfernen.
players_gone = Diesen Spieler gibt es auf diesem Gerät nicht mehr.
