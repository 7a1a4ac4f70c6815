stats_own_record = Твоя статистика
stats_record_of = Статистика: { $name }
stats_empty = Ігор ще немає. Закінчи одну, і тут з’являться твій рахунок, серії та діаграми.
stats_restore = Відновити з копії

stats_score = Рахунок
stats_games = Ігри
stats_won = Перемоги
stats_streak = Серія зараз
stats_best_streak = Рекордна серія
stats_misses_per_game = Промахів за гру
stats_win_rate = Перемог
stats_result = Результат
stats_level = Рівень
stats_category = Тема

stats_latest =
    { $games ->
        [1] Остання гра
        [one] Останні { $games } гра
        [few] Останні { $games } гри
       *[many] Останні { $games } ігор
    }: виграно { $wins }
stats_latest_spoken = Від найдавнішої до найновішої: { $results }
stats_latest_won = перемога
stats_latest_lost = поразка

stats_by_misses = Ігри за кількістю промахів
stats_row_misses =
    { $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
stats_row_lost = Поразки
stats_by_level = Перемоги за рівнями
stats_by_category = Перемоги за темами
stats_wins_of_games = { $wins } з { $games }

stats_lost_words = Невгадані слова
stats_lost_none = Таких немає. Невгадане слово чекає тут, доки ти його не вгадаєш.
stats_lost_help = З твоїх останніх ігор. Вгадай слово на тренуванні, і воно зникне звідси.
stats_lost_more = Ще { $count }
stats_practise = Потренувати ці слова
stats_practise_language = Потренувати ці слова ({ $language })
