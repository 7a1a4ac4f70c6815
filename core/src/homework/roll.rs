//! A class list, as teachers paste it.

use super::pupil::tidy_name;
use super::{NameError, heap};
use crate::lists::records;
use crate::players::fold;

/// What a spreadsheet calls a column of names: one of these, with any of the [`QUALIFIERS`].
const HEADINGS: &str =
    "name names pupil pupils student students child forename surname firstname lastname";
const QUALIFIERS: &str = "first last full given family legal preferred pupil's student's child's";
/// Cells that are no part of a name, under whatever heading.
const SEXES: &str = "m f male female boy girl";
/// A title and a date may stand over the headings.
const LOWEST_HEADER: usize = 5;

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
/// A spreadsheet's row makes one name, without its other columns.
///
/// # Errors
///
/// When there are too many, or one is too long or there twice.
pub fn read_roll(text: &str) -> Result<Vec<String>, RollError> {
    if text.len() > heap::MAX_PASTE {
        return Err(RollError::TooMany);
    }
    let mut rows = rows(text);
    let top = Vec::from_iter(rows.by_ref().take(LOWEST_HEADER));
    let header = top
        .iter()
        .position(|row| row.iter().any(|cell| is_heading(cell)));
    let columns =
        header.map(|place| Vec::from_iter(top[place].iter().map(|cell| is_heading(cell))));
    let (mut names, mut keys) = (Vec::new(), Vec::new());
    for row in top
        .into_iter()
        .skip(header.map_or(0, |place| place + 1))
        .chain(rows)
    {
        let name = match tidy_name(&name_of(&row, columns.as_deref().unwrap_or_default())) {
            Ok(name) => name,
            Err(NameError::Empty) => continue,
            Err(NameError::TooLong) => return Err(RollError::NameTooLong(names.len() + 1)),
        };
        let same = key(&name);
        if names.is_empty() && is_among(&same, "class") {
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

/// The cells of each line that has any text. A lone line is a name a cell.
fn rows(text: &str) -> impl Iterator<Item = Vec<String>> {
    let text = text.trim_start_matches('\u{feff}');
    let is_one_line = !text.trim().contains(['\n', '\r']);
    let lines = text.split(['\n', '\r']);
    // The one that most lines have, and of equals the last.
    let lines_with = |&each: &char| lines.clone().filter(|line| line.contains(each)).count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(lines_with);
    let mut cells = records(delimiter.unwrap_or_default());
    let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
    lines.flat_map(move |line| match cells(line).0 {
        cells if is_one_line => Vec::from_iter(cells.into_iter().map(|cell| vec![cell])),
        cells => vec![cells],
    })
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|each| each == word)
}

fn is_heading(cell: &str) -> bool {
    let cell = key(&cell.replace(['_', ':'], " "));
    let mut words = cell
        .split(' ')
        .filter(|word| !is_among(QUALIFIERS, word))
        .peekable();
    words.peek().is_some() && words.all(|word| is_among(HEADINGS, word))
}

/// `columns` says which have names, if a header told. A lone heading tells nothing of "Oak, Wren".
fn name_of(row: &[String], columns: &[bool]) -> String {
    let is_wanted = |place: usize| columns.len() < 2 || columns.get(place) == Some(&true);
    let is_marker =
        |each: char| each.is_ascii_digit() || each.is_whitespace() || ".)-–•*".contains(each);
    let is_other = |place: usize, cell: &str| {
        // A number before the first cell is its place in the list.
        let cell = cell.trim_start_matches(|each| place == 0 && is_marker(each));
        let is_sex = place > 1 && is_among(SEXES, &key(cell));
        is_sex || cell.contains(|each: char| each.is_ascii_digit() || each == '@')
    };
    let cells = row.iter().enumerate();
    let cells = cells.filter(|&(place, cell)| {
        is_wanted(place)
            && cell.contains(char::is_alphabetic)
            && (row.len() == 1 || !is_other(place, cell))
    });
    let name = Vec::from_iter(cells.map(|(_, cell)| cell.as_str())).join(" ");
    name.trim_start_matches(is_marker)
        .replace([',', ';', '"'], " ")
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
