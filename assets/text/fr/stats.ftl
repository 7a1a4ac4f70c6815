stats_own_record = Tes statistiques
stats_record_of = { $name } : statistiques
stats_empty = Pas encore de partie. Finis-en une, et ton score, tes séries et tes graphiques seront ici.
stats_restore = Restaurer une sauvegarde

stats_score = Score
stats_games = Parties
stats_won = Gagnées
stats_streak = Série en cours
stats_best_streak = Série record
stats_misses_per_game = Erreurs par partie
stats_win_rate = Réussite
stats_result = Résultat
stats_level = Niveau
stats_category = Catégorie

stats_latest =
    { $games ->
        [one] { $games } partie récente
       *[other] { $games } dernières parties
    } : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
stats_latest_spoken = De la plus ancienne à la plus récente : { $results }
stats_latest_won = gagnée
stats_latest_lost = perdue

stats_by_misses = Parties selon les erreurs
stats_row_misses =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
stats_row_lost = Perdues
stats_by_level = Victoires par niveau
stats_by_category = Victoires par catégorie
stats_wins_of_games = { $wins } sur { $games }

stats_lost_words = Mots ratés
stats_lost_none = Aucun. Un mot raté attend ici que tu le trouves.
stats_lost_help = Ils viennent de tes dernières parties. Trouve un mot à l’entraînement, et il quitte la liste.
stats_lost_more = { $count } de plus
stats_practise = Travailler ces mots
stats_practise_language = Travailler ces mots ({ $language })
