//! What is said about homework, to pupils and to teachers.

use hangman_core::homework::{
    CsvLabels, Fate, HandIn, HardWord, MAX_WORDS, NameError, Pupil, Receipt, RollError, Wording,
};
use hangman_core::lists::{LinkError, List, Lists};
use hangman_core::{Alphabet, Slip};

use super::catalogue::t;
use super::{lists, sentences};
use crate::state::homework::Unfit;

/// Enough of a message to find it by.
const QUOTED: usize = 40;

pub fn bad_name(error: NameError) -> String {
    match error {
        NameError::Empty => t!(homework_no_name),
        NameError::TooLong => t!(homework_long_name, most = Pupil::MAX_NAME),
    }
}

pub fn unfit(unfit: Unfit, list: &List) -> String {
    match unfit {
        Unfit::TooManyWords => t!(
            homework_too_many,
            most = MAX_WORDS,
            count = list.entries().len()
        ),
        Unfit::TooLongForLink => t!(homework_too_long),
    }
}

/// Who got how many, in which list.
pub fn result_line(result: &HandIn, list: &str) -> String {
    let (name, marks) = (result.attempt().name(), result.attempt().marks());
    t!(
        homework_result_line,
        name,
        right = marks.score(),
        count = marks.all().len(),
        list
    )
}

pub fn list_name(result: &HandIn) -> String {
    match result.list_name() {
        "" => t!(list_untitled),
        name => name.to_owned(),
    }
}

pub fn bad_result(error: LinkError) -> String {
    match error {
        LinkError::CutOff => t!(results_link_cut_off),
        LinkError::Newer => t!(results_link_newer),
        _ => t!(results_link_damaged),
    }
}

/// What came of everything that was handed in to the list `here`, in a few sentences.
pub fn totals(receipts: &[Receipt], here: u32) -> String {
    let count = |is_counted: &dyn Fn(&Receipt) -> bool| {
        receipts.iter().filter(|each| is_counted(each)).count()
    };
    let is_ordinary = |receipt: &Receipt| receipt.list == Some(here) && !receipt.is_outdated;
    let added = count(&|each| each.fate == Fate::Added && is_ordinary(each));
    let repeats = count(&|each| each.fate == Fate::Repeat && is_ordinary(each));
    let others = receipts.len() - added - repeats;
    let headline = match receipts {
        [] => return t!(results_none_found),
        [
            Receipt {
                result: Some(result),
                fate,
                ..
            },
        ] if others == 0 => {
            let (name, marks) = (result.attempt().name(), result.attempt().marks());
            return match fate {
                Fate::Added => t!(
                    results_added_one,
                    name,
                    right = marks.score(),
                    count = marks.all().len()
                ),
                _ => t!(results_repeat_one, name),
            };
        }
        _ if added + repeats == 0 => String::new(),
        _ => t!(results_added, count = added),
    };
    let repeats = (repeats > 0).then(|| t!(results_repeats, count = repeats));
    sentences(&[headline, repeats.unwrap_or_default()])
}

/// What needs saying about one that did not simply go into the grid of the list `here`.
pub fn remark(receipt: &Receipt, here: u32, all: &Lists) -> Option<String> {
    let name = receipt
        .result
        .as_ref()
        .map_or("", |result| result.attempt().name());
    let mut quote: String = receipt.text.chars().take(QUOTED).collect();
    if quote.len() < receipt.text.len() {
        quote.push('…');
    }
    let owner = receipt
        .list
        .filter(|&id| id != here)
        .and_then(|id| all.get(id));
    Some(match (receipt.fate, owner) {
        (Fate::Added | Fate::Repeat, Some(owner)) => {
            t!(results_other_list, name, list = lists::name(owner))
        }
        (Fate::Added | Fate::Repeat, None) => {
            return receipt.is_outdated.then(|| t!(results_outdated, name));
        }
        (Fate::Full, _) => t!(results_full, name, most = Wording::MAX_ATTEMPTS),
        (Fate::UnknownList, _) => t!(
            results_unknown_list,
            name,
            list = list_name(receipt.result.as_ref()?)
        ),
        (Fate::NoName, _) => t!(results_no_name, quote),
        (Fate::BadLink(error), _) => sentences(&[t!(results_quote, quote), bad_result(error)]),
        (Fate::ListLink, _) => t!(results_list_link, quote),
        _ => t!(results_bad_code, quote),
    })
}

pub fn bad_roll(error: RollError) -> String {
    match error {
        RollError::TooMany => t!(roll_too_many, most = RollError::MAX_NAMES),
        RollError::NameTooLong(number) => t!(roll_long_name, number, most = Pupil::MAX_NAME),
        RollError::Twice(first, second) => t!(roll_twice, first, second),
    }
}

pub fn slip(word: &HardWord, (slip, count): (Slip, usize), alphabet: &Alphabet) -> String {
    let letter = slip.letter().unwrap_or('?');
    match word.wanted(slip, alphabet).zip(slip.place()) {
        Some((wanted, place)) => t!(hardest_slip_at, letter, wanted, place, count),
        None => t!(hardest_slip, letter, count),
    }
}

pub fn csv_labels() -> CsvLabels {
    CsvLabels {
        headings: [
            t!(results_pupil),
            t!(csv_attempt),
            t!(choice_rules),
            t!(results_score),
            t!(csv_out_of),
        ],
        spelling: t!(csv_spelling),
        guessing: t!(csv_guessing),
    }
}
