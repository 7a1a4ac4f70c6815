//! Setting a list as homework, which its page and its printed slips both do.

use hangman_core::homework::{self, Markbook};
use hangman_core::lists::{Link, LinkKind, List};

use super::{LISTS, RESULTS};
use crate::browser::{address, interface};
use crate::route::Route;

/// Why a list can't be homework.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfit {
    TooManyWords,
    TooLongForLink,
}

/// Reactive.
pub fn keeps_rules(id: u32) -> bool {
    RESULTS.read().get(id).is_some_and(Markbook::keeps_rules)
}

/// The address that pupils open. Reactive.
pub fn link(id: u32, list: &List) -> Result<String, Unfit> {
    if list.entries().len() > homework::MAX_WORDS {
        return Err(Unfit::TooManyWords);
    }
    let data = Link::write(&homework::as_set(list, keeps_rules(id)), LinkKind::Homework);
    let data = data.map_err(|_| Unfit::TooLongForLink)?;
    let link = address::link_to(&Route::Shared(data));
    Ok(interface::with_language(link, LISTS.read().interface(id)))
}

/// Notes the wording that pupils are getting, so that their codes are known after an edit.
pub fn note_set(id: u32, list: &List) {
    let is_noted = |book: &Markbook| book.wordings().iter().any(|each| each.is_of(list));
    if !RESULTS.latest().get(id).is_some_and(is_noted) {
        RESULTS.update(|books| books.open(id).note_set(list));
    }
}
