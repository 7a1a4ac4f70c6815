submit_title = Wort eintragen
submit_word = Wort
submit_button = Eintragen
submit_help = { $fewest } bis { $most } Buchstaben, A bis Z. Für Umlaute, Hinweise und längere Ausdrücke brauchst du eine { $link }.
submit_help_link = Liste
submit_added = „{ $word }“ gehört jetzt zu deinen Wörtern.

submit_bad_length = Das Wort muss { $fewest } bis { $most } Zeichen haben.
submit_bad_letters = Nur A bis Z, ohne Umlaute und ß!
submit_repeat = Dieses Wort hast du schon.

submit_empty = Wörter, die du einträgst, tauchen in deinen Spielen auf. Sie bleiben auf diesem Gerät.
submit_own_words = Deine Wörter: { $count }
submit_remove = { $word } entfernen
submit_removed = „{ $word }“ ist entfernt.
submit_undo = Rückgängig
submit_put_back = „{ $word }“ zurückholen
submit_restored = „{ $word }“ ist wieder da.
submit_play = Nur diese spielen
submit_back_up = Wörter sichern
submit_back_up_help = Ein Browser löscht manchmal Daten von Seiten, die lange niemand besucht. Eine Sicherung schützt deine Wörter.
