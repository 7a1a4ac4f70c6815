//! A [`Table`] summed up, for callers that want entries in one of the ten [`Language`]s and no table.

use serde::{Deserialize, Serialize};

use super::{Controls, Doubt, Fate, List, ListError, Reason, Row, Split, Table, suggest_language};
use crate::{Entry, Language};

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
    /// A cell or a clue runs over several lines, which were joined.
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
    let mut controls = Controls::default();
    controls.separator = options.split.map(Into::into);
    let preset = Table::read(text, &controls)?;
    let (title, header) = top_rows(&preset, options);
    for (row, choice) in [(title, options.title), (header, options.header)] {
        if let Some((row, is_top)) = row.zip(choice) {
            controls.tick(row, !is_top);
        }
    }
    let was_swapped = is_swapped(&preset);
    if let Some(clue) = preset
        .chosen
        .clue
        .filter(|_| options.swap == Some(!was_swapped))
    {
        controls.columns = Some(preset.chosen.with_word(clue));
    }
    let chosen = Table::read(text, &controls)?;
    let words = chosen.rows.iter().map(|row| row.word.as_str());
    let language = options.language.or(chosen.alphabet.built_in());
    let language = language.unwrap_or_else(|| suggest_language(words));
    controls.alphabet = Some(language.into());
    let table = Table::read(text, &controls)?;

    let top_line = |row: &Row, choice: Option<bool>, fate| TopLine {
        line: row.line,
        text: row.text.clone(),
        is_used: choice.unwrap_or(row.fate == fate),
    };
    let title = title.map(|row| top_line(row, options.title, Fate::Title));
    let header = header.map(|row| top_line(row, options.header, Fate::Header));
    let is_top = |row: &Row| {
        let mut tops = title.iter().chain(&header);
        tops.any(|top| top.is_used && top.line == row.line && top.text == row.text)
    };
    let others = table.rows.iter().filter(|row| !is_top(row));
    Ok(Reading {
        left_out: others.filter_map(left_out).collect(),
        notes: notes(&table),
        split: table.separator.split,
        is_swapped: options.swap.unwrap_or(was_swapped),
        entries: table.entries,
        title,
        header,
        language,
    })
}

/// The rows that are, or could be, the title and the header.
fn top_rows(table: &Table, options: Options) -> (Option<&Row>, Option<&Row>) {
    let with = |fate| table.rows.iter().find(|row| row.fate == fate);
    let first = table.rows.first().filter(|row| row.fate != Fate::Header);
    let title = with(Fate::Title).or(first);
    let has_title = options.title.unwrap_or(with(Fate::Title).is_some());
    let after_title = table.rows.get(usize::from(has_title));
    let could_be = after_title.filter(|_| table.columns.len() > 1 || options.header.is_some());
    (title, with(Fate::Header).or(could_be))
}

fn is_swapped(table: &Table) -> bool {
    let has_names = table.columns.iter().any(|column| !column.name.is_empty());
    !has_names
        && table
            .chosen
            .clue
            .is_some_and(|clue| clue < table.chosen.word)
}

fn left_out(row: &Row) -> Option<LeftOut> {
    let (reason, text) = match row.fate {
        Fate::LeftOut(reason @ (Reason::Entry(_) | Reason::Repeat(_))) => (reason, &row.word),
        Fate::LeftOut(reason) => (reason, &row.text),
        Fate::Title | Fate::Header => (Reason::Heading, &row.text),
        _ => return None,
    };
    let (line, text) = (row.line, text.clone());
    Some(LeftOut { line, text, reason })
}

fn notes(table: &Table) -> Vec<Note> {
    let is_unused = |(place, cell): (usize, &String)| {
        let is_chosen = place == table.chosen.word || Some(place) == table.chosen.clue;
        let is_number = place < table.chosen.word && cell.trim().parse::<u32>().is_ok();
        !is_chosen && !is_number && !cell.trim().is_empty()
    };
    let first = |test: &dyn Fn(&Row) -> bool| Some(table.rows.iter().find(|row| test(row))?.line);
    let has_unused =
        |row: &Row| row.fate != Fate::Header && row.cells.iter().enumerate().any(is_unused);
    let is_joined =
        |row: &Row| row.fate == Fate::Joined || row.cells.iter().any(|cell| cell.contains('\n'));
    let notes = [
        first(&has_unused).map(Note::UnusedCells),
        first(&is_joined).map(Note::JoinedLines),
        first(&|row| row.fate == Fate::Doubtful(Doubt::Garbled)).map(Note::Garbled),
    ];
    notes.into_iter().flatten().collect()
}
