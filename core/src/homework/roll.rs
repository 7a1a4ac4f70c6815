//! A class list, as teachers paste it.

use super::pupil::tidy_name;
use super::{NameError, heap};
use crate::players::fold;

/// What a spreadsheet's first row calls its columns of names.
const HEADINGS: [&str; 12] = [
    "name", "names", "pupil", "pupils", "student", "students", "first", "last", "forename",
    "surname", "full", "class",
];

/// Why text is no class list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    /// It has more than [`Self::MAX_NAMES`] names.
    #[error("there are too many names")]
    TooMany,
    /// The name with this number, counting from 1, is too long.
    #[error("name {0} is too long")]
    NameTooLong(usize),
    /// The names with these numbers are the same, so their results could not be told apart.
    #[error("names {0} and {1} are the same")]
    Twice(usize, usize),
}

impl RollError {
    /// The most names in a class list.
    pub const MAX_NAMES: usize = 200;
}

/// The names in `text`: one a line, with or without numbers, or all in one line between commas.
/// The cells of a spreadsheet's row make one name.
///
/// # Errors
///
/// When there are too many, or one is too long or there twice.
pub fn read_roll(text: &str) -> Result<Vec<String>, RollError> {
    if text.len() > heap::MAX_PASTE {
        return Err(RollError::TooMany);
    }
    let is_one_line = !text.trim().contains(['\n', '\r']);
    let ends_name = |each| matches!(each, '\n' | '\r') || (is_one_line && ",;\t".contains(each));
    let (mut names, mut keys) = (Vec::new(), Vec::new());
    for line in text.split(ends_name) {
        let line = line.trim_start_matches(|each: char| {
            each.is_ascii_digit() || each.is_whitespace() || ".)-–•*\u{feff}".contains(each)
        });
        let name = match tidy_name(&line.replace([',', ';', '"'], " ")) {
            Ok(name) => name,
            Err(NameError::Empty) => continue,
            Err(NameError::TooLong) => return Err(RollError::NameTooLong(names.len() + 1)),
        };
        let same = key(&name);
        if names.is_empty() && same.split(' ').all(|word| HEADINGS.contains(&word)) {
            continue;
        } else if let Some(first) = keys.iter().position(|each| *each == same) {
            return Err(RollError::Twice(first + 1, names.len() + 1));
        } else if names.len() == RollError::MAX_NAMES {
            return Err(RollError::TooMany);
        }
        names.push(name);
        keys.push(same);
    }
    Ok(names)
}

/// It is the same for two names that have the same words, in any order or case.
pub(super) fn key(name: &str) -> String {
    let folded = fold(name).replace('’', "'");
    let mut words: Vec<&str> = folded
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    words.sort_unstable();
    words.join(" ")
}
