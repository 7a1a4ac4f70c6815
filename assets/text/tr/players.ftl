players_title = Oyuncular
players_guest = Misafir

players_own_name = Adın
players_save_name = Adı kaydet
players_name_help = Ad yazman şart değil. Adın seni selamlamak için kullanılır ve bu cihazda kalır.
players_nameless = Adsız oynuyorsun.

players_heading = Kim oynuyor?
players_help = Her oyuncunun kendi oyunları, puanı ve istatistikleri vardır. Kelimeler, listeler ve ayarlar ortaktır.
players_record =
    { $games ->
        [0] Henüz oyun yok
        [one] { $games } oyun, { $score } puan
       *[other] { $games } oyun, { $score } puan
    }
players_new = Yeni oyuncu
players_add = Oyuncu ekle
players_switched = Şimdi { $name } oynuyor.
players_remove = Çıkar: { $name }
players_remove_question = { $name } çıkarılsın mı?
players_remove_detail = Puanı, istatistikleri, koleksiyonları, rozetleri, Bilyeler sonuçları ve yarım kalan oyunları bu cihazdan silinecek.
players_remove_yes = Evet, çıkar
players_removed = { $name } çıkarıldı.

players_name_blank = Bir ad yaz. Burada yalnızca bir oyuncu adsız olabilir.
players_name_too_long = Bir ad en çok { $most } karakter olabilir.
players_name_taken = Burada bu adda başka bir oyuncu var.
players_name_invisible = Bu adda görünen hiçbir karakter yok.
players_name_reserved = “{ $name }”, adsız oyuncu için kullanılıyor. Başka bir ad seç.
players_too_many = Yalnızca { $most } oyuncuya yer var. Önce birini çıkar.
players_last = Kalan tek oyuncu çıkarılamaz.
players_gone = O oyuncu artık bu cihazda değil.
