//! What the parts of the results page share.

use std::sync::Arc;

use hangman_core::homework::{Markbook, Markbooks, Report};
use hangman_core::lists::List;
use leptos::prelude::*;

use crate::browser::storage;
use crate::components::{Consent, Status, Tone};
use crate::state::RESULTS;
use crate::text;

#[derive(Clone, Copy)]
pub struct Desk {
    pub id: u32,
    pub list: Memo<Arc<List>>,
    pub book: Memo<Arc<Markbook>>,
    pub roll: Memo<Vec<String>>,
    /// The place of the older wording that is shown, or `None` for the list as it is now.
    pub older: RwSignal<Option<usize>>,
    pub report: Memo<Arc<Report>>,
    /// The line at the top, which stays whatever else comes and goes.
    pub status: Status,
    pub consent: Consent,
}

impl Desk {
    pub fn new(id: u32, list: Memo<Arc<List>>) -> Self {
        let book =
            Memo::new(move |_| Arc::new(RESULTS.read().get(id).cloned().unwrap_or_default()));
        let roll = Memo::new(move |_| RESULTS.read().roll(id).to_vec());
        let older = RwSignal::new(None::<usize>);
        let report = Memo::new(move |_| {
            let (book, list) = (book.get(), list.get());
            let chosen = older.get().and_then(|place| book.wordings().get(place));
            let chosen = chosen.filter(|wording| !wording.attempts().is_empty());
            let wording = chosen.or_else(|| book.wordings().iter().find(|each| each.is_of(&list)));
            Arc::new(Report::new(wording, &roll.read()))
        });
        Self {
            id,
            list,
            book,
            roll,
            older,
            report,
            status: Status::default(),
            consent: Consent::default(),
        }
    }

    /// Changes this list's markbook, or says in `status` why that could not be stored.
    pub fn change<R>(self, status: Status, change: impl FnOnce(&mut Markbook) -> R) -> Option<R> {
        save(status, |books| change(books.open(self.id)))
    }
}

/// The same for all markbooks.
pub fn save<R>(status: Status, change: impl FnOnce(&mut Markbooks) -> R) -> Option<R> {
    let saved = RESULTS.try_update(change);
    match &saved {
        Ok(_) => storage::ask_to_persist(),
        Err(error) => status.say(Tone::Bad, text::trouble::not_saved(*error)),
    }
    saved.ok()
}
