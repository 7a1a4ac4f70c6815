submit_title = Lägg till ord
submit_word = Ord
submit_button = Lägg till
submit_help = { $fewest } till { $most } bokstäver, A till Z. För å, ä, ö, fraser och ledtrådar gör du en { $link }.
submit_help_link = lista
submit_added = Lade till ”{ $word }” bland dina ord.

submit_bad_length = Ordet måste ha mellan { $fewest } och { $most } tecken.
submit_bad_letters = Bara bokstäverna A till Z går bra!
submit_repeat = Det ordet har du redan.

submit_empty = Ord som du lägger till dyker upp när du spelar. De stannar på den här enheten.
submit_own_words = Dina egna: { $count }
submit_remove = Ta bort { $word }
submit_removed = Tog bort ”{ $word }”.
submit_undo = Ångra
submit_put_back = Lägg tillbaka ”{ $word }”
submit_restored = ”{ $word }” är tillbaka.
submit_play = Spela bara dessa
submit_back_up = Spara en kopia
submit_back_up_help = En webbläsare kan rensa en webbplats som inte används. Med en säkerhetskopia är dina ord i tryggt förvar.
