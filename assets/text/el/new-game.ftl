choice_rules = Κανόνες
choice_misses = Όριο λαθών
choice_scene = Σκηνή

new_game_preset =
    { $misses ->
        [one] { $misses } λάθος
       *[other] { $misses } λάθη
    }
new_game_preset_repeats =
    { $misses ->
        [one] { $misses } λάθος, μετράνε και τα ίδια
       *[other] { $misses } λάθη, μετράνε και τα ίδια
    }
new_game_preset_levels =
    { $misses ->
        [one] { $misses } λάθος, εύκολο ή δύσκολο
       *[other] { $misses } λάθη, εύκολο ή δύσκολο
    }
new_game_preset_spelling = Άκου ή δες τη λέξη και γράψε τη σωστά
new_game_preset_evil = Ο Κατεργάρης όλο σου ξεφεύγει

new_game_language = Γλώσσα
new_game_words = Λέξεις
new_game_all_words = Όλες
new_game_own_words = Δικές μου
new_game_classic_words = Η Κλασική λίστα
new_game_vocabulary = Λεξιλόγιο
new_game_vocabulary_note =
    { $vocabulary ->
        [young] Λέξεις που μπορεί να γράψει ένα παιδί.
        [lovers] Πιο πλούσιες και σπάνιες λέξεις.
       *[everyone] Απλές και σπάνιες λέξεις, όλες ανάκατα.
    }
new_game_level = Επίπεδο
level_meaning = Το επίπεδο δείχνει πόσο δύσκολα μαντεύονται τα γράμματα, όχι πόσο δύσκολη είναι η λέξη. Μικρές λέξεις όπως το «φως» είναι συχνά οι πιο δύσκολες.
new_game_any_level = Όλα
new_game_short = Μόνο μικρές λέξεις
new_game_short_note = Ως { $most } γράμματα

new_game_classic_words_english = Η Κλασική λίστα είναι στα αγγλικά. Για { $language }, διάλεξε «Όλες» στις «Λέξεις».
new_game_own_words_english = Οι δικές σου λέξεις είναι στα αγγλικά. Για { $language }, διάλεξε «Όλες» στις «Λέξεις».
new_game_no_own_words = Δεν έχεις δικές σου λέξεις, άρα θα πάρεις μια δική μας.
new_game_no_short_own_words = Καμία δική σου λέξη δεν είναι μικρή, άρα θα πάρεις μια δική μας.

new_game_usual_scene = Η συνηθισμένη
new_game_surprise = Έκπληξη
new_game_surprise_note = Άλλη σκηνή σε κάθε νέο παιχνίδι.
new_game_gentle_scene = Τα Μπαλόνια, ο Χιονάνθρωπος, ο Πύραυλος και το Κάστρο άμμου είναι οι ήρεμες σκηνές: κανείς δεν παθαίνει κακό.
new_game_abandons = Το παιχνίδι που παίζεις θα μετρήσει ως ήττα.
new_game_start = Δώσε μου νέα λέξη!
