### Model-written. docs/text.md says how to correct it.
###
### miss = hata (one that can still be afforded = hak), hint = yardım, clue = ipucu, guess = tahmin,
### word = kelime, letter = harf, list = liste, homework = ödev, result = sonuç, streak = seri,
### score, points = puan, life = can, Journey = Yolculuk, host = rakip (evil host = kurnaz rakip),
### rules = kurallar, level = seviye, vocabulary = dağarcık, badge = rozet, collection = koleksiyon,
### backup = yedek, player = oyuncu, pupil = öğrenci, link = bağlantı, review (of a game) = inceleme,
### review (in Learn) = tekrar, practice = alıştırma, Spelling = Yazım, dot = bilye, pin = çivi, board = tahta.
### The player is "sen". An argument never takes a suffix, since its vowels are unknown.

language = tr
locale = tr-TR
direction = ltr
language_itself = Türkçe
name = Adam Asmaca
tagline = Kelimeyi harf harf bul.
description = Telefonlar, sınıflar ve ekran okuyucular için Adam Asmaca. İnternetsiz çalışır; hesap, reklam ve takip yok.
no_such_file = Bu adreste hiçbir şey yok.

menu_main_label = Menü
menu_play = Oyna
menu_new_game = Yeni oyun
menu_rules = Kurallar
menu_submit = Kelime ekle
menu_daily = Günün kelimesi
menu_daily_line = Her gün yeni bir kelime
menu_journey = Yolculuk
menu_journey_line = On kelime. Bitirir misin?
menu_learn = Öğren
menu_learn_line = Akılda kalan kelimeler
menu_lists = Listeler
menu_lists_line = Listeni yap ve paylaş
menu_streak = Seri
menu_points = Puan
menu_words = Kelime
menu_badges = Rozet
menu_more = Diğer
menu_language = Dil

boot_loading = Yükleniyor…
boot_slow = Yükleme her zamankinden uzun sürüyor.
boot_connection = Oyun yüklenemedi. İnternetini kontrol et.
boot_broken = Oyun yüklenemedi. Sitedeki bir dosya eksik ya da bozuk.
boot_outdated = Oyun az önce güncellendiği için yüklenemedi. Yeni sürüm için sayfayı yenile.
boot_framed = Oyunun içinde durduğu sayfa, yüklenmesine izin vermiyor. Oyunu ayrı bir sekmede aç:
boot_from_file = Adam Asmaca bu cihazdaki bir dosyadan başlatılamaz. Bir web sunucusundan aç.
boot_crashed = Bir sorun çıktı ve oyun durdu. Devam etmek için sayfayı yenile.
boot_too_old = Bu tarayıcı Adam Asmaca için çok eski. En az iOS ya da iPadOS 16, Safari 16, Chrome 105 veya Firefox 115 gerekiyor.
boot_no_wasm = Adam Asmaca için WebAssembly gerekiyor, ama bu tarayıcıda yok ya da kapalı.
boot_no_script = Adam Asmaca için JavaScript gerekiyor. Bu sayfa için aç, sonra sayfayı yenile.
boot_try_again = Yine dene
boot_reload = Yenile

offline_ready = Artık internetsiz de oynayabilirsin.
update_ready = Yeni sürüm hazır.
update_now = Güncelle
update_later = Sonra

frame_download = Bu oyun başka bir sayfanın içinde ve o sayfa indirmeyi engelleyebilir. Dosya gelmediyse metnini buradan kopyala.
frame_file_text = Dosyanın metni
frame_close = Kapat
