calendar_back = Tageswort
calendar_next_word_in = Nächstes Wort in { $countdown }
calendar_play_today = Wort von heute spielen
calendar_see_today = Ergebnis von heute sehen und teilen
calendar_help = Errate ein Wort an seinem Tag, dann wächst deine Serie. Frühere Tage kannst du noch für Punkte nachholen.

calendar_language = Tageswort auf

calendar_previous = Voriger Monat
calendar_next = Nächster Monat
calendar_day =
    { $state ->
        [won] { $date }, gewonnen
        [won-late] { $date }, später gewonnen
        [lost] { $date }, verloren
        [lost-late] { $date }, später verloren
        [unfinished] { $date }, angefangen
        [open] { $date }, nicht gespielt
       *[other] { $date }
    }

calendar_won = Gewonnen
calendar_won_late = Später gewonnen
calendar_lost = Verloren
calendar_unfinished = Angefangen
