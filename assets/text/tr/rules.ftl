rules_title = Kurallar

rules_how = Nasıl oynanır?
rules_aim = Gizli kelimeyi harf harf bul. Doğru harf, kelimede geçtiği her yerde açılır.
rules_misses = Yanlış harf bir hatadır ve bir hakkını götürür. İstediğin zaman kelimenin tamamını tahmin edebilirsin; yanlışsa o da hata sayılır.
rules_quitting = Çıkarsan oyunun saklanır. Pes edersen ya da bir tahminden veya yardımdan sonra yeni oyun başlatırsan önce onayın istenir, sonra kaybetmiş sayılırsın.

rules_words = Seviye ve dağarcık
rules_vocabulary = Kelime dağarcığı, kelimelerin ne kadar bilindiğini belirler. “Yeni oyun” bölümünde, bir çocuğun yazabileceği kelimeler için “Küçük okurlar”ı, daha az bilinenler için “Kitap kurtları”nı seç.

rules_hints = Yardım
rules_hint_clue = Kelimenin henüz görünmeyen bir ipucu varsa ilk yardım onu gösterir ve hakkın gitmez. Kurnaz rakip, ipucu yerine konuyu söyler.
rules_hint_letter = Öteki yardımlar birer harf açar ve birer hakkını götürür. Son harf ve son hak için yardım alınamaz.
rules_hint_no_clue = Kendi kelimelerinin ipucu yoktur; listeden ya da arkadaşından gelen kelimenin de olmayabilir. O zaman ilk yardım bile bir hakkını götürür. Bir listede yardım kapalı da olabilir.
rules_hint_points = İlki de dâhil her yardım, kazanınca alacağın puandan { $per_hint } puan düşürür.

rules_spelling_order = Kelimeyi ilk harfinden son harfine kadar yaz. Doğru harf yalnızca sıradaki boş yeri doldurur ve harflerin işaretleri önemlidir.
rules_spelling_prompt = Bu cihaz konuşabiliyorsa kelime sesli okunur. Konuşamıyorsa ipucunu alırsın ya da üstü kapanmadan önce kelimeye bakarsın.
rules_spelling_right = Bir kelime ancak hatasız ve yardımsız yazılırsa doğru sayılır. Listede öteki kelimeler bir kez daha gelir. Yazım, istatistiklerine işlenmez.
rules_spelling_keys = Her harf yeniden kullanılabilir; yanlış harf her seferinde bir hakkını götürür.
rules_limit = { $misses }. hatada kaybedersin.
rules_chosen_limit = Başka bir sayı seçmediysen { $misses }. hatada kaybedersin.
rules_blank = Gizli harfin yerinde “{ $blank }” görünür.
rules_repeats_cost = Yanlış harf ya da kelime her seferinde bir hakkını götürür. Doğru harfi yeniden seçersen hakkın gitmez.
rules_repeats_free = Aynı tahmini yeniden yaparsan hakkın gitmez.
rules_words_evil = Rakip aklından kelime tutmaz. Paketimizdeki kelimeler arasında kaçabildiği kadar kaçar, ama asla yalan söylemez.
rules_words_classic = Başkasını seçmediysen kelimeler { $count } kelimelik İngilizce Klasik listeden gelir.
rules_words_by_level = Az önce bir seviye belirtmediysen paketimizden gelen her kelimeden önce kolayı ya da zoru seçersin.
rules_words_pack = Kelimeler paketimizden gelir. İngilizcede seviye, dağarcık ya da konu seçmediysen araya kendi kelimelerin de karışır. Bunu Ayarlar’dan kapatabilirsin.
rules_scene =
    { $scene ->
        [gallows] Her zamanki sahnesi darağacıdır.
        [tornado] Her zamanki sahnesi hortumdur.
        [balloons] Her zamanki sahnesi balonlardır.
        [snowman] Her zamanki sahnesi kardan adamdır.
        [rocket] Her zamanki sahnesi rokettir.
        [sandcastle] Her zamanki sahnesi kumdan kaledir.
       *[other] Her zamanki sahnesi: “{ $name }”.
    }

rules_score = Puan
rules_score_win = Kolay kelime { $easy }, orta zorlukta kelime { $medium }, zor kelime ya da kurnaz rakip { $hard } puan kazandırır.
rules_score_extras = Kalan her hak { $per_miss } puan ekler (en çok { $most } hak sayılır), her yardım { $per_hint } puan düşürür. Kazanınca en az { $least } puan alırsın.
rules_score_nothing = Puanlar paketimizden, Klasik listeden ve günün kelimesinden gelir. Kaybedince puan alamazsın. Yazım, kendi kelimelerin, listeler ve arkadaşının kelimesi de puan getirmez.

rules_keys = Tuşlar
rules_keys_help = Ekran okuyucuyla ya da onsuz, bir harfe dokun veya harfi yaz. Ok tuşları harfler arasında gezdirir, Esc tuşu harflerden çıkarır. Ekran okuyucunun bütün oyunu okuması için ? tuşuna bas. “Tahmin et” tek harf de kabul eder.
