letters = Harfler
guess_the_word = Tahmin et
your_guess = Tahminin
your_guess_placeholder = Harf ya da kelime
send_guess = Dene
hint = Yardım
give_up = Pes et
next_word = Sıradaki
sound = Ses ve titreşim
read_aloud = Oyunu sesli oku

hint_price_clue =
    { $points ->
        [0] bedava
        [one] −{ $points } puan
       *[other] −{ $points } puan
    }
hint_price_letter =
    { $unit ->
        [life] −1 can
       *[miss] −1 hak
    }{ $points ->
        [0] { "" }
        [one] , −{ $points } puan
       *[other] , −{ $points } puan
    }
hint_price_none = kalmadı
hint_gives_clue =
    { $points ->
        [0] Sıradaki yardım: ipucu, bedava.
        [one] Sıradaki yardım: ipucu, { $points } puan karşılığında.
       *[other] Sıradaki yardım: ipucu, { $points } puan karşılığında.
    }
hint_gives_category =
    { $points ->
        [0] Sıradaki yardım: konu, bedava.
        [one] Sıradaki yardım: konu, { $points } puan karşılığında.
       *[other] Sıradaki yardım: konu, { $points } puan karşılığında.
    }
hint_gives_letter =
    Sıradaki yardım: bir harf, { $unit ->
        [life] bir can
       *[miss] bir hak
    }{ $points ->
        [0] { "" }
        [one] { " " }ve { $points } puan
       *[other] { " " }ve { $points } puan
    } karşılığında.

give_up_question = Pes ediyor musun?
give_up_detail = Kelimeyi görürsün ve oyunu kaybetmiş sayılırsın.
give_up_detail_daily = Kelimeyi görürsün. Bu günü kaybetmiş sayılırsın ve bir daha oynayamazsın.
give_up_detail_uncounted = Kelime gösterilir ve kimse kazanmaz.
give_up_yes = Evet, pes ediyorum
give_up_no = Oyuna devam

standing_score = Puan { $score }
streak_so_far = Seri { $wins }
misses_left = { $count } hak kaldı
lives_left = { $count } can
words_left = { $count } kelime kaldı
wrong_guesses_label = Yanlış tahminler:
clue_loading = İpucu geliyor…
clue_failed = İpucu yüklenemedi.
clue_gone = Bu kelimenin ipucu yok.

opening_fresh = Bir harf seç.
opening_resumed = Kaldığın yerden devam et.
opening_spelling = Kelimeyi yaz.
opening_evil = Bu rakip kelime tutmadı, kaçıyor. Sıkıştır onu!
ending_won =
    { $stop ->
        [own] Kazandın! Kelime: { $word }
       *[none] Kazandın! Kelime: { $word }.
    }
ending_nearly =
    { $stop ->
        [own] Yaklaştın! Kelime: { $word }
       *[none] Yaklaştın! Kelime: { $word }.
    }
ending_lost =
    { $stop ->
        [own] Kaybettin. Kelime: { $word }
       *[none] Kaybettin. Kelime: { $word }.
    }

reply_hit =
    { $times ->
        [1] Evet, kelimede { $letter } var.
        [2] Evet, kelimede iki tane { $letter } var.
       *[other] Evet, kelimede { $times } tane { $letter } var.
    }
reply_miss = Bu kelimede { $letter } yok.
reply_spelled = Evet, { $letter }.
reply_misspelled = Sıradaki harf { $letter } değil.
reply_right_word = İşte bu!
reply_wrong_word = Kelime { $word } değil.
reply_wrong_long_word = Kelime bu değil.
reply_category = Rakip, konuyu ağzından kaçırdı.
reply_clue = İşte ipucu.
reply_revealed =
    { $unit ->
        [life] Yardım { $letter } harfini açtı, bir canın gitti.
       *[miss] Yardım { $letter } harfini açtı, bir hakkın gitti.
    }
reply_gave_up = Pes ettin.
reply_repeated_letter = Bu harfi zaten denedin!
reply_repeated_word = Bu kelimeyi zaten denedin!
reply_not_a_letter = Bu bir harf değil!
reply_foreign_letter = { $alphabet } alfabesinde { $letter } yok. Klavyeni değiştir ya da harflere dokun.
reply_not_a_word = Tahmin yalnızca harflerden oluşmalı: en az 1, en çok { $most }. Bu, hata sayılmadı.
reply_no_hint_last_letter = Son harfte yardım yok. Başarabilirsin!
reply_no_hint_last_miss =
    { $unit ->
        [life] Yardım yok: son canın giderdi.
       *[miss] Yardım yok: son hakkın giderdi.
    }
reply_no_hints = Bu oyunda yardım kapalı.
reply_over = Bu oyun bitti.

game_toolbar = Oyun
game_keys = Tahmin etmek için bir harf yaz
game_keys_off = Ok tuşlarıyla bir harf seç
game_keys_help = Düğmeler için sekme tuşuna, oyunu yeniden dinlemek için soru işaretine, sayfada gezinmek için Esc tuşuna bas.
spoken_player = { $name } oynuyor.
key_hit = { $letter }, kelimede var
key_miss = { $letter }, kelimede yok
key_not_next = { $letter }, sıradaki harf değil
word_label = { $letters } harf: { $pattern }
spoken_blanks =
    { $count ->
        [1] boş
       *[other] { $count } boş
    }
spoken_space = kelime arası
spoken_hyphen = kısa çizgi
spoken_full_stop = nokta
spoken_comma = virgül
spoken_colon = iki nokta
spoken_exclamation_mark = ünlem işareti
spoken_question_mark = soru işareti
spoken_apostrophe = kesme işareti
spoken_pause = ,{ " " }
spoken_places =
    { $count ->
        [one] Yeri: { $places }.
       *[other] Yerleri: { $places }.
    }
spoken_points = { $points } puan.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = Konu: { $category }.
spoken_clue = İpucu: { $clue }.
spoken_word = { $letters } harf: { $pattern }.
spoken_wrong_guesses = Yanlış tahminler: { $guesses }.
spoken_words_left = { $count } kelime kaldı.
