//! What has gone wrong with storage, and the damaged values that were set aside.

use hangman_core::saved::key::{self, SET_ASIDE};
use leptos::prelude::*;

use super::SaveError;
use crate::browser::files;
use crate::browser::storage::{self, Full};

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
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

const TO_TELL: &str = "to tell";
const DISMISSED: &str = "dismissed";

impl Trouble {
    const ALL: [Self; 4] = [Self::Blocked, Self::Full, Self::Damaged, Self::Newer];

    /// Where its state is held: with the page, so that a notice outlives a change of module.
    fn place(self) -> String {
        format!("trouble {}", self as u8)
    }

    fn mark(self, state: &str) {
        storage::hold(&self.place(), state);
        CHANGED.with(Notify::notify);
    }
}

/// Each kind of trouble met since the page opened, and not dismissed. Reactive.
pub fn to_tell() -> impl Iterator<Item = Trouble> {
    CHANGED.with(Track::track);
    let is_due =
        |trouble: &Trouble| storage::get_held(&trouble.place()).as_deref() == Some(TO_TELL);
    Trouble::ALL.into_iter().filter(is_due)
}

pub fn report(trouble: Trouble) {
    if storage::get_held(&trouble.place()).is_none() {
        trouble.mark(TO_TELL);
    }
}

pub fn dismiss(trouble: Trouble) {
    trouble.mark(DISMISSED);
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
