collected_of = { $category }: { $won } su { $total }
collected =
    { $won ->
        [one] { $category }: { $won } parola
       *[other] { $category }: { $won } parole
    }

badge_name =
    { $badge ->
        [first-win] Buon inizio
        [no-miss] Centro perfetto
        [last-chance] Per un pelo
        [hard-word] Osso duro
        [evil-host] Vecchia volpe
        [streak] A gonfie vele
        [long-streak] Chi ti ferma più?
        [daily-word] Chicchirichì
        [daily-week] Sette meraviglie
        [daily-month] Sulla luna
        [some-words] Scorta di ghiande
        [many-words] Topo di biblioteca
        [two-languages] Lingua sciolta
        [every-category] Di tutto un po’
        [full-collection] Tombola!
        [some-points] Paghetta
        [more-points] Forziere
        [most-points] Gioielli reali
        [journey-half] Zaino in spalla
        [journey-end] In cima al mondo
       *[other] { $badge }
    }

badge_task =
    { $badge ->
        [first-win] Vinci una partita.
        [no-miss] Vinci senza fare errori.
        [last-chance] Vinci quando un altro errore ti farebbe perdere.
        [hard-word] Indovina una parola di livello Difficile.
        [evil-host] Batti lo stregone.
        [streak] Vinci { $goal } partite di fila.
        [long-streak] Vinci { $goal } partite di fila.
        [daily-word] Indovina una parola del giorno.
        [daily-week] Indovina la parola del giorno per { $goal } giorni di fila, senza ritardi.
        [daily-month] Indovina { $goal } parole del giorno. Valgono anche i giorni passati.
        [some-words] Colleziona { $goal } parole.
        [many-words] Colleziona { $goal } parole.
        [two-languages] Indovina parole in { $goal } lingue.
        [every-category] Indovina una parola in ogni categoria di una lingua.
        [full-collection] Completa una collezione.
        [some-points] Fai { $goal } punti in tutto.
        [more-points] Fai { $goal } punti in tutto.
        [most-points] Fai { $goal } punti in tutto.
        [journey-half] Trova { $goal } parole in un solo Viaggio.
        [journey-end] Completa il Viaggio.
       *[other] { $badge }
    }

badge_group =
    { $group ->
        [wins] Vittorie da ricordare
        [streaks] Avanti così
        [words] A caccia di parole
        [milestones] Sempre più lontano
       *[other] { $group }
    }

badges_title = Medaglie
badges_empty = Ti basta una vittoria per la prima medaglia.
badges_earned = Le tue medaglie: { $earned } su { $all }.
badge_earned = Conquistata
badge_not_earned = Da conquistare

collections_title = Collezioni
collections_language = Lingua delle parole
collections_empty = Indovina una parola e sarà tua, con il suo significato.
collections_total =
    { $won ->
        [one] { $language }: hai { $won } parola.
       *[other] { $language }: hai { $won } parole.
    }
collection_empty =
    { $total ->
        [one] Qui si nasconde { $total } parola. Indovinala e sarà tua.
       *[other] Qui si nascondono { $total } parole. Quelle che indovini diventano tue.
    }
collection_left =
    { $left ->
        [0] Le hai trovate tutte!
        [one] { $left } parola da trovare
       *[other] { $left } parole da trovare
    }
collection_play = Gioca questa categoria
collection_meanings_failed = Impossibile caricare i significati.
collection_unknown = In questa lingua ({ $language }) la collezione non esiste.
collection_see_all = Tutte le collezioni

progress_tabs = I tuoi progressi
progress_count = { $done } su { $goal }
