tab_title = { $screen } · Le pendu
menu_tab_title = Le pendu
menu = Menu
greeting = Bonjour, { $name } !
two_sentences = { $first } { $next }

play = Jouer
play_again = Rejouer
new_game = Nouvelle partie
statistics = Statistiques
quit = Quitter
cancel = Annuler
close = Fermer
dismiss = Masquer

share = Partager
copied = C’est copié. Colle-le où tu veux.
copy_text_by_hand = Copie le texte sélectionné pour le partager.
text_to_share = Texte à partager

screen_loading = Chargement…
screen_failed = Impossible de charger cet écran.
loading_slowly = Le chargement est plus long que d’habitude.
load_connection = Vérifie ta connexion.
load_outdated = Le jeu a été mis à jour depuis l’ouverture de cette page. Recharge-la pour avoir la nouvelle version.
load_broken = Un fichier du site est absent ou abîmé.
try_again = Réessayer
reload = Recharger

storage_blocked = Ce navigateur bloque le stockage. Tu peux jouer, mais rien ne sera gardé.
storage_full = Le stockage est plein : tes derniers coups n’ont pas été enregistrés. Fais de la place avant de partir.
storage_damaged = Des données enregistrées étaient abîmées. Ce qui était illisible a été mis de côté.
storage_stuck = Des données sont abîmées, et le stockage est trop plein pour les déplacer. Leurs changements ne seront pas enregistrés tant que tu n’auras pas supprimé ce qui est abîmé.
storage_newer = Des données viennent d’une version plus récente. Elles restent intactes, et leurs changements ne seront pas enregistrés.
download_it = Les télécharger
back_up = Sauvegarder
not_saved_full = Ce n’est pas enregistré, car le stockage de ce navigateur est plein.
not_saved_newer = Ce n’est pas enregistré, car les données stockées viennent d’une version plus récente. Recharge la page pour mettre le jeu à jour.

goodbye = Au revoir !
goodbye_to = Au revoir, { $name } !
goodbye_thanks = Merci d’avoir joué. Si ta partie n’est pas finie, elle t’attendra.
goodbye_standing =
    { $wins ->
        [one] Tu as gagné { $wins } partie sur { $games }, et ton score est de { $score }.
       *[other] Tu as gagné { $wins } parties sur { $games }, et ton score est de { $score }.
    }

not_found_title = Page introuvable
not_found = Cette page n’existe pas. Le lien est peut-être mal tapé ou coupé.
go_to_start = Aller à l’accueil
