submit_title = Ajouter un mot
submit_word = Mot
submit_button = Ajouter
submit_help = De { $fewest } à { $most } lettres, de A à Z. Pour des expressions, des accents et des indices, crée une { $link }.
submit_help_link = liste
submit_added = « { $word } » est ajouté à tes mots.

submit_bad_length = Le mot doit avoir de { $fewest } à { $most } caractères.
submit_bad_letters = Seulement les lettres de A à Z, sans accent !
submit_repeat = Ce mot fait déjà partie des tiens.

submit_empty = Les mots que tu ajoutes apparaîtront dans tes parties. Ils restent sur cet appareil.
submit_own_words = Tes mots : { $count }
submit_remove = Retirer { $word }
submit_removed = « { $word } » est retiré.
submit_undo = Annuler
submit_put_back = Remettre « { $word } »
submit_restored = Revoici « { $word } ».
submit_play = Ne jouer que ces mots
submit_back_up = Les sauvegarder
submit_back_up_help = Un navigateur peut effacer un site resté sans visite. Un fichier de sauvegarde met tes mots à l’abri.
