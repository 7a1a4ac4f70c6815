learn_title = Öğren
learn_course = Öğrenilecek kelimeler
learn_clues = İpucu dili
learn_missed_course = { $language }, bilemediklerin
learn_loading = Kelimeler yükleniyor…
learn_failed = Kelimeler yüklenemedi.

learn_today = Bugün: { $words }
learn_to_review = tekrar edilecek { $count } kelime
learn_new_words = { $count } yeni kelime
learn_to_repeat = { $count } ikinci deneme
learn_reviewed = { $count } tekrar
learn_minutes =
    { $count ->
        [one] Yaklaşık bir dakika.
       *[other] Yaklaşık { $count } dakika.
    }
learn_waiting =
    { $count ->
        [one] { $count } tanesi de başka bir güne kalabilir.
       *[other] { $count } tanesi de sonraki günlere kalabilir.
    }
learn_start = Öğrenmeye başla
learn_done = Bugünlük bu kadar!
learn_done_detail = Tamamladıkların: { $words }.
learn_nothing_due = Bugün tekrar yok
learn_tomorrow =
    { $count ->
        [0] Yarın tekrar edilecek kelime yok.
        [one] Yarın { $count } kelime geri gelecek.
       *[other] Yarın { $count } kelime geri gelecek.
    }
learn_more = Biraz daha öğren
learn_review_more = Biraz daha tekrar et
learn_also_due = Bunlar da bekliyor:
learn_other_course = { $name }: { $count }
learn_see_progress = İlerlemeni gör

learn_progress = İlerlemen
learn_new = Yeni
learn_learning = Öğreniliyor
learn_known = Öğrenildi
learn_week = Önümüzdeki haftanın tekrarları
learn_week_today = Bugün
learn_words = Kelimelerin ({ $count })
learn_more_words = Devamını göster
learn_word_state =
    { $days ->
        [0] { $stage }, tekrarı şimdi
        [1] { $stage }, tekrarı yarın
       *[other] { $stage }, tekrarı { $days } gün sonra
    }
learn_remove = Çıkar
learn_remove_word = Çıkar: { $word }
learn_remove_question = “{ $word }” çıkarılsın mı?
learn_remove_detail = Artık tekrar için karşına çıkmayacak.
learn_remove_yes = Evet, çıkar

learn_how = Nasıl çalışır?
learn_how_new = Her yeni kelimeyi önce görür, sonra anlamına bakarak bulursun.
learn_how_back = Kelime ertesi gün geri gelir. Her hatırlayışında ara uzar. Hata yapar ya da yardım alırsan daha erken gelir.
learn_how_known = Bir kelimeyi öğrenince onu ilk harfinden başlayarak, noktasına, işaretine dikkat ederek yazarsın.
learn_how_missed = Herhangi bir oyunda bilemediğin kelimeyi buraya eklemek için “Bu kelimeyi öğren” düğmesine dokun.

learn_new_word = Yeni kelime
learn_look_again = Önce bak
learn_games_left =
    { $count ->
        [0] Son kelime
       *[other] { $count } kaldı
    }
learn_opening = Anlamı: “{ $meaning }”.
learn_give_up_detail = Kelimeyi görürsün ve yakında yine karşına çıkar.
learn_back_today = Bugün bir kez daha gelecek.
learn_back_in =
    { $days ->
        [0] Bugün yine gelecek.
        [1] Yarın yine gelecek.
       *[other] { $days } gün sonra yine gelecek.
    }

learn_add =
    { $count ->
        [one] Bu kelimeyi öğren
       *[other] Bu kelimeleri öğren
    }
learn_add_done = Öğren’e eklendi
learn_added =
    { $count ->
        [one] Bu kelime artık menüdeki “Öğren” bölümünde.
       *[other] Bu kelimeler artık menüdeki “Öğren” bölümünde.
    }
