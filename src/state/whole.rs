//! Everything stored, at once: backing up, restoring and erasing.

use hangman_core::backup::{self, Backup, Restore, RestoreError, Store, StoreFull, Wishes};
use hangman_core::saved::key::{PREFIX, SET_ASIDE};

use super::slot::{self, reload_everything};
use super::trouble::{self, Trouble};
use crate::browser::{clock, random, scratch, storage};

/// The browser's storage, as the core sees it.
struct Local {
    /// Whether a key's value in memory, if it has one, stands in front of the stored one.
    shows_held: fn(&str) -> bool,
}

impl Local {
    /// What the player sees, saved or not.
    fn as_played() -> Self {
        Self {
            shows_held: |_| true,
        }
    }

    /// The same, except that nothing hides a stored value that must be kept.
    fn for_merging() -> Self {
        Self {
            shows_held: |key| !slot::is_protected(key),
        }
    }

    /// What a write would replace.
    fn as_stored() -> Self {
        Self {
            shows_held: |_| storage::is_blocked(),
        }
    }
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        storage::keys(PREFIX)
    }

    fn get(&self, key: &str) -> Option<String> {
        if (self.shows_held)(key) {
            storage::get(key)
        } else {
            storage::get_stored(key)
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFull> {
        storage::set(key, text).map_err(|_| StoreFull)
    }

    fn remove(&mut self, key: &str) {
        storage::remove(key);
    }
}

/// A backup as of now, and the keys that could not be read for it.
pub fn back_up() -> (Backup, Vec<String>) {
    Backup::of(&Local::as_played(), clock::today())
}

/// What restoring would do.
pub fn plan(backup: &Backup, wishes: &Wishes) -> Result<Restore, RestoreError> {
    Restore::plan_with(
        backup,
        &Local::for_merging(),
        wishes,
        &mut random::generator(),
    )
}

/// Merges a backup in, and says whether that changed anything.
pub fn restore(backup: &Backup, wishes: &Wishes) -> Result<bool, RestoreError> {
    // Planned afresh, since another tab may have played while the preview was open.
    let plan = plan(backup, wishes)?;
    let is_change = !plan.changes_nothing();
    let held = |key: String| storage::get_held(&key).map(|text| (key, text));
    let held: Vec<_> = storage::keys(PREFIX).into_iter().filter_map(held).collect();
    let result = plan.apply(&mut Local::as_stored());
    if result.is_err() {
        // A write drops the held value, even if it is then taken back.
        held.iter().for_each(|(key, text)| storage::hold(key, text));
    }
    reload_everything();
    result.map(|()| is_change)
}

pub fn erase() {
    backup::erase(&mut Local::as_played());
    scratch::erase();
    trouble::end(Trouble::Damaged);
    trouble::end(Trouble::Newer);
    reload_everything();
}

/// Removes what was set aside, and the damage that there was no room to set aside.
pub fn erase_damaged() {
    slot::overwrite_stuck();
    for key in storage::keys(SET_ASIDE) {
        storage::remove(&key);
    }
    trouble::end(Trouble::Damaged);
    reload_everything();
}

pub fn erase_player(id: u32) {
    backup::erase_player(&mut Local::as_played(), id);
    reload_everything();
}
