homework_link = Ödev bağlantısı
homework_link_note = Öğrenci adını yazar, oynar ve teslim edeceği bir sonuç alır. Kelimeleri de adları da hiçbir sunucu görmez.
homework_spelling_note = Yazımı ölçer
homework_guessing_note = Bir tahmin oyunu
homework_comes_back = Geri gelen bağlantıları aç ya da şuraya yapıştır: { $page }.
homework_results_page = bu listenin sonuçları
homework_too_many = Bir ödevde en çok { $most } kelime olabilir, bu listede ise { $count } kelime var. Listeyi çoğalt ve kopyasını kısalt.
homework_too_long = Bu liste bir bağlantıya sığmıyor. İpuçlarını kısalt ya da listeyi böl.
homework_no_code = Bu ödev QR koduna sığmıyor. Bağlantıyı gönder ya da ipuçlarını kısalt.

results_title = Sonuçlar
results_box = Sonuçlar
results_box_help = Öğrencilerin mesajlarını geldiği gibi, istediğin kadar yapıştır. Kısa kod için adı ve kodu aynı satıra yaz.
results_add = Sonuçları ekle
results_too_long = Bu kadarı bir kerede çok fazla. Her seferinde en çok { $most } sonuç ya da 1 MB yapıştır.
results_none_found = Bunun içinde sonuç bağlantısı ya da kısa kod bulunamadı.
results_added =
    { $count ->
        [0] Yeni bir şey yok.
        [one] { $count } sonuç eklendi.
       *[other] { $count } sonuç eklendi.
    }
results_repeats = { $count } tanesi zaten vardı.
results_added_one = { $name } eklendi: { $count } kelimede { $right } doğru.
results_repeat_one = { $name } adlı öğrencinin bu sonucu zaten burada.
results_other_list = { $name } adlı öğrencinin sonucu başka bir listeye ait: “{ $list }”. Oraya kaydedildi.
results_outdated = { $name } adlı öğrencinin sonucu bu listenin eski bir hâline ait. O hâlin altına kaydedildi.
results_unknown_list = { $name } adlı öğrencinin sonucu, bu cihazda olmayan bir listeye ait: “{ $list }”. Görmek için bağlantısını aç.
results_full = { $name } adlı öğrencinin sonucu eklenmedi: bir liste en çok { $most } sonuç alır. Birkaçını sil ya da listeyi çoğalt.
results_no_name = “{ $quote }” içindeki kod doğru, ama ad belli değil. Kodun önüne yalnızca öğrencinin tam adını yaz.
results_bad_code = “{ $quote }” ne bu listenin ne de buradaki başka bir listenin kodu. Karakterleri tek tek kontrol et. Not eklenmedi.
results_list_link = “{ $quote }” bir sonucun değil, bir listenin bağlantısı. Son ekrandaki bağlantıyı iste.
results_quote = “{ $quote }”:
results_link_cut_off = Bu sonucun bağlantısı eksik olduğu için not eklenmedi. Yeniden iste.
results_link_damaged = Bu sonucun bağlantısı bozuk olduğu için not eklenmedi. Yeniden iste.
results_link_newer = Bu sonuç Adam Asmaca’nın daha yeni bir sürümünden. Güncellemek için sayfayı yenile, sonra yine dene.

opened_title = Bir ödev sonucu
opened_unknown = O liste bu cihazda yok. Öğretmensen bağlantıyı listeyi hazırladığın cihazda aç ya da sonuçları toplamak için listeyi burada sakla.
opened_keep = Listeyi ve bu sonucu sakla

