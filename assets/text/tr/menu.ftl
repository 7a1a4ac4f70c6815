menu_misses_left = { $count } hak kaldı
menu_game_over =
    { $outcome ->
        [won] Son kelimeyi bildin. Bir daha?
       *[lost] Son kelime kaçtı. Bir daha?
    }

menu_daily_waiting = Kelimen seni bekliyor
menu_daily_begun = Bugünün kelimesini bitir
menu_daily_won = Bugün bildin!
menu_daily_lost = Bugünlük bu kadar
menu_daily_streak = { $count } günlük seri
menu_journey_place = Devam et: kelime { $number }/{ $total }
menu_journey_lives = { $count } can
menu_journey_best = Rekorun: { $words }/{ $total } kelime
menu_journey_won = Rekor: { $lives } canla zafer
menu_learn_done = Bekleyen tekrar yok
menu_list_count = { $count } listen var
menu_list_place = { $number }/{ $total }
menu_continue = Devam et
menu_continue_list = Devam et: { $name }

more_title = Diğer
more_games = Başka oyunlar
more_yours = Kendine göre ayarla
more_duel = İki kişilik
more_duel_line = Arkadaşınla sırayla kelime sakla ve tahmin et.
more_solver = Bilgisayar bilsin
more_solver_line = Aklından bir kelime tut. Bilgisayar bulabilir mi?
more_dots = Bilyeler
more_dots_line = Bilyeleri çivilerin arasına bırak, nereye düşecekler gör.
more_stats_line = Zaferlerin, serilerin ve bilemediğin kelimeler.
more_settings = Ayarlar
more_settings_line = Oyunun görünüşünü ve işleyişini değiştir.
more_players = Oyuncular
more_players_line = Adını ekle ya da sırayı başkasına ver.
more_backup = Yedek
more_backup_line = Her şeyin kopyasını sakla ya da yeni cihaza taşı.
