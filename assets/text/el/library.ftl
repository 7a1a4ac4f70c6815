library_title = Έτοιμες λίστες
library_help = Παίξε μία, κράτα τη για να την αλλάξεις ή να την τυπώσεις, ή βάλε τη για εργασία.
library_dolch = Συχνές αγγλικές λέξεις Dolch
library_england = Επίσημη ύλη ορθογραφίας της Αγγλίας
library_themes = Πρώτες λέξεις, ανά θέμα
library_credit = Τις προτάσεις και τις μεταφράσεις τις έγραψε μοντέλο τεχνητής νοημοσύνης, γι’ αυτό διάβασε τη λίστα πριν τη δώσεις.
library_sources = Πηγές και άδειες
library_unknown = Δεν υπάρχει τέτοια έτοιμη λίστα.

library_part =
    { $list ->
        [dolch-pre-primer] Προνήπια
        [dolch-primer] Νήπια
        [dolch-first] Α΄ τάξη
        [dolch-second] Β΄ τάξη
        [dolch-third] Γ΄ τάξη
        [dolch-nouns] Ουσιαστικά
        [england-3-4] 3η και 4η χρονιά
        [england-5-6] 5η και 6η χρονιά
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] Dolch, προνήπια
        [dolch-primer] Dolch, νήπια
        [dolch-first] Dolch, Α΄ τάξη
        [dolch-second] Dolch, Β΄ τάξη
        [dolch-third] Dolch, Γ΄ τάξη
        [dolch-nouns] Dolch, ουσιαστικά
        [england-3-4] Ορθογραφία 3ης και 4ης χρονιάς
        [england-5-6] Ορθογραφία 5ης και 6ης χρονιάς
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }, { $first }–{ $last }

library_words = Λέξεις
library_all = Όλες οι λέξεις ({ $count })
library_set = Λέξεις { $first } ως { $last }
library_play = Παίξε
library_copy = Κράτα τη λίστα
library_homework = Βάλε για εργασία
library_too_many = Μια εργασία έχει το πολύ { $most } λέξεις. Διάλεξε μια δεκάδα στο «Λέξεις».
