tab_title = { $screen } · Galgje
menu_tab_title = Galgje
menu = Menu
greeting = Hallo, { $name }!
two_sentences = { $first } { $next }

play = Spelen
play_again = Nog een keer
new_game = Nieuw spel
statistics = Statistieken
quit = Stop
cancel = Annuleren
close = Sluiten
dismiss = Verbergen

share = Delen
copied = Gekopieerd. Plak het waar je wilt.
copy_text_by_hand = Kopieer de geselecteerde tekst om hem te delen.
text_to_share = Tekst om te delen

screen_loading = Laden…
screen_failed = Dit scherm kon niet worden geladen.
loading_slowly = Het laden duurt langer dan normaal.
load_connection = Controleer je verbinding.
load_outdated = Het spel is bijgewerkt sinds je deze pagina opende. Laad opnieuw voor de nieuwe versie.
load_broken = Een bestand op de site ontbreekt of is beschadigd.
try_again = Probeer opnieuw
reload = Opnieuw laden

storage_blocked = Deze browser blokkeert de opslag. Je kunt spelen, maar er wordt niets bewaard.
storage_full = De opslag is vol, dus wat je net speelde is niet opgeslagen. Maak ruimte voordat je weggaat.
storage_damaged = Sommige opgeslagen gegevens waren beschadigd. Wat niet te lezen was, is apart gezet.
storage_stuck = Sommige opgeslagen gegevens zijn beschadigd, en de opslag is te vol om ze te verplaatsen. Wijzigingen daarin worden pas opgeslagen als je het beschadigde deel verwijdert.
storage_newer = Sommige opgeslagen gegevens komen uit een nieuwere versie. Ze blijven zoals ze zijn, en wijzigingen daarin worden niet opgeslagen.
download_it = Downloaden
back_up = Reservekopie
not_saved_full = Dat is niet opgeslagen, want de opslag van deze browser is vol.
not_saved_newer = Dat is niet opgeslagen, want wat er al staat komt uit een nieuwere versie. Laad opnieuw om bij te werken.

goodbye = Tot ziens!
goodbye_to = Tot ziens, { $name }!
goodbye_thanks = Leuk dat je speelde. Een spel dat nog niet af is, wacht op je.
goodbye_standing =
    { $games ->
        [one] Je hebt { $wins } van { $games } spel gewonnen en je score is { $score }.
       *[other] Je hebt { $wins } van de { $games } spellen gewonnen en je score is { $score }.
    }

not_found_title = Pagina niet gevonden
not_found = Deze pagina bestaat niet. Misschien is de link verkeerd getypt of afgebroken.
go_to_start = Naar het begin
