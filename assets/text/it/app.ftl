tab_title = { $screen } · L’impiccato
menu_tab_title = L’impiccato
menu = Menù
greeting = Ciao, { $name }!
two_sentences = { $first } { $next }

play = Gioca
play_again = Gioca ancora
new_game = Nuova partita
statistics = Statistiche
quit = Esci
cancel = Annulla
close = Chiudi
dismiss = Nascondi

share = Condividi
copied = Copiato. Incollalo dove vuoi.
copy_text_by_hand = Copia il testo selezionato per condividerlo.
text_to_share = Testo da condividere

screen_loading = Caricamento…
screen_failed = Impossibile caricare questa schermata.
loading_slowly = Il caricamento è più lento del solito.
load_connection = Controlla la connessione.
load_outdated = Il gioco è stato aggiornato dopo che hai aperto la pagina. Ricarica per avere la nuova versione.
load_broken = Un file del sito manca o è danneggiato.
try_again = Riprova
reload = Ricarica

storage_blocked = Questo browser non lascia salvare. Puoi giocare, ma non resterà niente.
storage_full = La memoria è piena: le tue ultime mosse non sono state salvate. Fai spazio prima di uscire.
storage_damaged = Alcuni dati salvati erano danneggiati. Quelli illeggibili sono stati messi da parte.
storage_stuck = Alcuni dati salvati sono danneggiati e la memoria è troppo piena per spostarli. Le loro modifiche non si salvano finché non elimini i dati danneggiati.
storage_newer = Alcuni dati salvati vengono da una versione più nuova. Restano come sono, e le loro modifiche non saranno salvate.
download_it = Scaricali
back_up = Salva i dati
not_saved_full = Non è stato possibile salvare: la memoria di questo browser è piena.
not_saved_newer = Non è stato possibile salvare: i dati in memoria vengono da una versione più nuova. Ricarica per aggiornare.

goodbye = A presto!
goodbye_to = A presto, { $name }!
goodbye_thanks = Grazie di aver giocato. Se hai una partita a metà, ti aspetterà qui.
goodbye_standing =
    { $games ->
        [one] Vittorie: { $wins } su { $games } partita. Il tuo punteggio è { $score }.
       *[other] Vittorie: { $wins } su { $games } partite. Il tuo punteggio è { $score }.
    }

not_found_title = Pagina non trovata
not_found = Questa pagina non esiste. Forse il link è sbagliato o incompleto.
go_to_start = Vai all’inizio
