paper_title = Yazdır
paper_sheet = Çalışma kâğıdı
paper_name =
    { $sheet ->
        [copy] Bak, kapat, yaz, kontrol et
        [gaps] Eksik harfler
        [search] Kelime avı
       *[slips] Ödev kartları
    }
paper_with_key = Cevap anahtarıyla
paper_shuffle = Yenisini yap
paper_print = Yazdır ya da PDF kaydet
paper_fits = A4 ya da ABD mektup boyu için, siyah beyaz.
paper_preview = Ön izleme
paper_first_words = Yalnızca ilk { $most } kelime yazdırılır.
paper_left_out = Kelime avına en çok { $most } harfli kelimeler sığar. Dışarıda kalanlar: { $words }.
paper_no_slips = Bu ödev QR koduna sığmıyor. İpuçlarını kısalt ya da bağlantısını gönder.

paper_pupil = Ad soyad
paper_date = Tarih
paper_key = Cevap anahtarı
paper_part = { $number }/{ $count }
paper_copy_help = Kelimeye bak ve söyle. Üstünü kapat. Yaz. Kontrol et, doğruysa işaretle. Bunu üç kez yap.
paper_copy_look = Bak
paper_copy_try = { $number }. deneme
paper_gaps_help = Eksik harfleri kutulara yaz.
paper_gap = boş
paper_search_help = Her kelimeyi bir kez bul. Kelimeler yatay, dikey ve çapraz gizlendi.
paper_search_backwards = Her kelimeyi bir kez bul. Kelimeler yatay, dikey ve çapraz gizlendi; bazıları da tersten yazıldı.
paper_search_grid = Harfler
paper_slip_scan = Ödevini yapmak için bunu okut.
paper_slip_code = Kısa kod
