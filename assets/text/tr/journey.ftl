journey_title = Yolculuk

journey_headline = On kelime. Nereye kadar gidebilirsin?
journey_rule_pick = Her kelimeden önce bir yol seç. Kelimeler gitgide zorlaşır.
journey_rule_lives = { $lives } canın var. Her hata bir can götürür, bildiğin her kelime { $refill } can geri verir.
journey_rule_host = Yolun sonunda kurnaz rakip bekliyor.
journey_start = Yola çık
journey_loading = Kelimeler geliyor…
journey_failed = Kelimeler yüklenemedi.
journey_too_few_words = Bu dilde yolculuğa yetecek kadar kelime yok. “Yeni oyun” bölümünden başka bir dil seç.
journey_best = Rekorun: { $words }/{ $stages } kelime
journey_best_finished = Rekorun: { $stages } kelimenin hepsi, kalan can { $lives }
journey_replace_question = Bu yolculuk bitsin mi?
journey_replace_detail = { $stages } kelimelik yolun { $stage }. kelimesindesin. Buraya geri dönemezsin.
journey_replace_detail_word = { $stages } kelimelik yolun { $stage }. kelimesindesin. Bu kelimeyi kaybetmiş sayılırsın ve buraya geri dönemezsin.
journey_replace_yes = Evet, yenisine başla

journey_invitation = Bir arkadaşın sana yolculuk gönderdi!
journey_invitation_words = İkinize de aynı yollar çıkacak. Kelimeler { $language }.
journey_invitation_known = Bu yolculuğa daha önce çıktığın için rekor sayılmaz.
journey_invitation_in_hand = Şu anda bu yolculuktasın.
journey_go_on = Yola devam et

journey_map = Kurnaz rakibin kulesine giden kıvrımlı bir yol. Ayı, { $stages } duraklı yolun { $stage }. durağında.
journey_fork = Kelime { $stage }/{ $stages }
journey_fork_prompt = Hangi yoldan gideceksin?
journey_fork_last = Kurnaz rakip!
journey_fork_last_prompt = Senden kaçmak için kelimesini değiştiriyor. Onu nerede sıkıştıracaksın?
journey_offer = { $level } · { $letters } harf
journey_start_again = Baştan başla
journey_heading = Yolculuk
journey_standing = { $stage }/{ $stages }
journey_word_opening =
    { $lives ->
        [one] Bu son canın. Dikkat et!
       *[other] Bir harf seç. Her hata bir can götürür.
    }
journey_give_up_detail = Kelimeyi görürsün, ama kaybetmiş sayılırsın ve yolculuğun burada biter.
journey_note_won =
    { $lives ->
        [0] Bütün canların duruyor.
        [one] { $lives } can geri kazandın.
       *[other] { $lives } can geri kazandın.
    }
journey_note_lost = Yolculuğun burada bitti.
journey_see_result = Sonucu gör

journey_won = Kurnaz rakibi yendin!
journey_won_detail = { $stages } kelimenin hepsini bildin, { $lives } canın da kaldı.
journey_lost = Yolculuğun burada bitti
journey_lost_detail =
    { $solved ->
        [0] İlk kelime elinden kaçtı. Belki sonraki yol daha kolay olur.
       *[other] { $stages } kelimeden { $solved } tanesini bildin.
    }
journey_new_best = Kendi rekorunu kırdın!
journey_replayed = Bu yolculuğa daha önce çıktığın için rekor sayılmadı.
journey_words = Kelimelerin
journey_leg_clean = Hatasız
journey_leg_won = { $lives } can gitti
journey_leg_lost = Bilinemedi
journey_friend = Arkadaşınla yarış
journey_friend_detail = Bu bağlantı arkadaşını aynı yolculuğa çıkarır. “Paylaş”, bağlantıyı sonucunla birlikte gönderir ve kelimeleri göstermez.
journey_link = Bağlantı
journey_share_line =
    { $lives ->
        [0] Adam Asmaca Yolculuğu { $solved }/{ $stages } { $marks } Beni geçebilir misin? { $link }
       *[other] Adam Asmaca Yolculuğu { $solved }/{ $stages } { $marks } ❤️{ $lives } Daha iyisini yapabilir misin? { $link }
    }
journey_share_replay = Adam Asmaca Yolculuğu { $solved }/{ $stages } { $marks } (yeniden oynandı) { $link }
