review_back = Oyuna dön
review_list_separator = { ", " }

review_no_game = Bir oyunu bitirince incelemesi burada olacak.
review_left_pack = Bu oyunu değerlendiremem, çünkü kelimesi artık listemizde yok.
review_not_our_word = Bu oyunu değerlendiremem: sözlüğümde yalnızca tek tek İngilizce kelimeler var, bu yüzden başka ne olabileceğini bilemiyorum.

review_sharp_lucky = Harfleri akıllıca seçtin, şansın da yaver gitti.
review_sharp_even = Harfleri akıllıca seçtin, şansın pek payı olmadı.
review_sharp_unlucky = Harfleri akıllıca seçtin ama şanssızdın.
review_sharp_evil = Harfleri akıllıca seçtin; bu rakip işi şansa bırakmaz.
review_fair_lucky = Oldukça iyi harfler seçtin, şans da yanındaydı.
review_fair_even = Oldukça iyi harfler seçtin, şansın pek payı olmadı.
review_fair_unlucky = Oldukça iyi harfler seçtin ama şanssızdın.
review_fair_evil = Oldukça iyi harfler seçtin; bu rakip işi şansa bırakmaz.
review_wild_lucky = Riskli harfler seçtin ama şansın yaver gitti.
review_wild_even = Riskli harfler seçtin, şansın pek payı olmadı.
review_wild_unlucky = Riskli harfler seçtin, üstelik şanssızdın.
review_wild_evil = Riskli harfler seçtin; bu rakip işi şansa bırakmaz.
review_other_language = Uyan kelimeleri sayabilirim, ama beceriyi ya da şansı ölçecek kadar { $language } bilmiyorum.
review_had_clue = Sende ipucu vardı, bense ipucu okuyamam. Bu yüzden beceriyi şanstan ayıramıyorum.
review_no_letters = Hiç harf denemedin, değerlendirecek bir şey yok.

review_skill = Beceri
review_skill_sharp = Akıllıca
review_skill_fair = Oldukça iyi
review_skill_wild = Riskli
review_luck = Şans
review_luck_lucky = Şanslı
review_luck_even = Orta
review_luck_unlucky = Şanssız

review_chart_title = Hâlâ uyan kelimeler
review_chart_label = Başta ve her hamleden sonra uyan kelime sayısı: { $counts }
review_counted_category = Listemizde { $category } konusundaki { $letters } harfli kelimeler sayıldı.
review_counted_host = Rakibin seçebileceği { $letters } harfli kelimeler sayıldı.
review_counted_classic = Klasik listedeki { $letters } harfli kelimeler sayıldı.
review_counted_dictionary = Bu kelime bizim konularımızdan gelmedi. Bu yüzden İngilizce sözlüğümdeki { $letters } harfli kelimeler sayıldı; sözlükte yoksa bu kelime de eklendi.

review_rivals_title = Sen ve bilgisayar
review_you = Sen
review_computer = Bilgisayar
review_computer_by_heart =
    { $basis ->
        [host] Rakibin kelimelerini ezbere bilen bilgisayar
        [classic] Klasik listeyi ezbere bilen bilgisayar
        [dictionary] Sözlüğü ve bu kelimeyi ezbere bilen bilgisayar
       *[category] Listemizi ezbere bilen bilgisayar
    }
review_won = Zafer, { $misses } hata
review_lost = Yenilgi, { $misses } hata
review_dodged = Rakip başka bir kelimeye kaçtı: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } vardı
review_miss = { $letter } yoktu
review_right_word = { $word } doğruydu
review_wrong_word = { $word } yanlıştı
review_revealed = Yardım { $letter } harfini açtı
review_took_clue = İpucunu aldın
review_gave_up = Pes ettin

review_moves_title = Hamle hamle
review_chances_note =
    { $basis ->
        [dictionary] Her olasılık, görebildiğin harflere ve günlük İngilizceye göre hesaplanır. Liste ya da kelimeyi seçen kişi hakkında bildiklerin hesaba katılmaz.
       *[category] Listemizi kimse ezbere bilmez. Bu yüzden her olasılık, görebildiğin harflere ve yalnızca bizimkilere değil, her türden günlük İngilizce kelimeye göre hesaplanır.
    }
review_grade_best = En iyi
review_grade_good = İyi
review_grade_risky = Riskli
review_grade_long_shot = Çok riskli
review_grade_after_clue = İpucuyla
review_chance_best = Çıkma olasılığı { $chance } idi, daha iyisi yoktu.
review_chance = Çıkma olasılığı { $chance } idi. En iyisi { $best_chance } ile { $best } harfiydi.
review_fitted_all =
    { $basis ->
        [host] Rakibin seçebileceği
        [classic] Klasik listedeki
        [dictionary] Sözlükteki
       *[category] Listemizdeki
    } { $count } kelime uyuyordu: { $words }
review_fitted_some =
    { $basis ->
        [host] Rakibin seçebileceği
        [classic] Klasik listedeki
        [dictionary] Sözlükteki
       *[category] Listemizdeki
    } { $count } kelime uyuyordu, örneğin { $words }
