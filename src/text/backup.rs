//! What is said about backups.

use hangman_core::backup::{Arrival, Backup, BackupError, RestoreError};
use hangman_core::{Player, Players};

use super::catalogue::t;
use super::{record, sentences};

/// What will happen to the backup's player `theirs`, who `becomes` a player here.
pub fn arrival(arrival: &Arrival, theirs: &Player, becomes: &Player) -> String {
    let name = record::name(becomes);
    match arrival {
        Arrival::Joins(ours) if ours == becomes => t!(restore_merges, name),
        Arrival::Joins(ours) => t!(restore_merges_and_names, ours = record::name(ours), name),
        Arrival::New if theirs.name() == becomes.name() => t!(restore_joins),
        Arrival::New => t!(restore_joins_renamed, name),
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
