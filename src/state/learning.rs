//! What the player is learning, with a likely choice until they make their own.

use hangman_core::learn::Course;
use hangman_core::{Alphabet, Entry, Language};

use super::{CARDS, LESSON, LISTS, SETTINGS, SaveError};
use crate::browser::{self, clock, interface, storage};

/// The language of the clues: the chosen one, or else a translated interface's, or the browser's. Reactive.
pub fn clues() -> Language {
    let of_interface = || Some(interface::words()).filter(|&own| own != Language::English);
    let of_browser = || Language::from_slug(browser::language().split('-').next()?);
    LESSON
        .read()
        .clues()
        .or_else(of_interface)
        .or_else(of_browser)
        .unwrap_or_default()
}

/// The chosen course, or else the first with any progress, or else a foreign language. Reactive.
pub fn course() -> Course {
    let chosen = LESSON
        .read()
        .course()
        .filter(|course| exists(course))
        .cloned();
    let begun = || {
        CARDS
            .read()
            .courses()
            .into_iter()
            .find(|course| exists(course))
            .cloned()
    };
    chosen.or_else(begun).unwrap_or_else(|| {
        let (played, own) = (SETTINGS.read().choices.language, clues());
        let foreign = [played, Language::English]
            .into_iter()
            .find(|&each| each != own);
        Course::Language(foreign.unwrap_or(Language::Spanish))
    })
}

fn exists(course: &Course) -> bool {
    !matches!(course, Course::List(id) if LISTS.read().get(*id).is_none())
}

/// Makes missed words due today.
pub fn add(words: &[(Alphabet, Entry)]) -> Result<(), SaveError> {
    let today = clock::today();
    CARDS.try_update(|cards| {
        for (alphabet, entry) in words {
            cards.add(alphabet, entry, today);
        }
    })?;
    storage::ask_to_persist();
    Ok(())
}
