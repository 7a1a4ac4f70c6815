lists_title = Listeler
lists_welcome = Kendi kelimelerini getir
lists_help = Bir belgeden ya da tablodan liste yapıştır. Burada oyna, ödev olarak ver, yazdır ya da projektörle yansıt.
lists_new = Yeni liste
lists_empty = Kaydettiğin listeler burada görünecek. Hepsi bu cihazda kalır.
lists_size = { $count } kelime · { $language }
lists_play = Oyna { $name }
lists_continue = Devam et { $name }
lists_deleted = “{ $name }” silindi.
lists_undo = Geri al
lists_undeleted = “{ $name }” geri geldi.
lists_challenge_under_way = Arkadaşının meydan okumasını henüz bitirmedin.
lists_link_under_way = Bağlantıdan açtığın “{ $name }” yarım kaldı.
lists_homework_done = “{ $name }” sonucun teslim edilmeye hazır.
lists_continue_link = Devam et
lists_search = Adlarda ve kelimelerde ara
lists_search_short = Ara
lists_found =
    { $count ->
        [0] Hiçbir listede bulunamadı.
        [one] { $count } listede bulundu.
       *[other] { $count } listede bulundu.
    }

combine_open = Birleştir
combine_help = İki ya da daha çok liste işaretle. Onlar olduğu gibi kalır; yeni liste, ilk işaretlediğinin ayarlarını alır.
combine_action = Tek liste yap
combine_too_few = En az iki liste işaretle.
combine_joiner = { " + " }
combine_other_language = “{ $name }” listesi { $language }, ama “{ $first }” değil. Bir listenin tek alfabesi olur.
combine_too_large = Birlikte çok büyük oluyorlar: bir liste en çok { $most } kelime ya da 1 MB alır.

list_projector = Projektör
list_print = Yazdır
list_results =
    { $count ->
        [0] Sonuçlar
       *[other] Sonuçlar ({ $count })
    }
list_handouts = Dağıt
list_send = Gönder
list_homework = Ödev
list_embed = Siteye ekle
list_all_words = Hepsini göster ({ $count })
list_duplicate = Çoğalt
list_delete_question = Bu liste ve sonuçları silinsin mi?
list_delete_results = { $count } ödev sonucu da silinir. “Geri al” yalnızca kelimeleri geri getirir.
list_delete_yes = Evet, hepsini sil

list_word_count = { $count } kelime
list_misses_allowed = { $count } hak
list_shuffled = Karışık
list_in_order = Sırayla
list_clues_shown = İpuçları açık
list_accents_count = Harf işaretleri önemli
list_accents_free = Harf işaretleri önemsiz
list_no_hints = Yardım yok
list_always_heard = Kelimeler dinlenebilir
list_never_heard = Kelimeler sesli okunmaz
list_progress = { $total } kelimelik listenin { $number }. kelimesindesin.
list_start_over = Baştan başla
list_edit = Düzenle
list_export = CSV indir
list_delete = Sil

sharing_link = Bağlantı
sharing_copy = Bağlantıyı kopyala
sharing_copy_by_hand = Seçili metni kopyala.
sharing_not_secret = Kelimeler bağlantının içindedir, yani hiçbir sunucu onları görmez. Bir bakışta okunmazlar ama gizli de sayılmazlar: bağlantıyı alan herkes onları çözebilir.
sharing_language = Düğmelerin dili
sharing_language_own = Oyuncunun kendi dili
sharing_code = QR kodu
sharing_enlarge = Sınıf için büyüt
sharing_too_long_for_code = Bu liste, sınıfın okutabileceği bir QR koduna sığmıyor. Bağlantıyı ya da dosyayı gönder.
sharing_too_long_for_link = Bu liste bağlantıya da QR koduna da sığmıyor. Dosyayı gönder: “Listeler” bölümünde “Yeni liste” ile açılır.
sharing_download = Dosyayı indir

embed_code = Siteye ekleme kodu
embed_copy = Kodu kopyala
embed_try = Dene
embed_note = Bunu okulunun sitesinde HTML eklenen yere yapıştır. Oyun bu listede kalır, çerez ya da kayıt alanı istemez. Listeyi değiştirince yeni kodu yapıştır.
embed_too_long = Kelimeler adresin içinde taşındığı için bu liste siteye eklenemeyecek kadar uzun. Daha kısa bir liste yap.

projector_title = Projektör
projector_teams = Takımlar
team_count =
    { $count ->
        [0] Yok
        [one] { $count } takım
       *[other] { $count } takım
    }
team_rules = Takımlar sırayla tahmin eder. Bulunan her harf bir puandır; kelimeyi bitiren { $points } puan daha alır.
team_name_label = { $number }. takımın adı
team_colour_label = { $number }. takımın rengi
team_colour =
    { $colour ->
        [red] Kırmızı
        [blue] Mavi
        [green] Yeşil
        [yellow] Sarı
        [purple] Mor
        [orange] Turuncu
       *[other] { $colour }
    }
team_twice = İki takımın da adı { $name }. Her birine ayrı bir ad ver.
projector_start = Oyunu başlat
projector_continue = Süren oyuna devam et

challenge_a_friend = Arkadaşına meydan oku
challenge_help = Bağlantıya bir kelime sakla. Bakalım bilebilecek mi?
challenge_make = Bağlantı oluştur
challenge_ready = Bu bağlantıyı açan, { $word } kelimesini bulmaya çalışacak.
challenge_another = Başka kelime yaz
