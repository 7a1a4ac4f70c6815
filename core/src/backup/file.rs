//! The backup file.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::{Store, read};
use crate::daily::{DailyGames, Date};
use crate::dots::Shelf;
use crate::lists::{Lists, Runs};
use crate::saved::{Json, key};
use crate::{Game, OwnWords, Player, Players, Record, Seen, Settings};

const FORMAT: &str = "hangman-backup";
const VERSION: u32 = 1;

/// Why a file can't be restored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It has more than [`Backup::MAX_BYTES`] bytes.
    #[error("the file is too large to be a backup")]
    TooLarge,
    /// It is some other kind of file.
    #[error("the file is not a backup")]
    Foreign,
    /// It is a backup, but cut short or altered.
    #[error("the backup is damaged")]
    Damaged,
    /// A later release made it.
    #[error("the backup is from a newer version")]
    Newer,
}

/// All that a device held on some date.
#[derive(Debug, Clone, PartialEq)]
pub struct Backup(pub(super) Contents);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    format: String,
    version: u32,
    made: Date,
    pub settings: Settings,
    pub words: OwnWords,
    pub lists: Lists,
    pub boards: Shelf,
    pub players: Players,
    /// One for each of `players`, in the same order.
    pub profiles: Vec<Profile>,
}

/// What belongs to one player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Profile {
    pub player: u32,
    pub record: Record,
    pub game: Option<Game>,
    pub seen: Seen,
    pub list: Runs,
    pub daily: DailyGames,
}

/// What every version of the file has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// Reads a store, and notes what it can't read.
struct Collector<'a> {
    store: &'a dyn Store,
    unreadable: Vec<String>,
}

impl Collector<'_> {
    fn take<T: DeserializeOwned + Default>(&mut self, key: &str) -> T {
        read(self.store, key).unwrap_or_else(|_| {
            self.unreadable.push(key.to_owned());
            T::default()
        })
    }

    fn profile(&mut self, player: u32) -> Profile {
        Profile {
            player,
            record: self.take(&key::of_player(player, key::RECORD)),
            game: self.take(&key::of_player(player, key::GAME)),
            seen: self.take(&key::of_player(player, key::SEEN)),
            list: self.take(&key::of_player(player, key::LIST)),
            daily: self.take(&key::of_player(player, key::DAILY)),
        }
    }
}

impl Backup {
    /// The most bytes in a file that will be read.
    pub const MAX_BYTES: usize = 10_000_000;

    /// A backup of `store`, and the keys that it leaves out because they are damaged or newer.
    pub fn of(store: &impl Store, today: Date) -> (Self, Vec<String>) {
        let mut collector = Collector {
            store,
            unreadable: Vec::new(),
        };
        let players: Players = collector.take(&key::of_device(key::PLAYERS));
        let ids = players.all().iter().map(Player::id);
        let contents = Contents {
            format: FORMAT.to_owned(),
            version: VERSION,
            made: today,
            settings: collector.take(&key::of_device(key::SETTINGS)),
            words: collector.take(&key::of_device(key::WORDS)),
            lists: collector.take(&key::of_device(key::LISTS)),
            boards: collector.take(&key::of_device(key::BOARDS)),
            profiles: ids.map(|id| collector.profile(id)).collect(),
            players,
        };
        (Self(contents), collector.unreadable)
    }

    /// Reads a file, and checks every part of it.
    ///
    /// # Errors
    ///
    /// When it is too large, no backup, damaged, or from a newer release.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let json = Json::parse(text);
        match json.read::<Header>() {
            Some(header) if header.format != FORMAT => Err(BackupError::Foreign),
            Some(header) if header.version > VERSION => Err(BackupError::Newer),
            None if !text.contains(FORMAT) => Err(BackupError::Foreign),
            _ => json
                .read()
                .filter(|contents: &Contents| contents.is_sound() && str::from_utf8(bytes).is_ok())
                .map(Self)
                .ok_or(BackupError::Damaged),
        }
    }

    /// The text of the file.
    pub fn text(&self) -> String {
        // Only maps with keys that are not text can fail, and no saved type has one.
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    /// The date that it was made.
    pub fn made(&self) -> Date {
        self.0.made
    }

    /// The players, each with their record.
    pub fn players(&self) -> impl Iterator<Item = (&Player, &Record)> {
        let records = self.0.profiles.iter().map(|profile| &profile.record);
        self.0.players.all().iter().zip(records)
    }

    /// The own words.
    pub fn words(&self) -> &OwnWords {
        &self.0.words
    }

    /// The lists.
    pub fn lists(&self) -> &Lists {
        &self.0.lists
    }

    /// The Dots boards.
    pub fn boards(&self) -> &Shelf {
        &self.0.boards
    }
}

impl Contents {
    fn is_sound(&self) -> bool {
        let owners = self.profiles.iter().map(|profile| profile.player);
        self.version == VERSION && owners.eq(self.players.all().iter().map(Player::id))
    }
}
