### Naming, adding, switching and removing players.

players_title = Players
# Stands for the name of a player who has given none.
players_guest = Guest

## One's own name

players_own_name = Your name
players_save_name = Save name
players_name_help = A name is optional. It is used to greet you, and stays on this device.
players_nameless = You are playing without a name.

## Everyone on this device

players_heading = Who is playing?
players_help = Each player has their own games, score and record. Words, lists and settings are shared.
players_record =
    { $games ->
        [0] No games yet
        [one] { $games } game, score { $score }
       *[other] { $games } games, score { $score }
    }
players_new = New player
players_add = Add player
players_switched = { $name } is playing now.
players_remove = Remove { $name }
players_remove_question = Remove { $name }?
players_remove_detail = Their score, record, collections, badges, Dots results and unfinished games will be erased from this device.
players_remove_yes = Yes, remove
players_removed = { $name } was removed.

## Why a change was refused

players_name_blank = Type a name. Only one player here can go without.
players_name_too_long = A name can have at most { $most } characters.
players_name_taken = Another player here has that name.
players_name_invisible = That name has no characters that can be seen.
players_name_reserved = “{ $name }” stands for a player with no name. Choose another.
players_too_many = There is room for only { $most } players. Remove one first.
players_last = The only player can’t be removed.
players_gone = That player is no longer on this device.
