settings_title = Ayarlar
settings_look = Görünüm
settings_layout = Ekrandaki harfler
settings_sound_note = Bu düğme oyun ekranının üstünde de var.
settings_page_keys = Harf tuşları sayfanın her yerinde tahmin yapsın
settings_page_keys_note = Ekran okuyucu ya da sesle yazma yanlışlıkla tahmin yapıyorsa bunu kapat. “Tahmin et” tek harf de kabul eder.
settings_own_words = Kendi kelimelerimi de kat
settings_own_words_note = Yaklaşık her beş İngilizce oyundan birinde, eklediğin ve henüz oynamadığın bir kelime gelir.

language_title = Dil
language_current = Dil: { $language }
language_automatic = Tarayıcıyla aynı ({ $language })
language_words_note = Yeni oyunların kelimeleri de bu dilde olur. Başka bir dilin kelimeleriyle oynamak için { $link } bölümüne git.
language_model_note = Çevirileri yapay zekâ yazdı, yanlışlar olabilir.
language_loading = Dil yükleniyor…
language_failed = Bu dil yüklenemedi.

settings_about = Hakkında
settings_offline_ready = Oyunun tamamı bu cihazda kayıtlı ve internetsiz çalışıyor.
settings_offline_not_ready = İnternetsiz oynama henüz hazır değil. Güvenli bir adres ve oyunun kalanını indirmek için kısa bir süre internet gerekiyor.
settings_privacy = Her şey bu cihazda kalır: hesap, reklam ya da takip yok. { $link }.
settings_backup_link = Verilerini yedekle ya da sil
settings_credits = İpuçlarını yazan ve kelimeleri gözden geçiren yapay zekâdır. Kelime verilerinin bir kısmı { $scowl } ve { $cldr } kaynaklıdır.
settings_scowl = SCOWL
settings_cldr = Unicode CLDR
