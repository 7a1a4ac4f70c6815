details_failed = Geri kalanı yüklenemedi.
review = İncele
challenge = Meydan oku
new_scenes = Yeni sahneler
new_scenes_chosen = Artık her kelimede yeni bir sahne var. Bunu “Yeni oyun” bölümünden değiştirebilirsin.
result_new_badges =
    { $count ->
        [1] Rozet: { $name }
       *[other] { $count } yeni rozet
    }

result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found }/{ $letters }

result_level =
    { $level ->
        [easy] kolay kelime
        [medium] orta zorlukta
       *[hard] zor kelime
    }
result_evil_host = kurnaz rakip
result_spare_misses = kalan hak
result_hints =
    { $count ->
        [one] yardım
       *[other] yardım
    }
result_points =
    { $points ->
        [one] puan
       *[other] puan
    }
result_misses =
    { $count ->
        [one] hata
       *[other] hata
    }
result_letters_found = bulunan harf
result_streak = seri
result_daily_streak = günlük seri
result_best_streak = en iyi seri
result_streak_to_beat = seri rekoru
result_slip_place = { $place }. harfte
