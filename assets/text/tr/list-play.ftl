list_untitled = Adsız liste
back_to_lists = Listeler
back_to_list = Liste
list_gone_title = Böyle bir liste yok
list_gone = Bu liste bu cihazda yok. Bir listeyi başkasına vermek için sayfasındaki bağlantıyı gönder.
run_place = { $number }/{ $total }
run_second_try = 2. deneme
run_comes_again = Bu kelime yine gelecek.
hear_word = Kelimeyi dinle
projector_view = Projektör görünümü
see_summary = Özeti gör
practice = Alıştırma
practice_empty = Henüz alıştırma yapacak bir şey yok. Bilemediğin kelimelere listenin özetinden ya da { $statistics } sayfasından çalışabilirsin.

restart_question = Bu liste baştan başlasın mı?
restart_loses_place = Kaldığın yer silinecek.
restart_loses_points = Liste ilk kelimeden başlayacak ve takımların puanları silinecek.
restart_yes = Evet, baştan başla
replace_practice_question = Yeni alıştırma başlasın mı?
replace_practice_detail = Son alıştırmanın yerini alır ve orada kaldığın yer silinir.
replace_practice_yes = Evet, yenisine başla

challenge_title = Meydan okuma
challenge_opening = Arkadaşın senin için bir kelime sakladı. Bir harf seç.
send_one_back = Sen de gönder
keep_list = Bu listeyi sakla
list_kept = Saklandı. Artık listelerinin arasında.
open_your_copy = Kendi kopyanı aç
bad_link_title = Bu bağlantı açılmıyor
bad_link_cut_off = Bu bağlantının sonu eksik. Tamamını kopyala ya da yeniden iste.
bad_link_too_large = Bu bağlantı açılamayacak kadar büyük. Listeyi dosya olarak iste.
bad_link_newer = Bu bağlantı Adam Asmaca’nın daha yeni bir sürümüyle yapılmış.
link_update = Güncelle ve aç
link_update_fetching = Yeni sürüm aranıyor…
link_update_none = Bu sitede henüz daha yeni bir sürüm yok. Sonra yine dene ya da listeyi dosya olarak iste.
link_update_failed = Yeni sürüm yüklenemedi. İnternetini kontrol edip yine dene.
bad_link_damaged = Bu bağlantı bozuk, kelimeleri yanlış olabilir. Yeniden iste.
play_another_word = Başka kelime oyna

team = { $number }. takım
scores = Puanlar
turn_to_guess = Tahmin sırası: { $side }.
team_winners =
    { $count ->
        [1] { $teams } kazandı!
       *[other] { $teams } berabere!
    }
podium_points = { $points } puan

summary = Özet
run_result = { $played } kelimeden { $won } tanesini bildin.
run_spelled = { $played } kelimeden { $won } tanesini ilk seferde doğru yazdın.
play_without_teams = Takımsız oyna
practise_missed_together = Bilemediklerimize çalışalım
summary_spelled = Doğru yazılanlar
practise_missed = Bilemediklerime çalış
summary_missed = Bilinemeyenler
summary_guessed = Bilinenler
