collected_of = { $category }: { $won }/{ $total }
collected = { $category }: { $won } kelime

badge_name =
    { $badge ->
        [first-win] İlk zafer
        [no-miss] Tam on ikiden
        [last-chance] Kıl payı
        [hard-word] Çetin ceviz
        [evil-host] Tilkiden kurnaz
        [streak] Doludizgin
        [long-streak] Fırtına gibi
        [daily-word] Günaydın
        [daily-week] Yedi harika
        [daily-month] Dolunay
        [some-words] Damlaya damlaya
        [many-words] Ayaklı sözlük
        [two-languages] İki dil, iki insan
        [every-category] Her telden
        [full-collection] Tam takım
        [some-points] Cep harçlığı
        [more-points] Hazine sandığı
        [most-points] Karun hazinesi
        [journey-half] Neşeli gezgin
        [journey-end] Zirvede
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Bir oyun kazan.
        [no-miss] Hiç hata yapmadan kazan.
        [last-chance] Son hakkındayken kazan.
        [hard-word] Zor seviyede bir kelime bil.
        [evil-host] Kurnaz rakibi yen.
        [streak] Üst üste { $goal } oyun kazan.
        [long-streak] Üst üste { $goal } oyun kazan.
        [daily-word] Günün kelimesini bil.
        [daily-week] Günün kelimesini { $goal } gün üst üste, kendi gününde bil.
        [daily-month] Günün kelimesini { $goal } kez bil. Geçmiş günler de sayılır.
        [some-words] { $goal } kelime topla.
        [many-words] { $goal } kelime topla.
        [two-languages] { $goal } dilde kelime bil.
        [every-category] Bir dilin her konusundan bir kelime bil.
        [full-collection] Bir koleksiyonu tamamla.
        [some-points] Toplam { $goal } puan kazan.
        [more-points] Toplam { $goal } puan kazan.
        [most-points] Toplam { $goal } puan kazan.
        [journey-half] Bir Yolculuk’ta { $goal } kelime bil.
        [journey-end] Yolculuk’u bitir.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Unutulmaz zaferler
        [streaks] Böyle devam
        [words] Kelime avcılığı
        [milestones] Uzun yol
       *[other] { $group }
    }

badges_title = Rozetler
badges_empty = Bir oyun kazan, ilk rozetini al.
badges_earned = { $all } rozetten { $earned } tanesi senin.
badge_earned = Kazanıldı
badge_not_earned = Henüz kazanılmadı

collections_title = Koleksiyonlar
collections_language = Kelimelerin dili
collections_empty = Bildiğin her kelime, anlamıyla birlikte senin olur.
collections_total = { $won } { $language } kelimen var.
collection_empty =
    { $total ->
        [one] Burada { $total } kelime saklanıyor. Bilirsen senin olur.
       *[other] Burada { $total } kelime saklanıyor. Bildiklerin senin olur.
    }
collection_left =
    { $left ->
        [0] Hepsini buldun!
        [one] Bulunacak { $left } kelime var
       *[other] Bulunacak { $left } kelime var
    }
collection_play = Bu konuyu oyna
collection_meanings_failed = Anlamlar yüklenemedi.
collection_unknown = { $language } için böyle bir koleksiyon yok.
collection_see_all = Bütün koleksiyonları gör

progress_tabs = İlerlemen
progress_count = { $done }/{ $goal }
