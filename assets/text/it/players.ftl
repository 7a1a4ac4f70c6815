players_title = Giocatori
players_guest = Ospite

players_own_name = Il tuo nome
players_save_name = Salva il nome
players_name_help = Il nome non è obbligatorio. Serve per salutarti e resta su questo dispositivo.
players_nameless = Stai giocando senza nome.

players_heading = Chi gioca?
players_help = Ogni giocatore ha le sue partite, i suoi punti e le sue statistiche. Parole, liste e impostazioni sono in comune.
players_record =
    { $games ->
        [0] Ancora nessuna partita
        [one] { $games } partita, punteggio { $score }
       *[other] { $games } partite, punteggio { $score }
    }
players_new = Nuovo giocatore
players_add = Aggiungi
players_switched = Ora gioca { $name }.
players_remove = Togli { $name }
players_remove_question = Togliere { $name }?
players_remove_detail = Da questo dispositivo spariranno i suoi punti, le statistiche, le collezioni, le medaglie, i risultati di «Palline» e le partite a metà.
players_remove_yes = Sì, togli
players_removed = Hai tolto { $name }.

players_name_blank = Scrivi un nome. Qui solo un giocatore può restare senza.
players_name_too_long = Un nome può avere al massimo { $most } caratteri.
players_name_taken = Un altro giocatore ha già questo nome.
players_name_invisible = Questo nome non ha caratteri visibili.
players_name_reserved = «{ $name }» indica un giocatore senza nome. Scegline un altro.
players_too_many = C’è posto solo per { $most } giocatori. Prima togline uno.
players_last = Non puoi togliere l’unico giocatore.
players_gone = Quel giocatore non è più su questo dispositivo.
