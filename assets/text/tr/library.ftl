library_title = Hazır listeler
library_help = Birini oyna, düzenlemek ya da yazdırmak için kopyasını al veya ödev olarak ver.
library_dolch = Temel İngilizce kelimeler (Dolch)
library_england = İngiltere’nin zorunlu yazım kelimeleri
library_themes = Konulara göre ilk kelimeler
library_credit = Cümleleri ve çevirileri yapay zekâ yazdı. Bir listeyi ödev olarak vermeden önce oku.
library_sources = Kaynaklar ve lisanslar
library_unknown = Böyle bir hazır liste yok.

library_part =
    { $list ->
        [dolch-pre-primer] Okul öncesi
        [dolch-primer] Ana sınıfı
        [dolch-first] 1. sınıf
        [dolch-second] 2. sınıf
        [dolch-third] 3. sınıf
        [dolch-nouns] İsimler
        [england-3-4] 3. ve 4. sınıf
        [england-5-6] 5. ve 6. sınıf
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch okul öncesi
        [dolch-primer] Dolch ana sınıfı
        [dolch-first] Dolch 1. sınıf
        [dolch-second] Dolch 2. sınıf
        [dolch-third] Dolch 3. sınıf
        [dolch-nouns] Dolch isimleri
        [england-3-4] 3. ve 4. sınıf yazım listesi
        [england-5-6] 5. ve 6. sınıf yazım listesi
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Kelimeler
library_all = { $count } kelimenin hepsi
library_set = { $first }–{ $last } arası
library_play = Oyna
library_copy = Kopyasını al
library_homework = Ödev olarak ver
library_too_many = Bir ödevde en çok { $most } kelime olabilir. “Kelimeler” bölümünden onluk bir grup seç.
