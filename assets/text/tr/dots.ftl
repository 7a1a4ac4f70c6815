dots_title = Bilyeler

dots_board = Tahta
dots_example_orchard = Bahçe
dots_example_pyramid = Piramit
dots_example_hourglass = Kum saati
dots_example_carousel = Atlıkarınca
dots_laid = { $name }, { $width }×{ $height }.

dots_columns = Sütunlar
dots_drop_in = { $column }. sütuna bırak
dots_picture = { $name }: eni { $width }, boyu { $height }; üzerinde { $pins } çivi ve duran { $dots } bilye var.
dots_step = Adım
dots_fill = Doldur
dots_stop_filling = Durdur
dots_clear = Boşalt
dots_undo = Geri al
dots_stepwise = Adım adım
dots_speed = Hız
dots_speed_name =
    { $speed ->
        [0] En yavaş
        [1] Yavaş
       *[2] Orta
        [3] Hızlı
        [4] En hızlı
    }
dots_zoom = Büyüt
dots_show_text = Metin olarak göster
dots_text_legend = O işareti bilye, ^ işareti çividir.
dots_text_label = Metin olarak tahta

dots_invitation = Bilye bırakmak için bir sütun seç.
dots_dropped = { $column }. sütunun tepesinde bir bilye var. İlerletmek için “Adım” düğmesine bas.
dots_moved = Bilye { $column }. sütun, { $row }. satıra geçti.
dots_falling = Bir bilye düşüyor: { $column }. sütun, { $row }. satır.
dots_rested = Bilye { $column }. sütun, { $row }. satırda durdu.
dots_blocked = { $column }. sütun tıkalı.
dots_still_falling = Bir bilye hâlâ düşüyor. Önce durmasını bekle.
dots_none_falling = Düşen bilye yok. Önce bir tane bırak.
dots_cleared = Bilyeler toplandı.
dots_can_undo = “Geri al” bilyeleri geri getirir.
dots_brought_back = { $name }, bilyeleriyle birlikte geri geldi.
dots_changed_elsewhere = Tahta başka bir sekmede değiştirildi.
dots_filling = Tahta doluyor…
dots_stopped = Doldurma durduruldu.
dots_full = Tahta doldu.
dots_filled = Tahta doldu. İçinde { $dots } bilye var.

dots_odds_title = Olasılıklar
dots_odds_help = Bilyenin nerede duracağını görmek için bir sütunun üzerine gel, parmağını tahtada kaydır ya da ok tuşlarını kullan.
dots_odds = { $column }. sütundan: { $chances }.
dots_odds_cell = { $chance } olasılıkla { $column }. sütun, { $row }. satır
dots_odds_target = { $chance } olasılıkla { $column }. sütun, { $row }. satır (hedef)
dots_odds_others = { $chance } olasılıkla diğer { $cells } kare
dots_list_separator = { "; " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }

dots_challenge = Görev
dots_start_again = Baştan başla
dots_goal =
    { $targets ->
        [1] Hedefe bir bilye düşür.
       *[other] { $targets } hedefin her birine bir bilye düşür.
    } { $dots } bilyen var.
dots_targets =
    { $count ->
        [one] Hedefin yeri: { $cells }.
       *[other] Hedeflerin yerleri: { $cells }.
    }
dots_target_cell = { $column }. sütun, { $row }. satır
dots_hit = İsabet!
dots_standing = { $targets } hedefte { $hits } isabet, { $dots } bilye kaldı.
dots_perfect = { $dots } bilyeyle bütün hedefleri vurdun!
dots_out_of_dots = Bilyeler bitti: { $targets } hedefte { $hits } isabet.
dots_best_yet = Bu senin yeni rekorun.
dots_challenge_over = Bu görev bitti. Yine denemek için baştan başla.
dots_best = Rekorun: { $dots } bilyeyle { $targets } hedefte { $hits } isabet.
dots_no_result = Henüz sonuç yok.

