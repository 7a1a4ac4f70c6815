list_untitled = Lijst zonder naam
back_to_lists = Lijsten
back_to_list = Lijst
list_gone_title = Lijst niet gevonden
list_gone = Deze lijst staat niet op dit apparaat. Wil je een lijst doorgeven, stuur dan de link die op de pagina van de lijst staat.
run_place = { $number } van { $total }
run_second_try = 2e kans
run_comes_again = Dit woord komt nog een keer terug.
hear_word = Hoor het woord
projector_view = Digibordweergave
see_summary = Overzicht
practice = Oefenen
practice_empty = Er is nog niets om te oefenen. Woorden die je mist, kun je oefenen vanuit het overzicht van een lijst of vanuit { $statistics }.

restart_question = Deze lijst opnieuw beginnen?
restart_loses_place = Je raakt dan kwijt waar je gebleven was.
restart_loses_points = De lijst begint bij het eerste woord, en de teams raken hun punten kwijt.
restart_yes = Ja, opnieuw
replace_practice_question = Een nieuwe oefening beginnen?
replace_practice_detail = Die komt in de plaats van je vorige oefening, en je raakt kwijt hoe ver je daarmee was.
replace_practice_yes = Ja, nieuwe oefening

challenge_title = Uitdaging
challenge_opening = Iemand heeft een woord voor je verstopt. Kies een letter.
send_one_back = Stuur er een terug
keep_list = Bewaar deze lijst
list_kept = Bewaard. Hij staat nu bij je woordenlijsten.
open_your_copy = Open je kopie
bad_link_title = Deze link gaat niet open
bad_link_cut_off = Deze link is afgebroken: het eind ontbreekt. Kopieer hem helemaal, of vraag er opnieuw om.
bad_link_too_large = Deze link is te groot om te openen. Vraag om de lijst als bestand.
bad_link_newer = Deze link is gemaakt met een nieuwere versie van Galgje.
link_update = Bijwerken en openen
link_update_fetching = Nieuwe versie zoeken…
link_update_none = Deze site heeft nog geen nieuwere versie. Probeer het later opnieuw, of vraag om de lijst als bestand.
link_update_failed = De nieuwe versie kon niet worden opgehaald. Controleer je verbinding en probeer het opnieuw.
bad_link_damaged = Deze link is beschadigd, dus de woorden kloppen misschien niet. Vraag er opnieuw om.
play_another_word = Speel een ander woord

team = Team { $number }
scores = Scores
turn_to_guess = { $side } mag raden.
team_winners =
    { $count ->
        [1] { $teams } wint!
       *[other] { $teams } spelen gelijk!
    }
podium_points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }

summary = Overzicht
run_result =
    { $played ->
        [one] Je hebt { $won } van { $played } woord geraden.
       *[other] Je hebt { $won } van de { $played } woorden geraden.
    }
run_spelled =
    { $played ->
        [one] Je hebt { $won } van { $played } woord meteen goed gespeld.
       *[other] Je hebt { $won } van de { $played } woorden meteen goed gespeld.
    }
play_without_teams = Speel zonder teams
practise_missed_together = Oefen wat we gemist hebben
summary_spelled = Goed gespeld
practise_missed = Oefen wat ik gemist heb
summary_missed = Gemist
summary_guessed = Geraden
