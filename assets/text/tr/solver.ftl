solver_title = Bilgisayar bilsin
knowledge_loading = Bilgisayar sözlüğünü okuyor…
knowledge_failed = Bilgisayarın kelimeleri yüklenemedi.

solver_invitation =
    Aklından İngilizce bir kelime tut ve söyleme. { $misses ->
        [1] Ben harf soracağım; bir kez hata yaparsam sen kazanırsın.
       *[other] Ben harf soracağım; { $misses } kez hata yaparsam sen kazanırsın.
    }
solver_ask_length = Kelimen kaç harfli?
solver_length = { $letters } harf

solver_question = { $letter } var mı?
solver_how_to_answer = { $letter } harfinin olduğu her yere dokun, sonra “Tamam”a bas.
solver_nothing_marked = Önce { $letter } harfinin yerine dokun ya da “Hayır” de.
solver_no = Hayır
solver_done = Tamam
solver_undo = Geri al
solver_new_word = Yeni kelime
solver_word_question = Kelimen { $word } olabilir mi?
solver_word_help = Değilse bu benim için bir hata sayılır.
solver_yes = Evet
solver_leave_question = Yeni kelimeye geçilsin mi?
solver_leave_detail = Bu kelime için verdiğin cevaplar silinecek.
solver_leave = Evet, yeni kelime
solver_stay = Oyuna devam

solver_places = Harf yerleri
solver_place = { $place }. harf
solver_place_found = { $place }. harf: { $letter }
solver_spoken_word = Kelime: { $pattern }.

solver_won =
    { $misses ->
        [0] Buldum, hem de hatasız!
        [one] { $misses } hatayla buldum!
       *[other] { $misses } hatayla buldum!
    }
solver_lost = Sen kazandın! Kelimen neydi?
solver_your_word = Kelimen
solver_check = Kontrol et
solver_wrong_length = Bu { $typed } harfli, ama senin kelimen { $expected } harfliydi.
solver_not_a_word = Yalnızca İngiliz alfabesinin harfleriyle (A–Z) tek bir kelime yaz.
solver_no_slips = Bütün cevapların uyuyor. Beni bileğinin hakkıyla yendin!
solver_slips = Hımm, { $count } cevabın bu kelimeye uymuyor.

solver_slip_word = Kelimenin { $word } olmadığını söylemiştin.
solver_slip_denied =
    { $count ->
        [one] { $letter } yok demiştin, ama var. Yeri: { $places }.
       *[other] { $letter } yok demiştin, ama var. Yerleri: { $places }.
    }
solver_slip_absent =
    { $said_count ->
        [one] { $letter } için { $said } numaralı yeri göstermiştin, ama kelimede { $letter } yok.
       *[other] { $letter } için { $said } numaralı yerleri göstermiştin, ama kelimede { $letter } yok.
    }
solver_slip_misplaced =
    { $letter } için { $said_count ->
        [one] { $said } numaralı yeri
       *[other] { $said } numaralı yerleri
    } göstermiştin, ama aslında { $count ->
        [one] { $places } numaralı yerde
       *[other] { $places } numaralı yerlerde
    }.
