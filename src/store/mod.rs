//! The app's state. Storage holds it, a [`Key`] reads and changes it, and the views follow.

mod key;
pub mod trouble;

use hangman_core::{Game, OwnWords, Players, Record, Seen, Settings};

pub use key::{Key, SaveError, follow_other_tabs, refresh};

/// Every key that this page stores starts with this.
pub const PREFIX: &str = "hangman:";

pub const SETTINGS: Key<Settings> = Key::device("settings");
pub const WORDS: Key<OwnWords> = Key::device("words");
pub const PLAYERS: Key<Players> = Key::device("players");

pub const GAME: Key<Option<Game>> = Key::player("game");
pub const SEEN: Key<Seen> = Key::player("seen");
pub const RECORD: Key<Record> = Key::player("record");
/// The finished game that the review or a challenge was last opened for.
pub const LAST_GAME: Key<Option<Game>> = Key::player("last");

/// Reads what every visit relies on, so that any damage is reported on the first screen.
pub fn check_essentials() {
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
