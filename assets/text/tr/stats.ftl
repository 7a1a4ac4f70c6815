stats_own_record = İstatistiklerin
stats_record_of = İstatistikler: { $name }
stats_empty = Henüz oyun yok. Bir oyun bitirince puanın, serilerin ve grafiklerin burada olacak.
stats_restore = Yedeği geri yükle

stats_score = Puan
stats_games = Oyun
stats_won = Zafer
stats_streak = Şimdiki seri
stats_best_streak = En iyi seri
stats_misses_per_game = Oyun başına hata
stats_win_rate = Başarı oranı
stats_result = Sonuç
stats_level = Seviye
stats_category = Konu

stats_latest = Son { $games } oyunda { $wins } zafer
stats_latest_spoken = Eskiden yeniye: { $results }
stats_latest_won = zafer
stats_latest_lost = yenilgi

stats_by_misses = Hata sayısına göre oyunlar
stats_row_misses = { $count } hata
stats_row_lost = Yenilgi
stats_by_level = Seviyeye göre zaferler
stats_by_category = Konuya göre zaferler
stats_wins_of_games = { $wins }/{ $games }

stats_lost_words = Bilemediğin kelimeler
stats_lost_none = Hiç yok. Bilemediğin kelime, sen bilene kadar burada bekler.
stats_lost_help = Bunlar son oyunlarından. Alıştırmada bildiğin kelime listeden çıkar.
stats_lost_more = { $count } tane daha
stats_practise = Bu kelimelere çalış
stats_practise_language = Bu { $language } kelimelere çalış
