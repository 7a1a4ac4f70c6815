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
    /// A damaged value was set aside.
    Damaged,
    /// There is no room to set a damaged value aside, so it is still under its key.
    Stuck,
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
    const ALL: [Self; 5] = [
        Self::Blocked,
        Self::Full,
        Self::Damaged,
        Self::Stuck,
        Self::Newer,
    ];

    fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Telling the same trouble again would draw its notice again.
    fn mark(self, set: &ArcRwSignal<u32>, is_in: bool) {
        let before = set.get_untracked();
        if (before & self.bit() != 0) != is_in {
            set.set(before ^ self.bit());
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
    MET.with(|met| trouble.mark(met, true));
}

pub fn dismiss(trouble: Trouble) {
    DISMISSED.with(|dismissed| trouble.mark(dismissed, true));
}

/// Takes a notice down. If the trouble comes back, it is told again.
pub(super) fn end(trouble: Trouble) {
    MET.with(|met| trouble.mark(met, false));
    DISMISSED.with(|dismissed| trouble.mark(dismissed, false));
}

/// Moves an unreadable value out of the way, and puts the `rest` that is sound in its place.
/// If there is no room for both, it stays where it is.
pub(super) fn set_aside(path: &str, text: &str, rest: Option<&str>) -> Result<(), Full> {
    let place = key::set_aside(path, text, storage::get);
    // Taking the room first and then swapping never needs room for two copies of `text`.
    let moved = storage::set(&place, rest.unwrap_or_default()).and_then(|()| {
        storage::remove(path);
        storage::set(&place, text)?;
        rest.map_or(Ok(()), |rest| storage::set(path, rest))
    });
    if moved.is_err() {
        // Another tab may have taken the room half-way.
        storage::remove(&place);
        let _ = storage::set(path, text);
        storage::hold(&place, text);
    }
    report(moved.map_or(Trouble::Stuck, |()| Trouble::Damaged));
    moved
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
