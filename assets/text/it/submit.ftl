submit_title = Le tue parole
submit_word = Parola
submit_button = Aggiungi
submit_help = Da { $fewest } a { $most } lettere, dalla A alla Z. Per frasi, accenti e indizi, crea una { $link }.
submit_help_link = lista
submit_added = Hai aggiunto «{ $word }» alle tue parole.

submit_bad_length = La parola deve avere da { $fewest } a { $most } caratteri.
submit_bad_letters = Solo lettere dell’alfabeto inglese, senza accenti!
submit_repeat = Questa parola è già tra le tue.

submit_empty = Le parole che aggiungi spunteranno nelle tue partite. Restano su questo dispositivo.
submit_own_words = Parole tue: { $count }
submit_remove = Togli { $word }
submit_removed = Hai tolto «{ $word }».
submit_undo = Annulla
submit_put_back = Rimetti «{ $word }»
submit_restored = Ecco di nuovo «{ $word }».
submit_play = Gioca solo con queste
submit_back_up = Fai un salvataggio
submit_back_up_help = Un browser può cancellare i dati di un sito non usato da tempo. Un salvataggio tiene al sicuro le tue parole.
