//! Any text as a table, and the entries that its [`Controls`] take from it.
//!
//! Nothing is guessed but the controls that the person has not set, and no row goes unaccounted for.
//!
//! | Step | Module |
//! |---|---|
//! | What the text says about itself | [`source`] |
//! | The separator, unless it is chosen | [`separator`] |
//! | Rows of cells | [`lines`] and [`cells`], or [`json`] |
//! | The header, and the two columns unless they are chosen | [`header`] and [`columns`] |
//! | Rows that are unlike the rest, unless they are ticked | [`neighbours`] |
//! | A playable word from each row | [`word`] and [`rows`] |

mod cells;
mod columns;
mod controls;
mod divider;
mod header;
mod json;
mod lines;
mod marker;
mod markup;
mod names;
mod neighbours;
mod next_line;
mod rows;
mod separator;
mod series;
mod source;
mod word;

use std::collections::HashSet;

pub(crate) use cells::csv::records;
pub use columns::Column;
pub use controls::{Columns, Controls, Separator, Split};
pub use rows::{Doubt, Fate, Reason, Row};

use super::{List, ListError};
use crate::{Alphabet, Entry, Language, Suggestion};
use source::Source;

/// Room for a heading or a note beside every entry of the longest list.
const MAX_ROWS: usize = List::MAX_ENTRIES * 4;
/// A layout shows in its first rows; looking at them all would only be slower.
const SAMPLE: usize = 200;

/// Some text as rows and columns, with each control as it was chosen or preset.
///
/// ```
/// use hangman_core::lists::{Columns, Controls, Fate, Table};
///
/// let text = "Country,Capital\nPeru,Lima\nKenya,Nairobi";
/// let table = Table::read(text, &Controls::default())?;
/// assert_eq!(table.rows[0].fate, Fate::Header);
/// assert_eq!(table.entries[0].word(), "Peru");
///
/// let mut controls = Controls::default();
/// controls.columns = Some(Columns { word: 1, clue: Some(0) });
/// controls.tick(&table.rows[1], false);
/// assert_eq!(Table::read(text, &controls)?.entries[0].word(), "Nairobi");
/// # Ok::<(), hangman_core::lists::ListError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// Every row with anything in it.
    pub rows: Vec<Row>,
    /// Every column.
    pub columns: Vec<Column>,
    /// What would be saved.
    pub entries: Vec<Entry>,
    /// What stands between the cells and the rows.
    pub separator: Separator,
    /// Where the words and the clues are.
    pub chosen: Columns,
    /// What the entries were checked against.
    pub alphabet: Alphabet,
    /// What the words' letters point to, whatever was chosen.
    pub suggestion: Suggestion,
}

impl Table {
    /// Reads pasted or decoded text, whose accents must be composed (NFC). The time is linear.
    ///
    /// # Errors
    ///
    /// When the text is past a limit of [`List`], or begins as JSON and is not.
    pub fn read(text: &str, controls: &Controls) -> Result<Self, ListError> {
        Self::read_near(Language::English, text, controls)
    }

    /// Like [`Self::read`], for someone who writes in `usual`. Words that fit it are taken for it.
    ///
    /// # Errors
    ///
    /// As [`Self::read`].
    pub fn read_near(usual: Language, text: &str, controls: &Controls) -> Result<Self, ListError> {
        if text.len() > List::MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let source = Source::new(text);
        let separator = controls.separator.clone();
        let separator = separator.unwrap_or_else(|| separator::preset(&source));
        let mut lines = match separator.split {
            Split::Json if json::is_begun(&source.text) => json::lines(&source.text)?,
            _ => cells::cut(&source, &separator)?,
        };
        let columns = columns::find(&mut lines, &source, separator.split);
        let chosen = controls
            .columns
            .filter(|chosen| chosen.word < columns.len());
        let chosen = chosen.unwrap_or_else(|| columns::preset(&columns, &lines));
        if !source.is_literal {
            neighbours::compare(&mut lines, chosen, separator.split);
        }
        let mut rows = rows::take(lines, chosen, controls, source.is_literal);

        let wanted = rows
            .iter()
            .filter(|row| row.is_kept() && !row.word.is_empty());
        let words: Vec<&str> = wanted.map(|row| row.word.as_str()).collect();
        let suggestion = match usual {
            Language::English => Alphabet::suggest(&words),
            _ => Alphabet::suggest_for_all(usual, &words),
        };
        let alphabet = controls.alphabet.clone().or(source.alphabet);
        let alphabet = alphabet.unwrap_or_else(|| suggestion.alphabet.clone());
        Ok(Self {
            entries: rows::check(&mut rows, &alphabet)?,
            rows,
            columns,
            separator,
            chosen,
            alphabet,
            suggestion,
        })
    }

    /// The name that the text gives its list, cut to [`List::MAX_NAME`].
    pub fn name(&self) -> Option<String> {
        let title = self.rows.iter().find(|row| row.fate == Fate::Title)?;
        Some(title.text.chars().take(List::MAX_NAME).collect())
    }

    /// Whether [`Row::line`] counts items, because the rows are not lines of the text.
    pub fn counts_items(&self) -> bool {
        self.separator.split == Split::Json || !self.separator.between_rows.is_empty()
    }
}

/// Whether more than half of `items` pass `test`.
fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passed, all) = count(items, test);
    passed * 2 > all
}

/// Whether there are `items`, and at least four in five pass `test`.
fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passed, all) = count(items, test);
    passed > 0 && passed * 5 >= all * 4
}

/// How many of `items` pass `test`, and how many there are.
fn count<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> (usize, usize) {
    let add = |(passed, all), item| (passed + usize::from(test(item)), all + 1);
    items.into_iter().fold((0, 0), add)
}

/// How many different `texts` there are.
fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    HashSet::<String>::from_iter(texts.map(String::from)).len()
}
