//! What has gone wrong with storage, and the damaged values that were set aside.

use hangman_core::saved::key::{self, SET_ASIDE};
use leptos::prelude::*;

use crate::browser::files;
use crate::browser::storage::{self, Full};

/// Why a change was not kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveError {
    Full,
    /// What is stored was written by a newer release.
    Newer,
}

/// Something that the player must be told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl From<SaveError> for Trouble {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Full => Self::Full,
            SaveError::Newer => Self::Newer,
        }
    }
}

thread_local! {
    /// The troubles met since the page opened, and those of them that were dismissed, a bit each.
    static MET: ArcRwSignal<u32> = ArcRwSignal::new(0);
    static DISMISSED: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

impl Trouble {
    const ALL: [Self; 4] = [Self::Blocked, Self::Full, Self::Damaged, Self::Newer];

    fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Telling the same trouble again would draw its notice again.
    fn add_to(self, set: &ArcRwSignal<u32>) {
        let before = set.get_untracked();
        if before & self.bit() == 0 {
            set.set(before | self.bit());
        }
    }
}

/// Each kind of trouble met since the page opened, and not dismissed. Reactive.
pub fn to_tell() -> impl Iterator<Item = Trouble> {
    let due = MET.with(Get::get) & !DISMISSED.with(Get::get);
    let is_due = move |trouble: &Trouble| due & trouble.bit() != 0;
    Trouble::ALL.into_iter().filter(is_due)
}

pub fn report(trouble: Trouble) {
    MET.with(|met| trouble.add_to(met));
}

pub fn dismiss(trouble: Trouble) {
    DISMISSED.with(|dismissed| trouble.add_to(dismissed));
}

/// Moves an unreadable value out of the way. If there is no room, it stays where it is.
pub(super) fn set_aside(path: &str, text: &str) -> Result<(), Full> {
    report(Trouble::Damaged);
    let place = key::set_aside(path, text, storage::get);
    match storage::set(&place, text) {
        Ok(()) => storage::remove(path),
        Err(full) => {
            storage::hold(&place, text);
            return Err(full);
        }
    }
    Ok(())
}

pub fn has_damaged_data() -> bool {
    !storage::keys(SET_ASIDE).is_empty()
}

/// Offers a file of every value that was set aside, each under its key.
pub fn download_damaged_data() {
    let section = |key: String| format!("{key}\n{}\n\n", storage::get(&key).unwrap_or_default());
    let text: String = storage::keys(SET_ASIDE).into_iter().map(section).collect();
    files::save("hangman-damaged-data.txt", "text/plain", &text);
}
