homework_link = Huiswerklink
homework_link_note = Een leerling vult een naam in, speelt, en krijgt een resultaat om in te leveren. Geen server ziet de woorden of de namen.
homework_spelling_note = Toetst de spelling
homework_guessing_note = Een raadspel
homework_comes_back = Open de links die je terugkrijgt, of plak ze bij { $page }.
homework_results_page = de resultaten van deze lijst
homework_too_many = Huiswerk heeft hoogstens { $most } woorden, en deze lijst heeft er { $count }. Maak een kopie en kort die in.
homework_too_long = Deze lijst is te lang voor een link. Kort de omschrijvingen in, of splits de lijst.
homework_no_code = Dit huiswerk is te lang voor een QR-code. Stuur de link, of kort de omschrijvingen in.

results_title = Resultaten
results_box = Resultaten
results_box_help = Plak de berichten van leerlingen, zoveel je wilt en precies zoals ze binnenkwamen. Zet bij een korte code de naam en de code op één regel.
results_add = Resultaten toevoegen
results_too_long = Dat is te veel in één keer. Plak hoogstens { $most } resultaten, of 1 MB, tegelijk.
results_none_found = Daarin staat geen link of korte code van een resultaat.
results_added =
    { $count ->
        [0] Niets nieuws.
        [one] { $count } resultaat toegevoegd.
       *[other] { $count } resultaten toegevoegd.
    }
results_repeats =
    { $count ->
        [one] { $count } was dubbel.
       *[other] { $count } waren dubbel.
    }
results_added_one = { $name } toegevoegd: { $right } van { $count }.
results_repeat_one = Dit resultaat van { $name } staat er al.
results_other_list = Het resultaat van { $name } hoort bij een andere lijst, ‘{ $list }’, en is daar bewaard.
results_outdated = Het resultaat van { $name } hoort bij een oudere versie van deze lijst, en is bij die versie bewaard.
results_unknown_list = Het resultaat van { $name } hoort bij een andere lijst, ‘{ $list }’, die niet op dit apparaat staat. Open de link om het te zien.
results_full = Het resultaat van { $name } is niet toegevoegd: bij een lijst passen er { $most }. Verwijder er een paar, of maak een kopie van de lijst.
results_no_name = ‘{ $quote }’ heeft een goede code, maar geen duidelijke naam. Zet alleen de naam van de leerling ervoor, voluit.
results_bad_code = ‘{ $quote }’ is geen code voor deze lijst of een andere lijst hier. Controleer elk teken. Er is niets toegevoegd.
results_list_link = ‘{ $quote }’ is de link naar een lijst, geen resultaat. Vraag om de link van het laatste scherm.
results_quote = ‘{ $quote }’:
results_link_cut_off = De link van dit resultaat is afgebroken, dus er is niets toegevoegd. Vraag er opnieuw om.
results_link_damaged = De link van dit resultaat is beschadigd, dus er is niets toegevoegd. Vraag er opnieuw om.
results_link_newer = Dit resultaat komt uit een nieuwere versie van Galgje. Laad opnieuw om bij te werken en probeer het nog eens.

opened_title = Resultaat van huiswerk
opened_unknown = Die lijst staat niet op dit apparaat. Voor leerkrachten: open de link waar je de lijst hebt gemaakt, of bewaar de lijst hier om de resultaten te verzamelen.
opened_keep = Bewaar de lijst en dit resultaat

results_empty = Nog geen resultaten. De link om uit te delen staat op de pagina van de lijst, bij Huiswerk.
results_empty_wording = Nog geen resultaten voor de lijst zoals die nu is.
results_self_reported = Leerlingen geven hun resultaten zelf door, vanaf hun eigen apparaat. Ze kunnen dus verzonnen zijn, of met hulp gemaakt. Ze worden bewaard op dit apparaat en in de reservekopieën ervan.
results_wording = Versie
results_wording_now = Zoals nu ({ $count })
results_wording_older = Oudere versie { $number } ({ $count })
results_handed_in =
    { $count ->
        [one] { $count } leerling heeft het ingeleverd
       *[other] { $count } leerlingen hebben het ingeleverd
    }
