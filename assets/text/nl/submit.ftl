submit_title = Woord invoeren
submit_word = Woord
submit_button = Voer in
submit_help = { $fewest } tot { $most } letters, van A tot Z. Maak voor zinnetjes, accenten en omschrijvingen een { $link }.
submit_help_link = lijst
submit_added = ‘{ $word }’ staat nu bij je woorden.

submit_bad_length = Een woord moet { $fewest } tot { $most } tekens hebben.
submit_bad_letters = Alleen de Engelse letters A tot Z mogen!
submit_repeat = Dat woord heb je al.

submit_empty = Woorden die je toevoegt, duiken op in je spellen. Ze blijven op dit apparaat.
submit_own_words = Eigen woorden: { $count }
submit_remove = Verwijder { $word }
submit_removed = ‘{ $word }’ is verwijderd.
submit_undo = Herstel
submit_put_back = Zet ‘{ $word }’ terug
submit_restored = ‘{ $word }’ is terug.
submit_play = Speel alleen deze
submit_back_up = Maak een reservekopie
submit_back_up_help = Een browser kan een site wissen die je lang niet gebruikt. In een reservekopie zijn je woorden veilig.