dots_own_boards = Kendi tahtaların
dots_new_board = Yeni tahta
dots_edit_board = Tahtayı düzenle
dots_open_file = Dosya aç
dots_save_file = Dosyaya kaydet
dots_keep_board = Tahtayı sakla
dots_delete_board = Tahtayı sil
dots_new_name = Tahtam
dots_copy_name = { $example } (benim)
dots_kept = { $name }, tahtalarının arasına kaydedildi.
dots_kept_beside = { $old } başka bir yerde değiştirilmiş. Bu yüzden senin tahtan { $name } adıyla ayrıca kaydedildi.
dots_name_blank = Tahtaya bir ad ver.
dots_name_taken = Bu adda bir tahtan zaten var.
dots_name_too_long = Bu ad çok uzun.
dots_delete_question = { $name } silinsin mi?
dots_delete_detail = Bu cihazdan silinecek. Sonra yine lazım olabilirse önce dosyaya kaydet.
dots_delete = Sil
dots_deleted = { $name } silindi.
dots_not_deleted = { $name } başka bir yerde değiştirildiği için silinmedi. Şimdi böyle görünüyor.
dots_resume_drawing = Çizimine devam et
dots_replace_question = Çizimin silinsin mi?
dots_replace_detail = Düzenleyicide kaydedilmemiş bir tahta var. Yenisine başlarsan onun yerini alır.
dots_closed_elsewhere = Çizim başka bir sekmede kaydedildi ya da silindi.

dots_not_opened = { $file } açılmadı.
dots_file_unreadable = Tarayıcı dosyayı okuyamadı.
dots_file_too_large = Dosya çok büyük.
dots_too_wide = Tahta çok büyük: { $line }. satır çok uzun.
dots_too_tall = Tahta çok büyük: { $line }. satır fazla geliyor.
dots_size_limit = Bir tahta en çok { $most }×{ $most } olabilir.
dots_bad_size = En ve boy, 1 ile { $most } arasında tam sayı olmalı.
dots_no_rows = 1. satır boş, yani tahtada hiç satır yok.
dots_uneven_row = Satırlar aynı uzunlukta değil: { $line }. satırda { $found }, 1. satırda ise { $expected } karakter var. Bir yazı programı sondaki boşlukları silmiş olabilir.
dots_pad_rows = Kısa satırları tamamla
dots_found_tab = { $line }. satır, { $column }. sütunda bir sekme karakteri var.
dots_found_no_break_space = { $line }. satır, { $column }. sütunda bölünmez boşluk var.
dots_found_not_text = { $line }. satır, { $column }. sütunda düz metin olmayan bir şey var.
dots_found_character = { $line }. satır, { $column }. sütunda “{ $found }” karakteri var.
dots_found_code = { $line }. satır, { $column }. sütunda “{ $found }” ({ $code }) karakteri var.
dots_allowed_characters = Tahtada yalnızca büyük O, ^ ve boşluk olabilir.

dots_editor_title = Tahta düzenleyici
dots_editor_help = Çivi takmak ya da sökmek için bir kareye dokun veya ok tuşlarıyla boşluk tuşunu kullan.
dots_width = En
dots_height = Boy
dots_name = Ad
dots_save_and_play = Kaydet ve oyna
dots_rows_of_pins = Sıra sıra çivi
dots_no_pins = Çivisiz
dots_type_board = Ya da yazarak çiz: çivi için ^
dots_pin_count = Tahtada { $pins } çivi var.
dots_grid_label = Çiviler. Ok tuşlarıyla gez, boşluk tuşuyla çivi tak ya da sök.
dots_pin_label = { $column }. sütun, { $row }. satırdaki çivi
dots_pin_placed = { $column }. sütun, { $row }. satıra çivi takıldı.
dots_pin_removed = { $column }. sütun, { $row }. satırdaki çivi söküldü.
dots_undone = Son değişiklik geri alındı.
dots_nothing_to_undo = Geri alınacak bir şey yok.
dots_discard_question = Değişikliklerin silinsin mi?
dots_discard_detail = Tahtada kaydedilmemiş değişiklikler var.
dots_discard = Sil
dots_keep_editing = Düzenlemeye dön
