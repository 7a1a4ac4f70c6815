backup_title = Yedek

backup_heading = Bir kopya sakla
backup_help = Oyunların yalnızca bu tarayıcıda durur; tarayıcı da kullanılmayan sitelerin verilerini silebilir. Aşağıdakiler ve her oyuncunun yarım kalan Adam Asmaca oyunları tek dosyada saklanır. İki kişilik oyunun puanları, “Bilyeler” ve “Bilgisayar bilsin” turları ile taslaklar yedeğe girmez.
backup_download = Yedeği indir
backup_file_name = adam-asmaca-yedek-{ $date }
backup_offered = Tarayıcından { $file } dosyasını indirmesi istendi.
backup_keep_safe = Dosya inerse güvenli bir yerde sakla.
backup_leaves_out = Şuralardaki bozuk ya da daha yeni sürüme ait veriler yedeğe girmez: { $keys }.
backup_too_large = Bunların hepsinin yedeği { $megabytes } MB sınırını aşar ve geri yüklenemez. Önce bazı listeleri dışa aktarıp sil.

damaged_heading = Bozuk veriler
damaged_help = Kayıtlı verilerin bir kısmı okunamadı. Oyun bunların metnini saklıyor. Bu metin işine yarayabilir ama yer kaplıyor.
backup_download_damaged = Bozuk verileri indir
damaged_delete = Bozuk verileri sil
damaged_question = Bozuk veriler silinsin mi?
damaged_detail = Bu geri alınamaz, o yüzden önce indir. Oyunun okuyabildiği her şey kalır.
damaged_yes = Evet, sil
damaged_deleted = Bozuk veriler silindi.

backup_players = { $count } oyuncu
backup_games = { $count } oyun
backup_own_words = Eklenen { $count } kelime
backup_lists = { $count } liste
backup_boards = { $count } tahta
backup_results = { $count } ödev sonucu
backup_progress = Koleksiyonlar ve rozetler
backup_cards = Öğren’de { $count } kelime
backup_journeys = Yolculuklar

restore_heading = Bir kopyayı geri getir
restore_help = Önce yedekte neler olduğunu görürsün. Sonra yedek buradakilerle birleştirilir. Burada süren oyunlar olduğu gibi kalır.
restore_open = Yedek aç
restore_preview = { $date } tarihli yedek
restore_player =
    { $games ->
        [0] { $name }: Henüz oyun yok
        [one] { $name }: { $games } oyun, { $score } puan
       *[other] { $name }: { $games } oyun, { $score } puan
    }
restore_who = { $name } bu cihazda kim?
restore_as_new = Yeni biri
restore_as_player = { $name } ile aynı kişi
restore_merges = Bu cihazdaki { $name } ile birleşir
restore_merges_and_names = Bu cihazdaki { $ours } ile birleşir, adı { $name } olur
restore_joins = Yeni oyuncu olarak katılır
restore_joins_renamed = { $name } adıyla yeni oyuncu olarak katılır
restore_merge_is_final = Birleşen oyuncular bir daha ayrılamaz.
restore_renames = “{ $old }” buradakinden farklı, bu yüzden “{ $new }” adıyla eklenir.
restore_renames_more = { $count } liste ya da tahtaya daha numara eklenir.
restore_take_settings = Yedekteki ayarları kullan
restore_takes_settings = Buradaki ayarların yerini alırlar.
restore_keeps_settings = Buradaki ayarlar olduğu gibi kalır.
restore_confirm = Geri yükle
restore_done = Yedek geri yüklendi.

restore_unchanged = Hiçbir şey değişmedi.
restore_nothing_new = O yedekteki bütün oyunlar, kelimeler, listeler ve tahtalar zaten burada.
restore_unreadable = Dosya açılamadı.
restore_too_large = Bu dosya yedek olamayacak kadar büyük: { $megabytes } MB sınırını aşıyor.
restore_foreign = Bu dosya bir Adam Asmaca yedeği değil.
restore_newer_file = Bu yedek, Adam Asmaca’nın daha yeni bir sürümünden. Güncellemek için sayfayı yenile, sonra yine dene.
restore_damaged = Bu yedek bozuk: yarım kalmış ya da değiştirilmiş.
restore_newer_here = Bu cihazdaki bazı veriler Adam Asmaca’nın daha yeni bir sürümünden. Güncellemek için sayfayı yenile, sonra yine dene.
restore_too_many_players = En çok { $most } oyuncu olabilir, bu yedekle sınır aşılır. Önce birkaçını çıkar.
restore_no_room = Bu tarayıcının kayıt alanında o yedek için yeterli yer yok.

erase_heading = Sıfırdan başla
erase_help = Bu tarayıcıdaki bütün oyuncuları, istatistikleri, koleksiyonları, rozetleri, kelimeleri, listeleri, ödev sonuçlarını, tahtaları ve ayarları siler.
erase_everything = Her şeyi sil
erase_question = Her şey silinsin mi?
erase_detail = Yedeğin yoksa bu geri alınamaz.
erase_yes = Evet, her şeyi sil
erase_done = Her şey silindi.
