### Model-written. docs/text.md says how to correct it.
###
### miss = erreur, hint = aide, clue = indice, guess = essai (to guess = deviner), word = mot, letter = lettre,
### list = liste, homework = devoir, result = résultat, streak = série, score = score, points = points, life = vie,
### Journey = Aventure, host = le Filou, rules = règles, level = niveau, badge = badge, collection = collection,
### backup = sauvegarde, player = joueur, pupil = élève, link = lien, review (of a game) = analyse,
### review (in Learn) = révision, Spelling = Dictée, dot = bille, pin = clou, board = plateau,
### game = partie, scene = décor, pack = réserve, summary = bilan, class list = liste d’appel, row = rangée.

language = fr
locale = fr-FR
direction = ltr
language_itself = Français
name = Le pendu
tagline = Devine le mot, lettre par lettre.
description = Le pendu pour les téléphones, la classe et les lecteurs d’écran. Marche hors ligne, sans compte, publicité ni traceur.
no_such_file = Il n’y a rien à cette adresse.

menu_main_label = Menu
menu_play = Jouer
menu_new_game = Nouvelle partie
menu_rules = Règles
menu_submit = Ajouter un mot
menu_daily = Mot du jour
menu_daily_line = Un nouveau mot par jour
menu_journey = Aventure
menu_journey_line = Dix mots. Iras-tu au bout ?
menu_learn = Apprendre
menu_learn_line = Des mots qu’on retient
menu_lists = Listes de mots
menu_lists_line = Crée et partage les tiennes
menu_streak = Série
menu_points = Points
menu_words = Mots
menu_badges = Badges
menu_more = Plus
menu_language = Langue

boot_loading = Chargement…
boot_slow = Le chargement est plus long que d’habitude.
boot_connection = Impossible de charger le jeu. Vérifie ta connexion.
boot_broken = Impossible de charger le jeu. Un fichier du site est absent ou abîmé.
boot_outdated = Impossible de charger le jeu, car il vient d’être mis à jour. Recharge la page pour avoir la nouvelle version.
boot_framed = La page qui entoure ce jeu l’empêche de se charger. Ouvre-le dans son propre onglet :
boot_from_file = Le pendu ne peut pas démarrer depuis un fichier de cet appareil. Ouvre-le depuis un serveur web.
boot_crashed = Un problème a arrêté le jeu. Recharge la page pour continuer.
boot_too_old = Ce navigateur est trop ancien pour le pendu. Il faut au moins iOS ou iPadOS 16, Safari 16, Chrome 105 ou Firefox 115.
boot_no_wasm = Le pendu a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
boot_no_script = Le pendu a besoin de JavaScript. Active-le pour cette page, puis recharge-la.
boot_try_again = Réessayer
boot_reload = Recharger

offline_ready = Tu peux jouer hors ligne.
update_ready = Une nouvelle version est prête.
update_now = Mettre à jour
update_later = Plus tard

frame_download = Ce jeu est dans une autre page, qui peut bloquer les téléchargements. Si aucun fichier n’est arrivé, copie son texte ici.
frame_file_text = Le texte du fichier
frame_close = Fermer
