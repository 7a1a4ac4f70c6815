editor_title = Listeyi düzenle
editor_name = Ad
editor_words = Kelimeler
editor_example =
    yörünge - gezegenin izlediği yol
    güneş - bize en yakın yıldız
    Kutup Yıldızı
editor_help = Olduğu gibi yapıştır: numaralı, virgüllü ya da bir tablodan, Anki’den veya Quizlet’ten. İpucu; kısa çizgi, iki nokta ya da sekmeden sonra gelir.
editor_unsaved = Bunu daha önce yazmıştın. Henüz kaydedilmedi.
editor_discard = Sil
editor_discarded = Daha önce yazdıkların silindi.
editor_save = Listeyi kaydet

editor_clash_changed = Henüz kaydedilmedi: bu liste başka bir sekmede değiştirilmiş. İkisi de kalsın mı, yoksa bu onun yerine mi geçsin?
editor_keep_both = İkisi de kalsın
editor_replace = Yerine geçsin
editor_copy_name = { $name } (kopya)
editor_clash_deleted = Henüz kaydedilmedi: bu liste başka bir sekmede silinmiş.
editor_save_again = Geri getir
editor_save_question = Değişiklikler kaydedilsin mi?
editor_loses_word = Tahmin etmekte olduğun kelime artık listede yok, bu yüzden o oyun bitecek.
editor_save_yes = Evet, kaydet

editor_no_words = Henüz kelime yok.
editor_totals = { $words } kelime kaydedilecek.
editor_totals_left_out = { $words } kelime kaydedilecek, { $rows } satır dışarıda kalacak.
editor_to_check = { $rows } satırı kontrol et.
editor_title_line = { $line }. satır listenin adı.
editor_header_line = { $line }. satır sütun başlığı.
editor_empty = Henüz kaydedilecek kelime yok.
editor_too_many = Çok fazla kelime var: bir liste en çok { $most } kelime alır. Birkaç listeye böl.
editor_too_large = Bu çok büyük: bir liste en çok { $megabytes } MB olabilir. Birkaç listeye böl.
editor_name_too_long = Ad çok uzun: en çok { $most } karakter olabilir.
editor_bad_json = Bu JSON gibi başlıyor, ama içinde yorum var ya da bir parantez, tırnak veya virgül yanlış ya da eksik. Düzelt ya da başka bir ayırıcı seç.
editor_unplayable = Kelimelerden biri bu alfabeyle oynanamıyor.

editor_choose_file = Dosya seç
editor_drop_file = ya da buraya bırak: metin, CSV veya tablo
editor_opening = “{ $file }” açılıyor…
editor_reader_failed = Oyunun dosya açan bölümü yüklenemedi.
editor_sheet = Sayfa
editor_opened = “{ $file }” açıldı.
editor_put_back = Öncekini geri getir
editor_file_unreadable = Dosya açılamadı. Kendin aç, kelimeleri kopyalayıp buraya yapıştır.
editor_file_workbook = Bu tür bir tablo dosyası burada açılamaz. Hücrelerini kopyalayıp yapıştır ya da .xlsx, .ods veya CSV olarak kaydet.
editor_file_inflated = Bu tablo dosyası çok büyük: açılınca { $megabytes } MB sınırını aşıyor. Gereken hücreleri kopyalayıp buraya yapıştır.
editor_file_damaged = Bu tablo dosyası bozuk. Başka bir yerde açılıyorsa hücrelerini kopyalayıp buraya yapıştır ya da CSV olarak kaydet.
editor_file_password = Bu dosya şifreyle korunuyor. Kendin aç, kelimeleri kopyalayıp buraya yapıştır.
editor_file_document = Bu bir belge. Açıp kelimeleri kopyala ve buraya yapıştır ya da düz metin veya CSV olarak kaydet.
editor_file_picture = Bu bir resim, resimden kelime okunamaz. Kelimeleri buraya yaz ya da yapıştır.
editor_file_too_large = Bu dosya çok büyük: bir liste en çok { $megabytes } MB olabilir. Birkaç parçaya böl.
editor_file_not_text = Bu bir metin dosyası değil. Kelimeleri buraya yapıştır ya da bir düz metin veya CSV dosyası seç.
editor_encoding = Kodlama
editor_encoding_help = Dosya, ç ve ş gibi harfleri nasıl sakladığını belirtmiyor. Yanlış görünüyorlarsa başka bir kodlama dene.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16, büyük uçlu
        [windows-1252] Batı (Windows-1252)
        [macintosh] Batı (Mac)
        [windows-1250] Orta Avrupa (Windows-1250)
        [iso-8859-2] Orta Avrupa (ISO-8859-2)
        [windows-1257] Baltık (Windows-1257)
        [iso-8859-13] Baltık (ISO-8859-13)
        [iso-8859-4] Baltık (ISO-8859-4)
        [windows-1254] Türkçe (Windows-1254)
        [windows-1258] Vietnamca (Windows-1258)
        [windows-1253] Yunanca (Windows-1253)
        [iso-8859-7] Yunanca (ISO-8859-7)
        [windows-1251] Kiril (Windows-1251)
        [koi8-u] Kiril (KOI8)
        [ibm866] Kiril (DOS)
        [iso-8859-5] Kiril (ISO-8859-5)
        [windows-1255] İbranice (Windows-1255)
        [windows-1256] Arapça (Windows-1256)
        [iso-8859-6] Arapça (ISO-8859-6)
        [windows-874] Tayca (Windows-874)
        [gbk] Basitleştirilmiş Çince (GBK)
        [big5] Geleneksel Çince (Big5)
        [shift_jis] Japonca (Shift JIS)
        [euc-jp] Japonca (EUC-JP)
        [euc-kr] Korece (EUC-KR)
       *[other] { $encoding }
    }

