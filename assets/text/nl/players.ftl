players_title = Spelers
players_guest = Gast

players_own_name = Je naam
players_save_name = Naam opslaan
players_name_help = Een naam hoeft niet. Het spel begroet je ermee, en hij blijft op dit apparaat.
players_nameless = Je speelt zonder naam.

players_heading = Wie speelt er?
players_help = Elke speler heeft eigen spellen, een eigen score en eigen statistieken. Woorden, lijsten en instellingen zijn van iedereen.
players_record =
    { $games ->
        [0] Nog geen spellen
        [one] { $games } spel, score { $score }
       *[other] { $games } spellen, score { $score }
    }
players_new = Nieuwe speler
players_add = Voeg speler toe
players_switched = Nu speelt { $name }.
players_remove = Verwijder { $name }
players_remove_question = { $name } verwijderen?
players_remove_detail = De score, statistieken, verzamelingen, trofeeën, resultaten van Knikkers en lopende spellen van deze speler worden van dit apparaat gewist.
players_remove_yes = Ja, verwijderen
players_removed = { $name } is verwijderd.

players_name_blank = Typ een naam. Maar één speler mag hier zonder naam zijn.
players_name_too_long = Een naam mag hoogstens { $most } tekens hebben.
players_name_taken = Een andere speler hier heet al zo.
players_name_invisible = Die naam heeft geen tekens die je kunt zien.
players_name_reserved = ‘{ $name }’ staat voor een speler zonder naam. Kies een andere naam.
players_too_many = Er is maar plaats voor { $most } spelers. Verwijder er eerst een.
players_last = De enige speler kun je niet verwijderen.
players_gone = Die speler staat niet meer op dit apparaat.
