players_title = Παίκτες
players_guest = Επισκέπτης

players_own_name = Το όνομά σου
players_save_name = Αποθήκευση
players_name_help = Βάλε όνομα μόνο αν θέλεις. Με αυτό σε χαιρετάμε, και μένει σε αυτή τη συσκευή.
players_nameless = Παίζεις χωρίς όνομα.

players_heading = Ποιος παίζει;
players_help = Κάθε παίκτης έχει δικά του παιχνίδια, σκορ και επιδόσεις. Οι λέξεις, οι λίστες και οι ρυθμίσεις είναι κοινές.
players_record =
    { $games ->
        [0] Κανένα παιχνίδι ακόμα
        [one] { $games } παιχνίδι, σκορ { $score }
       *[other] { $games } παιχνίδια, σκορ { $score }
    }
players_new = Νέος παίκτης
players_add = Προσθήκη
players_switched = Τώρα παίζει: { $name }.
players_remove = Αφαίρεση: { $name }
players_remove_question = Να αφαιρεθεί ο παίκτης «{ $name }»;
players_remove_detail = Το σκορ, οι επιδόσεις, οι συλλογές, τα σήματα, τα αποτελέσματα στις Μπίλιες και τα μισοτελειωμένα παιχνίδια του θα σβηστούν από αυτή τη συσκευή.
players_remove_yes = Ναι, αφαίρεση
players_removed = Ο παίκτης «{ $name }» αφαιρέθηκε.

players_name_blank = Γράψε ένα όνομα. Μόνο ένας παίκτης εδώ μπορεί να μην έχει.
players_name_too_long = Ένα όνομα έχει το πολύ { $most } χαρακτήρες.
players_name_taken = Αυτό το όνομα το έχει άλλος παίκτης εδώ.
players_name_invisible = Αυτό το όνομα δεν έχει χαρακτήρες που να φαίνονται.
players_name_reserved = «{ $name }» λέγεται ο παίκτης χωρίς όνομα. Διάλεξε άλλο.
players_too_many = Χωράνε μόνο { $most } παίκτες. Αφαίρεσε πρώτα έναν.
players_last = Ο μοναδικός παίκτης δεν μπορεί να αφαιρεθεί.
players_gone = Αυτός ο παίκτης δεν είναι πια σε αυτή τη συσκευή.
