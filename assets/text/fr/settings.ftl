settings_title = Réglages
settings_look = Thème
settings_layout = Lettres à l’écran
settings_sound_note = Ce bouton est aussi en haut de l’écran de jeu.
settings_page_keys = Taper une lettre la joue, partout sur la page
settings_page_keys_note = Désactive ceci si un lecteur d’écran ou la saisie vocale joue des lettres par accident. « Deviner » accepte aussi une seule lettre.
settings_own_words = Glisser mes mots dans le jeu
settings_own_words_note = En anglais, environ une partie sur cinq prend un mot que tu as ajouté et pas encore joué.

language_title = Langue
language_current = Langue : { $language }
language_automatic = Comme ce navigateur ({ $language })
language_words_note = Les nouvelles parties auront aussi des mots dans cette langue. Pour jouer avec les mots d’une autre langue, va dans { $link }.
language_model_note = Les traductions sont écrites par un modèle d’IA, et peuvent contenir des fautes.
language_loading = Chargement de la langue…
language_failed = Impossible de charger cette langue.

settings_about = À propos
settings_offline_ready = Tout le jeu est stocké sur cet appareil, et marche hors ligne.
settings_offline_not_ready = Le jeu hors ligne n’est pas encore prêt. Il lui faut une adresse sécurisée, et un moment en ligne pour charger le reste.
settings_privacy = Tout reste sur cet appareil : il n’y a ni compte, ni publicité, ni traceur. { $link }.
settings_backup_link = Sauvegarde ou efface tes données
settings_credits = Les indices et la relecture des mots sont l’œuvre d’un modèle d’IA. Les données sur les mots viennent en partie de { $scowl } et d’{ $cldr }.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
