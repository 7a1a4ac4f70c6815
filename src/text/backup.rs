//! What is said about backups.

use hangman_core::Players;
use hangman_core::backup::{Arrival, Backup, BackupError, RestoreError};

use super::{count, record};

pub const UNREADABLE: &str = "That file could not be opened. Nothing was changed.";
pub const NOTHING_NEW: &str = "Everything in that backup is already here.";

pub fn file_name(backup: &Backup) -> String {
    format!("hangman-backup-{}.json", backup.made())
}

pub fn saved(backup: &Backup, unreadable: &[String]) -> String {
    let name = file_name(backup);
    match unreadable {
        [] => format!("Your backup is {name}. Keep it somewhere safe."),
        keys => format!(
            "Your backup is {name}. It leaves out what is damaged or from a newer version: {}.",
            keys.join(", ")
        ),
    }
}

/// What a backup holds, a few words for each kind of thing.
pub fn contents(backup: &Backup) -> [String; 6] {
    let games = backup
        .players()
        .map(|(_, record)| record.games())
        .fold(0, u32::saturating_add);
    [
        count(backup.players().count(), "player", "players"),
        count(games as usize, "game", "games"),
        count(backup.words().words().len(), "own word", "own words"),
        count(backup.lists().lists().len(), "list", "lists"),
        count(backup.boards().boards().len(), "board", "boards"),
        "Settings".into(),
    ]
}

pub fn arrival(arrival: &Arrival) -> String {
    match arrival {
        Arrival::Joins(player) => format!("Merges with {} on this device", record::name(player)),
        Arrival::New => "Joins as a new player".into(),
    }
}

pub fn bad_file(error: BackupError) -> String {
    let reason = match error {
        BackupError::TooLarge => &format!(
            "That file is too large to be a backup: it is over {} MB.",
            Backup::MAX_BYTES / 1_000_000
        ),
        BackupError::Foreign => "That file is not a Hangman backup.",
        BackupError::Newer => {
            "That backup is from a newer version of Hangman. Reload to update, then try again."
        }
        _ => "That backup is damaged: it was cut short or altered.",
    };
    format!("{reason} Nothing was changed.")
}

pub fn not_restored(error: RestoreError) -> String {
    let reason = match error {
        RestoreError::Newer => {
            "Some data on this device is from a newer version of Hangman. Reload to update, then try again."
        }
        RestoreError::TooManyPlayers => &format!(
            "That would make more than {} players. Remove some first.",
            Players::MAX
        ),
        _ => "There is not enough room in this browser’s storage for that backup.",
    };
    format!("{reason} Nothing was changed.")
}
