tab_title = { $screen } · Adam Asmaca
menu_tab_title = Adam Asmaca
menu = Menü
greeting = Merhaba, { $name }!
two_sentences = { $first } { $next }

play = Oyna
play_again = Yine oyna
new_game = Yeni oyun
statistics = İstatistikler
quit = Çık
cancel = Vazgeç
close = Kapat
dismiss = Gizle

share = Paylaş
copied = Kopyalandı. İstediğin yere yapıştır.
copy_text_by_hand = Paylaşmak için seçili metni kopyala.
text_to_share = Paylaşılacak metin

screen_loading = Yükleniyor…
screen_failed = Bu ekran yüklenemedi.
loading_slowly = Yükleme her zamankinden uzun sürüyor.
load_connection = İnternetini kontrol et.
load_outdated = Bu sayfa açıldıktan sonra oyun güncellendi. Yeni sürüm için sayfayı yenile.
load_broken = Sitedeki bir dosya eksik ya da bozuk.
try_again = Yine dene
reload = Yenile

storage_blocked = Bu tarayıcı kayıt yapmaya izin vermiyor. Oynayabilirsin ama hiçbir şey saklanmaz.
storage_full = Kayıt alanı dolduğu için son oynadıkların kaydedilmedi. Çıkmadan önce yer aç.
storage_damaged = Kayıtlı verilerin bir kısmı bozulmuş. Okunamayanlar bir kenara ayrıldı.
storage_stuck = Kayıtlı verilerin bir kısmı bozuk ve onları taşıyacak yer yok. Bozuk kısmı silene kadar bunlardaki değişiklikler kaydedilmez.
storage_newer = Kayıtlı verilerin bir kısmı daha yeni bir sürümden. Bunlar olduğu gibi kalacak, üzerlerindeki değişiklikler kaydedilmeyecek.
download_it = İndir
back_up = Yedekle
not_saved_full = Kaydedilmedi, çünkü bu tarayıcının kayıt alanı dolu.
not_saved_newer = Kaydedilmedi, çünkü kayıtlı veriler daha yeni bir sürümden. Güncellemek için sayfayı yenile.

goodbye = Hoşça kal!
goodbye_to = Hoşça kal, { $name }!
goodbye_thanks = Oynadığın için teşekkürler. Yarım kalan oyunun varsa seni bekler.
goodbye_standing = { $games } oyunda { $wins } kez kazandın, puanın { $score }.

not_found_title = Sayfa bulunamadı
not_found = Böyle bir sayfa yok. Bağlantı yanlış ya da eksik yazılmış olabilir.
go_to_start = Ana sayfaya git
