//! The app's state: typed signals, kept in storage. A [`Key`] reads and changes each.

pub mod daily;
mod followers;
pub mod homework;
mod key;
pub mod last_mode;
pub mod learning;
pub mod projector;
pub mod runs;
mod slot;
pub mod trouble;
pub mod whole;

use hangman_core::daily::DailyGames;
use hangman_core::dots::{Drawing, SavedTable, Shelf};
use hangman_core::homework::Markbooks;
use hangman_core::journey::Journeys;
use hangman_core::learn::{Cards, Lesson};
use hangman_core::lists::{Duel, Lists, Runs};
use hangman_core::progress::Progress;
use hangman_core::saved::format;
use hangman_core::solver::Interview;
use hangman_core::{Game, OwnWords, Record, Seen, Settings};

use crate::browser::{interface, storage};
use key::Key;
pub use key::PLAYERS;
pub use slot::{follow_storage, track_everything};
pub use trouble::SaveError;

pub const SETTINGS: Key<Settings> = Key::device(format::SETTINGS).starting_as(first_settings);
pub const WORDS: Key<OwnWords> = Key::device(format::WORDS);
pub const LISTS: Key<Lists> = Key::device(format::LISTS);
pub const RESULTS: Key<Markbooks> = Key::device(format::RESULTS);
pub const DUEL: Key<Duel> = Key::device(format::DUEL);
pub const BOARDS: Key<Shelf> = Key::device(format::BOARDS);
pub const DRAWING: Key<Option<Drawing>> = Key::device(format::DRAWING);

pub const GAME: Key<Option<Game>> = Key::player(format::GAME);
pub const SEEN: Key<Seen> = Key::player(format::SEEN);
pub const RECORD: Key<Record> = Key::player(format::RECORD);
pub const DAILY: Key<DailyGames> = Key::player(format::DAILY);
pub const RUNS: Key<Runs> = Key::player(format::LIST);
pub const PROGRESS: Key<Progress> = Key::player(format::PROGRESS);
/// The finished game that the review and a challenge are about.
pub const LAST_GAME: Key<Option<Game>> = Key::player(format::LAST);
pub const TABLE: Key<SavedTable> = Key::player(format::TABLE);
pub const SOLVER: Key<Option<Interview>> = Key::player(format::SOLVER);
pub const JOURNEY: Key<Journeys> = Key::player(format::JOURNEY);
pub const CARDS: Key<Cards> = Key::player(format::CARDS);
pub const LESSON: Key<Lesson> = Key::player(format::LESSON);

/// What holds until the player chooses otherwise.
pub fn first_settings() -> Settings {
    Settings::with_words_in(interface::words())
}

/// Reads what every visit relies on, so that any damage is reported on the first screen.
pub fn check_essentials() {
    if storage::is_blocked() {
        trouble::report(trouble::Trouble::Blocked);
    }
    SETTINGS.latest();
    WORDS.latest();
    GAME.latest();
    RECORD.latest();
}