results_grid = Goed en fout, per leerling en woord
results_pupil = Naam
results_score = Score
results_class_right = Goed
results_right = goed
results_wrong = fout
results_later = daarna { $mark }
results_legend = Een groot teken is de eerste poging, een klein teken de laatste. Tik op een naam om die te verbeteren of om een resultaat te verwijderen.
results_guessed = geraden
results_stranger = niet op klassenlijst
results_csv = Download CSV
results_file_name = { $list } resultaten.csv
results_copy = Kopieer als links
results_copied = Gekopieerd. Plak ze op een ander apparaat bij de resultaten van deze lijst.
results_copy_failed = Deze browser wilde ze niet kopiëren. Zet ze over met een reservekopie.
results_delete_all = Verwijder alle resultaten
results_delete_question = Alle resultaten van deze lijst verwijderen?
results_delete_detail =
    { $count ->
        [one] Er verdwijnt { $count } resultaat. Je krijgt het alleen terug met een reservekopie of het bericht van de leerling.
       *[other] Er verdwijnen { $count } resultaten. Je krijgt ze alleen terug met een reservekopie of de berichten van de leerlingen.
    }
results_delete_yes = Ja, verwijderen
results_deleted = Verwijderd.
csv_attempt = Poging
csv_out_of = Van de
csv_spelling = spelling
csv_guessing = raden

pupil_attempt = Poging { $number }: { $right } van { $count }
pupil_by_code = via korte code
pupil_name_label = Naam bij poging { $number }
pupil_rename = Wijzig naam
pupil_delete = Verwijder
pupil_delete_question = Dit resultaat van { $name } verwijderen?
pupil_renamed = Dat resultaat staat nu bij { $name }.
merge_title = Twee namen samenvoegen
merge_from = Deze naam
merge_to = Is dezelfde leerling als
merge_action = Samenvoegen
merge_same = Kies twee verschillende namen.
merge_done = De resultaten van { $from } staan nu bij { $to }.

roll_missing =
    { $count ->
        [0] Iedereen heeft het ingeleverd
        [one] { $count } leerling heeft nog niets ingeleverd
       *[other] { $count } leerlingen hebben nog niets ingeleverd
    }
roll_code_label = Korte code van { $name }
roll_code_placeholder = Korte code
roll_code_add = Voeg toe
roll_title = Klassenlijst
roll_box = Klassenlijst, één naam per regel
roll_help = Niet verplicht: zo zie je wie nog niets heeft ingeleverd. Je volgende lijsten krijgen deze namen ook.
roll_save = Klassenlijst opslaan
roll_forget = Verwijder alle klassenlijsten
roll_forget_question = De klassenlijst van elke lijst verwijderen?
roll_forget_detail = De resultaten blijven zoals ze zijn.
roll_saved =
    { $count ->
        [0] Deze lijst heeft nu geen klassenlijst.
        [one] { $count } naam opgeslagen.
       *[other] { $count } namen opgeslagen.
    }
roll_too_many = Een klassenlijst heeft hoogstens { $most } namen.
roll_long_name = Naam { $number } heeft meer dan { $most } tekens. Plak alleen de namen.
roll_twice = De namen { $first } en { $second } zijn gelijk. Zet er een letter bij om ze uit elkaar te houden.

hardest_title = Moeilijkste woorden
hardest_none = Iedereen had elk woord bij de eerste poging goed.
hardest_missed = fout bij { $count } van { $pupils }
hardest_slip_at = { $letter } in plaats van { $wanted }, letter { $place } ({ $count }×)
hardest_slip = { $letter } ({ $count }×)
hardest_make = Maak hier een lijst van
hardest_name = Moeilijkste van { $list }
