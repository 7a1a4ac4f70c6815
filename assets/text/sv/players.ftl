players_title = Spelare
players_guest = Gäst

players_own_name = Ditt namn
players_save_name = Spara namnet
players_name_help = Du behöver inte ha ett namn. Det används för att hälsa på dig och stannar på den här enheten.
players_nameless = Du spelar utan namn.

players_heading = Vem spelar?
players_help = Varje spelare har egna omgångar, egna poäng och egen statistik. Ord, listor och inställningar är gemensamma.
players_record =
    { $games ->
        [0] Inga omgångar än
        [one] { $games } omgång, { $score } poäng
       *[other] { $games } omgångar, { $score } poäng
    }
players_new = Ny spelare
players_add = Lägg till spelare
players_switched = Nu spelar { $name }.
players_remove = Ta bort { $name }
players_remove_question = Ta bort { $name }?
players_remove_detail = Spelarens poäng, statistik, samlingar, märken, resultat i Kulspel och påbörjade omgångar raderas från enheten.
players_remove_yes = Ja, ta bort
players_removed = { $name } har tagits bort.

players_name_blank = Skriv ett namn. Bara en spelare här kan vara utan.
players_name_too_long = Ett namn får ha högst { $most } tecken.
players_name_taken = En annan spelare här har det namnet.
players_name_invisible = Namnet har inga tecken som syns.
players_name_reserved = ”{ $name }” betyder en spelare utan namn. Välj något annat.
players_too_many = Det finns bara plats för { $most } spelare. Ta bort en först.
players_last = Den enda spelaren går inte att ta bort.
players_gone = Spelaren finns inte längre på den här enheten.
