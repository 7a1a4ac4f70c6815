//! What is said when storage or a download fails.

use super::catalogue::t;
use crate::browser::fetch::LoadError;
use crate::state::SaveError;
use crate::state::trouble::Trouble;

pub fn storage(trouble: Trouble) -> String {
    match trouble {
        Trouble::Blocked => t!(storage_blocked),
        Trouble::Full => t!(storage_full),
        Trouble::Damaged => t!(storage_damaged),
        Trouble::Stuck => t!(storage_stuck),
        Trouble::Newer => t!(storage_newer),
    }
}

pub fn not_saved(error: SaveError) -> String {
    match error {
        SaveError::Full => t!(not_saved_full),
        SaveError::Newer => t!(not_saved_newer),
    }
}

/// Follows the sentence that says what could not be loaded.
pub fn load_error(error: LoadError) -> String {
    match error {
        LoadError::Connection => t!(load_connection),
        LoadError::Outdated => t!(load_outdated),
        LoadError::Broken => t!(load_broken),
    }
}
