//! Lists as people really have them.
//!
//! [`guess`] picks how lines are split, [`rows`] splits them, [`top`] finds the title and the
//! header, and [`pairs`] takes a word and a clue from each row. Each step is linear in the text.

mod aside;
mod guess;
mod marks;
mod names;
mod next_line;
mod pairs;
mod rows;
mod top;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use self::pairs::Pair;
use super::{List, ListError, suggest_language, tidy};
use crate::slug::slug_enum;
use crate::{Entry, EntryError, Language};

slug_enum! {
    /// How lines are split into words and clues.
    #[non_exhaustive]
    pub enum Split {
        /// A word a line, with any clue after a tab, dash or colon.
        Lines = "lines",
        /// Columns with tabs between them, as pasted from a spreadsheet.
        Tabs = "tabs",
        /// Columns with commas between them.
        Commas = "commas",
        /// Columns with semicolons between them.
        Semicolons = "semicolons",
        /// Columns with `|` between them.
        Bars = "bars",
        /// Columns lined up with spaces.
        Aligned = "aligned",
        /// A word on one line, and its clue on the next.
        NextLine = "next-line",
        /// No clues: commas, semicolons, tabs and numbers all stand between words.
        Words = "words",
        /// No clues or phrases: spaces stand between words too.
        Spaces = "spaces",
    }
}

/// What the person chose. Whatever is `None` is worked out from the text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// How lines are split.
    pub split: Option<Split>,
    /// Whether the first line is the list's title.
    pub title: Option<bool>,
    /// Whether the first line after any title names the columns.
    pub header: Option<bool>,
    /// Whether words and clues change places.
    pub swap: Option<bool>,
    /// The alphabet.
    pub language: Option<Language>,
}

/// A line that is, or could be, the title or the header.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TopLine {
    /// Its number, from 1.
    pub line: usize,
    /// What it says.
    pub text: String,
    /// Whether it was read as that, and so gave no entry.
    pub is_used: bool,
}

/// Why a row gave no entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// It can't be played.
    #[error("{0}")]
    Entry(EntryError),
    /// It repeats the word on this line.
    #[error("a repeat of line {0}")]
    Repeat(usize),
    /// It has a clue but no word.
    #[error("has no word")]
    NoWord,
    /// It is a heading or a comment.
    #[error("a heading")]
    Heading,
}

/// A row that gave no entry.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Its line, from 1.
    pub line: usize,
    /// Its word or, if it has none, the whole row.
    pub text: String,
    /// Why it was left out.
    pub reason: Reason,
}

/// Something to check in rows that did give entries, with the first line where it shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// There are cells besides the word and the clue, and they were not used.
    UnusedCells(usize),
    /// A quoted cell runs over several lines, which were joined.
    JoinedLines(usize),
    /// A clue looks as if it was once opened in the wrong encoding.
    Garbled(usize),
}

/// What some text holds, and how it was read. Every line with anything on it is accounted for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What would be saved.
    pub entries: Vec<Entry>,
    /// The rows that would not, in order.
    pub left_out: Vec<LeftOut>,
    /// What to check.
    pub notes: Vec<Note>,
    /// How lines were split.
    pub split: Split,
    /// The first line, if there is one.
    pub title: Option<TopLine>,
    /// The line that names the columns, or the one that could.
    pub header: Option<TopLine>,
    /// Whether words and clues changed places.
    pub is_swapped: bool,
    /// The alphabet that the entries were checked against.
    pub language: Language,
}

impl Reading {
    /// The name that the text gives its list, cut to [`List::MAX_NAME`].
    pub fn name(&self) -> Option<String> {
        let title = self.title.as_ref().filter(|title| title.is_used)?;
        Some(title.text.chars().take(List::MAX_NAME).collect())
    }
}

/// Reads pasted or decoded text. Accents must be composed (NFC); a word with a loose one is left
/// out and reported.
///
/// ```
/// use hangman_core::lists::{Options, read};
///
/// let reading = read("Space:\n1. orbit - a path\n2. R2D2", Options::default())?;
/// assert_eq!(reading.name().as_deref(), Some("Space"));
/// assert_eq!(reading.entries[0].clue(), Some("a path"));
/// assert_eq!(reading.left_out[0].line, 3);
/// # Ok::<(), hangman_core::lists::ListError>(())
/// ```
///
/// # Errors
///
/// When the text is longer than [`List::MAX_BYTES`] or has more than [`List::MAX_ENTRIES`] entries.
pub fn read(text: &str, options: Options) -> Result<Reading, ListError> {
    if text.len() > List::MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = rows::plain_lines(text);
    let (text, forms) = rows::without_forms(&text);
    let (text, declared) = guess::declared(&text);
    let split = options
        .split
        .or(declared)
        .unwrap_or_else(|| guess::split(text));
    let rows = rows::split(text, split);
    let top = top::find(&rows, split, options);
    let (mut pairs, mut notes) = pairs::take(&rows, &top, split);

    let is_swapped = options
        .swap
        .unwrap_or_else(|| !top.names_words() && guess::is_clue_first(&pairs));
    if is_swapped {
        pairs.iter_mut().for_each(Pair::swap);
    }
    pairs
        .iter_mut()
        .for_each(|pair| pair.tidy(top.header.is_some()));
    pairs.extend(forms.iter().map(|&(line, text)| Pair::heading(line, text)));
    let words = pairs
        .iter()
        .filter(|pair| !pair.is_heading)
        .map(|pair| pair.word.as_str());
    let language = options
        .language
        .or(top.language())
        .unwrap_or_else(|| suggest_language(words));
    notes.extend(
        pairs
            .iter()
            .find(|pair| is_garbled(&pair.clue))
            .map(|pair| Note::Garbled(pair.line)),
    );
    let (entries, left_out) = check(pairs, language)?;
    Ok(Reading {
        entries,
        left_out,
        notes,
        split,
        title: top.title_line(&rows),
        header: top.header_line(&rows, split),
        is_swapped,
        language,
    })
}

fn check(pairs: Vec<Pair>, language: Language) -> Result<(Vec<Entry>, Vec<LeftOut>), ListError> {
    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    let mut lines = HashMap::new();
    for Pair {
        line,
        word,
        clue,
        clue_line,
        is_heading,
    } in pairs
    {
        let identity = tidy::identity(&word, language);
        let reason = match (Entry::new(&word, &clue, language), lines.get(&identity)) {
            _ if is_heading => Reason::Heading,
            _ if word.is_empty() && !clue.is_empty() => Reason::NoWord,
            (Err(error), _) => Reason::Entry(error),
            (Ok(_), Some(&first)) => Reason::Repeat(first),
            (Ok(_), None) if entries.len() == List::MAX_ENTRIES => return Err(ListError::TooMany),
            (Ok(entry), None) => {
                lines.insert(identity, line);
                entries.push(entry);
                continue;
            }
        };
        left_out.extend(clue_line.map(|line| LeftOut {
            line,
            text: clue.clone(),
            reason: Reason::NoWord,
        }));
        let text = if word.is_empty() { clue } else { word };
        left_out.push(LeftOut { line, text, reason });
    }
    left_out.sort_by_key(|row| row.line);
    Ok((entries, left_out))
}

/// Whether `text` has an unreadable character, or UTF-8 that was read as Windows-1252 (Ã© for é).
fn is_garbled(text: &str) -> bool {
    let is_mangled =
        |rest: &str| rest.starts_with(|character| matches!(character, '¡'..='º' | '¼'));
    text.contains(char::REPLACEMENT_CHARACTER)
        || text.contains("â€")
        || text.split('Ã').skip(1).any(is_mangled)
}
