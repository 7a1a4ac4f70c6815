submit_title = Kelime ekle
submit_word = Kelime
submit_button = Ekle
submit_help = İngiliz alfabesiyle (A–Z) en az { $fewest }, en çok { $most } harf. Sözler, ç ve ş gibi harfler ve ipuçları için bir { $link } yap.
submit_help_link = liste
submit_added = “{ $word }” artık kelimelerinin arasında.

submit_bad_length = Kelime en az { $fewest }, en çok { $most } karakter olmalı.
submit_bad_letters = Yalnızca İngiliz alfabesinin harfleri olabilir!
submit_repeat = Bu kelime sende zaten var.

submit_empty = Eklediğin kelimeler oyunlarında karşına çıkar. Hepsi bu cihazda kalır.
submit_own_words = Kendi kelimelerin: { $count }
submit_remove = Çıkar: { $word }
submit_removed = “{ $word }” çıkarıldı.
submit_undo = Geri al
submit_put_back = Geri getir: “{ $word }”
submit_restored = “{ $word }” geri geldi.
submit_play = Yalnızca bunları oyna
submit_back_up = Bunları yedekle
submit_back_up_help = Tarayıcı, kullanılmayan sitelerin verilerini silebilir. Yedek dosyası kelimelerini korur.
