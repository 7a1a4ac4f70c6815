daily_word = Günün kelimesi
daily_title = { $number }. gün
daily_title_in = { $number }. gün · { $language }
todays_word = Bugünün kelimesi
calendar = Takvim
daily_loading = Kelime yükleniyor…
daily_failed = Günlük kelimeler yüklenemedi.
daily_opening = Bugünün kelimesi herkes için aynı. Bir kez oynayabilirsin.
daily_opening_late = { $date } gününün kelimesi. Sonradan oynadığın için serini uzatmaz.
daily_share_line =
    Adam Asmaca #{ $number } { $marks } { $misses } hata ve { $hints } yardımla { $outcome ->
        [won] kazandım
       *[lost] kaybettim
    } { $link }

strip_streak = Seri { $days }
strip_next_in = Yenisine { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = Günlük seri
best_daily_streak = En iyi günlük seri
days_played = Oynanan gün

daily_not_a_date = Bu adreste gerçek bir tarih yok. Bir günün adresi şöyle biter: 2026-12-01.
daily_not_started = Günün kelimesi henüz başlamadı. İlk gün: { $first }. Bu cihazın saatine göre bugün { $today }.
daily_future = { $date } henüz gelmedi, o günün kelimesi şimdilik oynanamaz.
daily_too_early = { $date } için kelime yok. İlk gün: { $first }.
daily_already_played =
    { $result ->
        [won] { $date } gününü oynadın ve kazandın. Kelime: { $word }.
        [won-late] { $date } gününü sonradan oynadın ve kazandın. Kelime: { $word }.
        [lost-late] { $date } gününü sonradan oynadın ve kaybettin. Kelime: { $word }.
       *[lost] { $date } gününü oynadın ve kaybettin. Kelime: { $word }.
    }
play_free_game = Serbest oyun oyna
play_on = Devam et
