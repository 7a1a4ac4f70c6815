stats_own_record = Din statistik
stats_record_of = Statistik för { $name }
stats_empty = Inga omgångar än. Spela klart en, så syns dina poäng, sviter och diagram här.
stats_restore = Återställ en säkerhetskopia

stats_score = Poäng
stats_games = Omgångar
stats_won = Vinster
stats_streak = Svit just nu
stats_best_streak = Bästa svit
stats_misses_per_game = Missar per omgång
stats_win_rate = Andel vinster
stats_result = Resultat
stats_level = Nivå
stats_category = Kategori

stats_latest =
    { $games ->
        [one] Du vann { $wins } av { $games } omgång
       *[other] Du vann { $wins } av de senaste { $games }
    }
stats_latest_spoken = Från äldst till nyast: { $results }
stats_latest_won = vinst
stats_latest_lost = förlust

stats_by_misses = Omgångar efter antal missar
stats_row_misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } missar
    }
stats_row_lost = Förlust
stats_by_level = Vinster per nivå
stats_by_category = Vinster per kategori
stats_wins_of_games = { $wins } av { $games }

stats_lost_words = Missade ord
stats_lost_none = Inga. Ett ord som du missar väntar här tills du klarar det.
stats_lost_help = Från dina senaste omgångar. Klarar du ett ord när du övar försvinner det från listan.
stats_lost_more = { $count } till
stats_practise = Öva på orden
stats_practise_language = Öva på orden ({ $language })
