stats_own_record = Твоя статистика
stats_record_of = Статистика: { $name }
stats_empty = Игр пока нет. Доиграй одну, и здесь появятся твой счёт, серии и графики.
stats_restore = Восстановить из копии
stats_score = Счёт
stats_games = Игры
stats_won = Победы
stats_streak = Серия
stats_best_streak = Лучшая серия
stats_misses_per_game = Промахов за игру
stats_win_rate = Доля побед
stats_result = Результат
stats_level = Уровень
stats_category = Тема
stats_latest =
    Побед за { $games ->
        [one] { $games } последнюю игру
        [few] { $games } последние игры
       *[many] { $games } последних игр
    }: { $wins }
stats_latest_spoken = От старых к новым: { $results }
stats_latest_won = победа
stats_latest_lost = поражение
stats_by_misses = Игры по числу промахов
stats_row_misses =
    { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[many] { $count } промахов
    }
stats_row_lost = Поражения
stats_by_level = Победы по уровням
stats_by_category = Победы по темам
stats_wins_of_games = { $wins } из { $games }
stats_lost_words = Неугаданные слова
stats_lost_none = Таких нет. Неугаданное слово будет ждать здесь, пока ты его не угадаешь.
stats_lost_help = Из твоих недавних игр. Угадай слово на тренировке, и оно исчезнет отсюда.
stats_lost_more = Ещё { $count }
stats_practise = Потренировать эти слова
stats_practise_language = Потренировать слова ({ $language })