results_empty = Henüz sonuç yok. Dağıtacağın bağlantı, listenin sayfasındaki “Ödev” bölümünde.
results_empty_wording = Listenin şimdiki hâli için henüz sonuç yok.
results_self_reported = Sonuçları öğrenciler kendi cihazlarından bildirir; uydurulmuş ya da birinin desteğiyle alınmış olabilirler. Sonuçlar bu cihazda ve yedeklerinde saklanır.
results_wording = Listenin hâli
results_wording_now = Şimdiki hâli ({ $count })
results_wording_older = { $number }. eski hâli ({ $count })
results_handed_in = { $count } öğrenci teslim etti
results_grid = Öğrenciye ve kelimeye göre notlar
results_pupil = Ad
results_score = Puan
results_class_right = Doğru
results_right = doğru
results_wrong = yanlış
results_later = sonra { $mark }
results_legend = Büyük işaret ilk denemeyi, küçük işaret son denemeyi gösterir. Bir adı düzeltmek ya da bir sonucu silmek için ada dokun.
results_guessed = tahminle
results_stranger = sınıf listesinde yok
results_csv = CSV indir
results_file_name = { $list } sonuçları.csv
results_copy = Bağlantıları kopyala
results_copied = Kopyalandı. Başka bir cihazda bu listenin sonuçlarına yapıştır.
results_copy_failed = Bu tarayıcı kopyalamaya izin vermedi. Taşımak için yedek kullan.
results_delete_all = Bütün sonuçları sil
results_delete_question = Bu listenin bütün sonuçları silinsin mi?
results_delete_detail =
    { $count ->
        [one] { $count } sonuç silinecek. Ancak bir yedekten ya da öğrencinin mesajından geri getirilebilir.
       *[other] { $count } sonuç silinecek. Ancak bir yedekten ya da öğrencilerin mesajlarından geri getirilebilir.
    }
results_delete_yes = Evet, sil
results_deleted = Silindi.
csv_attempt = Deneme
csv_out_of = Tam puan
csv_spelling = yazım
csv_guessing = tahmin

pupil_attempt = { $number }. deneme: { $count } kelimede { $right } doğru
pupil_by_code = kısa kodla
pupil_name_label = { $number }. denemedeki ad
pupil_rename = Adı değiştir
pupil_delete = Sil
pupil_delete_question = { $name } adlı öğrencinin bu sonucu silinsin mi?
pupil_renamed = Bu sonuç artık { $name } adına kayıtlı.
merge_title = İki adı birleştir
merge_from = Bu ad
merge_to = Şu öğrenciyle aynı kişi
merge_action = Birleştir
merge_same = İki farklı ad seç.
merge_done = { $from } adındaki sonuçlar artık { $to } adına kayıtlı.

roll_missing =
    { $count ->
        [0] Herkes teslim etti
        [one] { $count } öğrenci teslim etmedi
       *[other] { $count } öğrenci teslim etmedi
    }
roll_code_label = { $name } için kısa kod
roll_code_placeholder = Kısa kod
roll_code_add = Ekle
roll_title = Sınıf listesi
roll_box = Sınıf listesi, her satıra bir ad
roll_help = İsteğe bağlı: kimin teslim etmediğini gösterir. Sonraki listelerinde de hazır gelir.
roll_save = Sınıf listesini kaydet
roll_forget = Bütün sınıf listelerini sil
roll_forget_question = Her listenin sınıf listesi silinsin mi?
roll_forget_detail = Sonuçlar olduğu gibi kalır.
roll_saved =
    { $count ->
        [0] Bu listenin artık sınıf listesi yok.
        [one] { $count } ad kaydedildi.
       *[other] { $count } ad kaydedildi.
    }
roll_too_many = Bir sınıf listesinde en çok { $most } ad olabilir.
roll_long_name = { $number }. ad { $most } karakterden uzun. Yalnızca adları yapıştır.
roll_twice = { $first }. ad ile { $second }. ad aynı. Ayırmak için soyadlarının baş harfini ekle.

hardest_title = En zor kelimeler
hardest_none = Herkes her kelimeyi ilk denemede bildi.
hardest_missed = { $pupils } öğrenciden { $count } kişi bilemedi
hardest_slip_at = { $place }. harfte { $wanted } yerine { $letter } (×{ $count })
hardest_slip = { $letter } (×{ $count })
hardest_make = Bunlardan liste yap
hardest_name = { $list }: en zorlar