editor_split = Ayırıcı
editor_split_name =
    { $split ->
        [whole] Yok: her satırda bir kelime ya da söz
        [lines] Kısa çizgi ya da iki nokta
        [tabs] Sekme
        [commas] Virgül
        [semicolons] Noktalı virgül
        [bars] Dik çizgi |
        [aligned] Birkaç boşluk
        [next-line] İpucu alt satırda
        [words] Kelimeler arasında virgül, ipucu yok
        [spaces] Kelimeler arasında boşluk, ipucu yok
        [json] JSON
        [own] Başka bir şey…
       *[other] { $split }
    }
editor_between_cells = Sütunlar arasında
editor_between_rows = Satırlar arasında
editor_new_line = Yeni satır
editor_word_column = Kelime sütunu
editor_clue_column = İpucu sütunu
editor_no_column = İpucu yok
editor_column = { $number }: { $text }
editor_unsuited = Bu kelimelerin yazısı harf tuşlarına uygun değil. Bunlar ipucu, başka bir sütun da tahmin edilecek kelimeler olabilir.
editor_unsuited_alone = Bu kelimelerin yazısı harf tuşlarına uygun değil. Bunlar ipucu olabilir: her birinin önüne tahmin edilecek bir kelime ve kısa çizgi koy.
editor_use_as_clues = Bu sütunu ipucu yap
editor_cut_short = { $start }…

editor_preview = Ön izleme
editor_preview_empty = Kelimelerin burada, kaydedilecekleri gibi tablo hâlinde görünecek.
editor_only_odd = Yalnızca uyarılı satırları göster
editor_odd_rows = { $count }/{ $total }
editor_skip_table = Tabloyu atla
editor_ticks_help = İşaretli satırlar kaydedilir.
editor_use = Al
editor_word = Kelime
editor_clue = İpucu
editor_unused = Alınmadı
editor_use_row = { $row }. satırı al
editor_join_row = Üst satırın devamı

editor_remark =
    { $line ->
        [0] Maddelerden önce: { $remark }
       *[other] { $unit ->
            [item] { $line }. madde: { $remark }
           *[line] { $line }. satır: { $remark }
        }
    }
editor_row_title = listenin adı sayıldı.
editor_row_header = sütun başlığı sayıldı.
editor_row_joined = üst satırla birleştirildi.
editor_row_heading = bir başlığa benziyor.
editor_row_note = not gibi görünüyor.
editor_row_unticked = sen çıkardın.
editor_row_repeat =
    { $unit ->
        [item] { $line }. maddenin aynısı.
       *[line] { $line }. satırın aynısı.
    }
editor_row_no_word = kelime yok.
editor_row_digits = rakam var. Rakam yalnızca eser adlarında ve sözlerde olabilir.
editor_row_no_letters = hiç harf yok.
editor_row_unreadable = okunamayan bir karakter var.
editor_row_foreign = içindeki “{ $character }”, { $language } alfabesinde yok.
editor_row_too_short = çok kısa. En az { $fewest } harf olmalı.
editor_row_too_long = çok uzun. En çok { $most } harf olabilir.
editor_row_clue_too_long = ipucu çok uzun. En çok { $most } karakter olabilir.
editor_row_unplayable = bununla oynanamaz.
editor_doubt =
    { $doubt ->
        [header] sütun başlığıysa işaretini kaldır.
        [heading] ötekilere benzemiyor. Başlık ya da notsa işaretini kaldır.
        [no-clue] ötekilerin ipucu var, bunun yok. Bu bir kelime mi?
        [other-layout] düzeni ötekilerden farklı. Kontrol et.
        [uncut] tek bir söz olarak alındı. Yoksa bir kelime ve ipucu mu?
        [extra-cells] ötekilerden fazla sütunu var. İpucu tam mı?
        [several-lines] birkaç satırlık bir hücre birleştirildi.
        [garbled] bozuk görünüyor. Harflerini ve işaretlerini kontrol et.
       *[other] kontrol et.
    }

editor_setup = Oynanışı
editor_order = Sıra
editor_show_clues = İpuçlarını baştan göster
editor_allow_hints = Yardıma izin ver
editor_hearing = “Kelimeyi dinle” açık olsun
editor_hearing_note = Bir ses, diktedeki gibi cevabı söyler.
editor_hearing_teams = Takım oyunlarında da açık olsun
