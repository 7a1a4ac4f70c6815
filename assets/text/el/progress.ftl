collected_of = { $category }: { $won } από { $total }
collected =
    { $won ->
        [one] { $category }: { $won } λέξη
       *[other] { $category }: { $won } λέξεις
    }

badge_name =
    { $badge ->
        [first-win] Καλή αρχή
        [no-miss] Διάνα
        [last-chance] Παρά τρίχα
        [hard-word] Σκληρό καρύδι
        [evil-host] Πονηρή αλεπού
        [streak] Με φόρα
        [long-streak] Πήρες φωτιά
        [daily-word] Πρωινό πουλί
        [daily-week] Επτά θαύματα
        [daily-month] Στα ουράνια
        [some-words] Φασούλι φασούλι
        [many-words] Βιβλιοφάγος
        [two-languages] Γλώσσα ροδάνι
        [every-category] Λίγο απ’ όλα
        [full-collection] Όλες δικές σου
        [some-points] Χαρτζιλίκι
        [more-points] Γεμάτο σεντούκι
        [most-points] Βασιλικά πλούτη
        [journey-half] Στα μισά
        [journey-end] Στην κορυφή
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Κέρδισε ένα παιχνίδι.
        [no-miss] Κέρδισε χωρίς κανένα λάθος.
        [last-chance] Κέρδισε ενώ με ένα ακόμα λάθος θα έχανες.
        [hard-word] Βρες μια λέξη στο Δύσκολο επίπεδο.
        [evil-host] Νίκησε τον Κατεργάρη.
        [streak] Κέρδισε { $goal } παιχνίδια στη σειρά.
        [long-streak] Κέρδισε { $goal } παιχνίδια στη σειρά.
        [daily-word] Βρες μια λέξη της ημέρας.
        [daily-week] Βρες τη λέξη της ημέρας τη μέρα της, { $goal } μέρες στη σειρά.
        [daily-month] Βρες { $goal } λέξεις της ημέρας. Μετράνε και οι περασμένες μέρες.
        [some-words] Μάζεψε { $goal } λέξεις.
        [many-words] Μάζεψε { $goal } λέξεις.
        [two-languages] Βρες λέξεις σε { $goal } γλώσσες.
        [every-category] Βρες μια λέξη σε κάθε κατηγορία μιας γλώσσας.
        [full-collection] Γέμισε μια ολόκληρη συλλογή.
        [some-points] Μάζεψε συνολικά { $goal } πόντους.
        [more-points] Μάζεψε συνολικά { $goal } πόντους.
        [most-points] Μάζεψε συνολικά { $goal } πόντους.
        [journey-half] Βρες { $goal } λέξεις σε ένα Ταξίδι.
        [journey-end] Φτάσε στο τέλος του Ταξιδιού.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Αξέχαστες νίκες
        [streaks] Χωρίς σταματημό
        [words] Κυνήγι λέξεων
        [milestones] Όλο και πιο μακριά
       *[other] { $group }
    }

badges_title = Σήματα
badges_empty = Μία νίκη σε χωρίζει από το πρώτο σου σήμα.
badges_earned = Έχεις { $earned } από τα { $all } σήματα.
badge_earned = Το κέρδισες
badge_not_earned = Δεν το κέρδισες ακόμα

collections_title = Συλλογές
collections_language = Γλώσσα των λέξεων
collections_empty = Βρες μια λέξη και γίνεται δική σου, μαζί με τη σημασία της.
collections_total =
    { $won ->
        [one] Έχεις { $won } λέξη στα { $language }.
       *[other] Έχεις { $won } λέξεις στα { $language }.
    }
collection_empty =
    { $total ->
        [one] Εδώ κρύβεται { $total } λέξη. Βρες τη και γίνεται δική σου.
       *[other] Εδώ κρύβονται { $total } λέξεις. Όποια βρίσκεις γίνεται δική σου.
    }
collection_left =
    { $left ->
        [0] Τις βρήκες όλες!
        [one] Μένει { $left } λέξη να βρεις
       *[other] Μένουν { $left } λέξεις να βρεις
    }
collection_play = Παίξε αυτή την κατηγορία
collection_meanings_failed = Οι σημασίες δεν φόρτωσαν.
collection_unknown = Δεν υπάρχει τέτοια συλλογή στα { $language }.
collection_see_all = Δες όλες τις συλλογές

progress_tabs = Η πρόοδός σου
progress_count = { $done } από { $goal }
