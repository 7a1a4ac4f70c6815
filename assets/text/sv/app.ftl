tab_title = { $screen } · Hänga gubbe
menu_tab_title = Hänga gubbe
menu = Meny
greeting = Hej, { $name }!
two_sentences = { $first } { $next }

play = Spela
play_again = Spela igen
new_game = Nytt spel
statistics = Statistik
quit = Sluta
cancel = Avbryt
close = Stäng
dismiss = Dölj

share = Dela
copied = Kopierat. Klistra in var du vill.
copy_text_by_hand = Kopiera den markerade texten för att dela den.
text_to_share = Text att dela

screen_loading = Laddar…
screen_failed = Sidan gick inte att ladda.
loading_slowly = Det tar längre tid än vanligt att ladda.
load_connection = Kolla din uppkoppling.
load_outdated = Spelet har uppdaterats sedan sidan öppnades. Ladda om för att få den nya versionen.
load_broken = En fil på webbplatsen saknas eller är skadad.
try_again = Försök igen
reload = Ladda om

storage_blocked = Webbläsaren tillåter ingen lagring. Du kan spela, men ingenting sparas.
storage_full = Lagringen är full, så det du spelade senast sparades inte. Gör plats innan du går.
storage_damaged = En del sparade data var skadade. Det som inte gick att läsa har lagts åt sidan.
storage_stuck = En del sparade data är skadade, och lagringen är för full för att flytta dem. Ändringar i dem sparas inte förrän du raderar det skadade.
storage_newer = En del sparade data kommer från en nyare version. De lämnas orörda, och ändringar i dem sparas inte.
download_it = Ladda ner dem
back_up = Spara en kopia
not_saved_full = Det sparades inte, för webbläsarens lagring är full.
not_saved_newer = Det sparades inte, för det som är lagrat kommer från en nyare version. Ladda om för att uppdatera.

goodbye = Hej då!
goodbye_to = Hej då, { $name }!
goodbye_thanks = Tack för att du spelade! En påbörjad omgång väntar på dig.
goodbye_standing =
    { $games ->
        [one] Du har vunnit { $wins } av { $games } omgång och har { $score } poäng.
       *[other] Du har vunnit { $wins } av { $games } omgångar och har { $score } poäng.
    }

not_found_title = Sidan hittades inte
not_found = Den här sidan finns inte. Länken kan vara felskriven eller avklippt.
go_to_start = Gå till början
