review_back = Torna alla partita
review_list_separator = { ", " }

review_no_game = Finisci una partita e qui troverai la sua analisi.
review_left_pack = Non posso giudicare questa partita: la sua parola non è più nella nostra lista.
review_not_our_word = Non posso giudicare questa partita: il mio dizionario ha solo parole inglesi singole, quindi non so che altro poteva essere.

review_sharp_lucky = Hai scelto lettere furbe, e hai avuto anche fortuna.
review_sharp_even = Hai scelto lettere furbe, senza una fortuna speciale.
review_sharp_unlucky = Hai scelto lettere furbe, ma hai avuto sfortuna.
review_sharp_evil = Hai scelto lettere furbe, e con lo stregone la fortuna non esiste.
review_fair_lucky = Hai scelto lettere abbastanza buone, e la fortuna ti ha dato una mano.
review_fair_even = Hai scelto lettere abbastanza buone, senza una fortuna speciale.
review_fair_unlucky = Hai scelto lettere abbastanza buone, ma hai avuto sfortuna.
review_fair_evil = Hai scelto lettere abbastanza buone, e con lo stregone la fortuna non esiste.
review_wild_lucky = Hai scelto lettere rischiose, e ti è andata bene.
review_wild_even = Hai scelto lettere rischiose, senza una fortuna speciale.
review_wild_unlucky = Hai scelto lettere rischiose, e hai avuto anche sfortuna.
review_wild_evil = Hai scelto lettere rischiose, e con lo stregone la fortuna non esiste.
review_other_language = So contare le parole possibili, ma conosco troppo poco questa lingua ({ $language }) per giudicare bravura o fortuna.
review_had_clue = Tu avevi l’indizio e io non so leggerlo, quindi non distinguo la bravura dalla fortuna.
review_no_letters = Non hai provato nessuna lettera, quindi non c’è niente da giudicare.

review_skill = Bravura
review_skill_sharp = Scelte furbe
review_skill_fair = Niente male
review_skill_wild = A rischio
review_luck = Fortuna
review_luck_lucky = Tanta
review_luck_even = Normale
review_luck_unlucky = Poca

review_chart_title = Parole ancora possibili
review_chart_label = Parole possibili, all’inizio e dopo ogni mossa: { $counts }
review_counted_category =
    { $letters ->
        [one] Conto le parole di { $letters } lettera della nostra lista, nella categoria «{ $category }».
       *[other] Conto le parole di { $letters } lettere della nostra lista, nella categoria «{ $category }».
    }
review_counted_host =
    { $letters ->
        [one] Conto le parole di { $letters } lettera tra cui lo stregone poteva scegliere.
       *[other] Conto le parole di { $letters } lettere tra cui lo stregone poteva scegliere.
    }
review_counted_classic =
    { $letters ->
        [one] Conto le parole di { $letters } lettera della lista Classica.
       *[other] Conto le parole di { $letters } lettere della lista Classica.
    }
review_counted_dictionary =
    { $letters ->
        [one] Questa parola non viene dalle nostre categorie, quindi conto le parole di { $letters } lettera del mio dizionario inglese, più questa se mancava.
       *[other] Questa parola non viene dalle nostre categorie, quindi conto le parole di { $letters } lettere del mio dizionario inglese, più questa se mancava.
    }

review_rivals_title = Tu e il computer
review_you = Tu
review_computer = Computer
review_computer_by_heart =
    { $basis ->
        [host] Computer che sa a memoria le parole dello stregone
        [classic] Computer che sa a memoria la lista Classica
        [dictionary] Computer che sa a memoria il dizionario e questa parola
       *[category] Computer che sa a memoria la nostra lista
    }
review_won =
    { $misses ->
        [one] Vinta, { $misses } errore
       *[other] Vinta, { $misses } errori
    }
review_lost =
    { $misses ->
        [one] Persa, { $misses } errore
       *[other] Persa, { $misses } errori
    }
review_dodged = Lo stregone è scappato su un’altra parola: { $word }.
review_move_separator = { ". " }

review_hit = { $letter } c’era
review_miss = { $letter } non c’era
review_right_word = { $word } era giusta
review_wrong_word = { $word } era sbagliata
review_revealed = Un aiuto ha svelato { $letter }
review_took_clue = Hai chiesto l’indizio
review_gave_up = Hai rinunciato

review_moves_title = Mossa per mossa
review_chances_note =
    { $basis ->
        [dictionary] Ogni probabilità è calcolata dalle lettere che vedevi e dall’inglese comune. Non tiene conto di ciò che sapevi della lista o di chi ha scelto la parola.
       *[category] Nessuno sa a memoria la nostra lista, quindi ogni probabilità è calcolata dalle lettere che vedevi e da parole inglesi comuni di ogni tipo, non solo dalle nostre.
    }
review_grade_best = Ottima
review_grade_good = Buona
review_grade_risky = Rischiosa
review_grade_long_shot = Azzardata
review_grade_after_clue = Con l’indizio
review_chance_best = Probabilità: { $chance }, la più alta di tutte.
review_chance = Probabilità: { $chance }. La migliore era { $best } ({ $best_chance }).
review_fitted_all =
    { $count ->
        [one] { $count } parola possibile
       *[other] { $count } parole possibili
    } { $basis ->
        [host] per lo stregone
        [classic] nella lista Classica
        [dictionary] nel dizionario
       *[category] nella nostra lista
    }: { $words }
review_fitted_some =
    { $count ->
        [one] { $count } parola possibile
       *[other] { $count } parole possibili
    } { $basis ->
        [host] per lo stregone
        [classic] nella lista Classica
        [dictionary] nel dizionario
       *[category] nella nostra lista
    }, per esempio { $words }
