//! What is said about backups.

use hangman_core::Players;
use hangman_core::backup::{Arrival, Backup, BackupError, RestoreError};

use super::catalogue::t;
use super::{record, sentences};

pub fn arrival(arrival: &Arrival) -> String {
    match arrival {
        Arrival::Joins(player) => t!(restore_merges, name = record::name(player)),
        Arrival::New => t!(restore_joins),
    }
}

/// Why nothing was restored, and that nothing was harmed either.
pub fn unchanged(reason: String) -> String {
    sentences(&[reason, t!(restore_unchanged)])
}

pub fn bad_file(error: BackupError) -> String {
    unchanged(match error {
        BackupError::TooLarge => t!(restore_too_large, megabytes = Backup::MAX_BYTES / 1_000_000),
        BackupError::Foreign => t!(restore_foreign),
        BackupError::Newer => t!(restore_newer_file),
        _ => t!(restore_damaged),
    })
}

pub fn not_restored(error: RestoreError) -> String {
    unchanged(match error {
        RestoreError::Newer => t!(restore_newer_here),
        RestoreError::TooManyPlayers => t!(restore_too_many_players, most = Players::MAX),
        _ => t!(restore_no_room),
    })
}
