calendar_back = Bugün
calendar_next_word_in = Yeni kelimeye kalan süre { $countdown }
calendar_play_today = Bugünün kelimesini oyna
calendar_see_today = Bugünün sonucunu gör ve paylaş
calendar_help = Serini uzatmak için kelimeyi kendi gününde bil. Geçmiş günleri de puan için oynayabilirsin.

calendar_language = Günün kelimesinin dili

calendar_previous = Önceki ay
calendar_next = Sonraki ay
calendar_day =
    { $state ->
        [won] { $date }, kazandın
        [won-late] { $date }, sonradan kazandın
        [lost] { $date }, kaybettin
        [lost-late] { $date }, sonradan kaybettin
        [unfinished] { $date }, yarım kaldı
        [open] { $date }, oynanmadı
       *[other] { $date }
    }

calendar_won = Kazandın
calendar_won_late = Sonradan kazandın
calendar_lost = Kaybettin
calendar_unfinished = Yarım kaldı
