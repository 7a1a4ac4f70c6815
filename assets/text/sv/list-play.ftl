list_untitled = Lista utan namn
back_to_lists = Listor
back_to_list = Lista
list_gone_title = Listan finns inte
list_gone = Listan finns inte på den här enheten. För att ge någon en lista skickar du länken som visas på listans sida.
run_place = { $number } av { $total }
run_second_try = Försök 2
run_comes_again = Ordet kommer en gång till.
hear_word = Hör ordet
projector_view = Projektorläge
see_summary = Se hur det gick
practice = Övning
practice_empty = Det finns inget att öva på än. Ord som du missar kan du öva på från en listas sammanfattning eller från { $statistics }.

restart_question = Börja om med listan?
restart_loses_place = Du tappar din plats i listan.
restart_loses_points = Listan börjar om från första ordet, och lagens poäng försvinner.
restart_yes = Ja, börja om
replace_practice_question = Starta en ny övning?
replace_practice_detail = Den ersätter din förra övning, och du tappar din plats i den.
replace_practice_yes = Ja, starta en ny

challenge_title = Utmaning
challenge_opening = En kompis har gömt ett ord åt dig. Välj en bokstav.
send_one_back = Utmana tillbaka
keep_list = Spara listan
list_kept = Sparad. Nu finns den bland dina ordlistor.
open_your_copy = Öppna din kopia
bad_link_title = Länken går inte att öppna
bad_link_cut_off = Länken är avklippt: slutet saknas. Kopiera hela länken eller be om den igen.
bad_link_too_large = Länken är för stor för att öppnas. Be att få listan som fil.
bad_link_newer = Länken är gjord med en nyare version av Hänga gubbe.
link_update = Uppdatera och öppna
link_update_fetching = Letar efter den nya versionen…
link_update_none = Webbplatsen har ingen nyare version än. Försök igen senare, eller be att få listan som fil.
link_update_failed = Den nya versionen gick inte att hämta. Kolla din uppkoppling och försök igen.
bad_link_damaged = Länken är skadad, så orden går inte att lita på. Be om den igen.
play_another_word = Spela ett annat ord

team = Lag { $number }
scores = Ställning
turn_to_guess = { $side } gissar nu.
team_winners =
    { $count ->
        [1] { $teams } vinner!
       *[other] Oavgjort mellan { $teams }!
    }
podium_points = { $points } poäng

summary = Sammanfattning
run_result = Du klarade { $won } av { $played } ord.
run_spelled = Du stavade { $won } av { $played } ord rätt på första försöket.
play_without_teams = Spela utan lag
practise_missed_together = Öva på dem vi missade
summary_spelled = Rätt stavade
practise_missed = Öva på dem jag missade
summary_missed = Missade
summary_guessed = Lösta
