//! Homework that comes back with no server. The formats are in `docs/result-format.md`.
//!
//! A pupil's finished [`Run`](crate::lists::Run) becomes a [`HandIn`], which travels as a link or
//! as a short code. The teacher's [`Markbooks`] take them in, and a [`Report`] shows one list's.

mod code;
mod hand_in;
mod heap;
mod intake;
mod markbook;
mod marks;
mod pupil;
mod report;
mod roll;
mod sender;

pub use hand_in::HandIn;
pub use heap::{MAX_PASTE, MAX_RESULTS};
pub use intake::{Fate, Receipt, TooLong};
pub use markbook::{Attempt, Markbook, Markbooks, Wording};
pub use marks::{Mark, Marks};
pub use pupil::{NameError, Pupil};
pub use report::{CsvLabels, HardWord, PupilRow, Report};
pub use roll::{RollError, read_roll};

use crate::Preset;
use crate::lists::List;

/// The most words in a homework.
pub const MAX_WORDS: usize = 100;

/// `list` as pupils get it: under Spelling rules, unless it is to keep its own or has them already.
pub fn as_set(list: &List, keeps_rules: bool) -> List {
    let own = list.setup().rules;
    list.with_rules(match keeps_rules || own.in_order() {
        true => own,
        false => Preset::Spelling.rules().with_hints(own.hints()),
    })
}
