//! The app's state. Storage holds it, a [`Key`] reads and changes it, and the views follow.

mod key;
pub mod trouble;
pub mod whole;

use hangman_core::daily::DailyGames;
use hangman_core::dots::Shelf;
use hangman_core::lists::{Duel, Lists, Runs};
use hangman_core::saved::key as name;
use hangman_core::{Game, OwnWords, Players, Record, Seen, Settings};

use crate::browser::storage;
pub use key::{Key, SaveError, follow_other_tabs, refresh, track_everything};

pub const SETTINGS: Key<Settings> = Key::device(name::SETTINGS);
pub const WORDS: Key<OwnWords> = Key::device(name::WORDS);
pub const LISTS: Key<Lists> = Key::device(name::LISTS);
pub const DUEL: Key<Duel> = Key::device(name::DUEL);
pub const BOARDS: Key<Shelf> = Key::device(name::BOARDS);
pub const PLAYERS: Key<Players> = Key::device(name::PLAYERS);

pub const GAME: Key<Option<Game>> = Key::player(name::GAME);
pub const SEEN: Key<Seen> = Key::player(name::SEEN);
pub const RECORD: Key<Record> = Key::player(name::RECORD);
pub const DAILY: Key<DailyGames> = Key::player(name::DAILY);
pub const RUNS: Key<Runs> = Key::player(name::LIST);
/// The finished game that the review and a challenge are about.
pub const LAST_GAME: Key<Option<Game>> = Key::player(name::LAST);

/// Reads what every visit relies on, so that any damage is reported on the first screen.
pub fn check_essentials() {
    if storage::is_blocked() {
        trouble::report(trouble::Trouble::Blocked);
    }
    SETTINGS.read();
    WORDS.read();
    GAME.read();
    RECORD.read();
}

/// Adds a game that has just ended to the player's record. A second call changes nothing.
pub fn count(game: &Game) {
    if game.is_over() {
        RECORD.update(|record| record.add(game));
    }
}
