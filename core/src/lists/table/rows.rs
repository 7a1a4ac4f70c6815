//! What becomes of each row.

use std::collections::HashMap;

use super::lines::{Line, Role};
use super::{Columns, Controls, markup, word};
use crate::characters::is_letter;
use crate::lists::formula::unguard;
use crate::lists::{List, ListError, tidy};
use crate::slug::slug_enum;
use crate::{Alphabet, Entry, EntryError};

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
    /// It looks like a heading.
    #[error("a heading")]
    Heading,
    /// It looks like a note, an instruction or a page's number.
    #[error("a note")]
    Note,
    /// The person left it out.
    #[error("not ticked")]
    Unticked,
}

slug_enum! {
    /// How a row that gives an entry is unlike the rest.
    #[non_exhaustive]
    pub enum Doubt {
        /// It may name the columns.
        Header = "header",
        /// It may be a heading or a note.
        Heading = "heading",
        /// Most rows have a clue, and it has none.
        NoClue = "no-clue",
        /// It has another separator, or lacks the marker.
        OtherLayout = "other-layout",
        /// Its word has a separator in it that too few rows have.
        Uncut = "uncut",
        /// It has more cells than most rows.
        ExtraCells = "extra-cells",
        /// A quoted cell runs over several lines, which were joined.
        SeveralLines = "several-lines",
        /// It looks as if it was once opened in the wrong encoding.
        Garbled = "garbled",
    }
}

/// What becomes of a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It gives an entry.
    Kept,
    /// It gives an entry, but wants a look.
    Doubtful(Doubt),
    /// It names the list.
    Title,
    /// It names the columns.
    Header,
    /// It is the rest of the row before.
    Joined,
    /// It gives nothing.
    LeftOut(Reason),
}

/// A row of a [`Table`](super::Table).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Where it starts, from 1. The title and the keys of JSON are at 0.
    pub line: usize,
    /// All that it says.
    pub text: String,
    /// What is in each column.
    pub cells: Vec<String>,
    /// The word that it gives, or would give.
    pub word: String,
    /// That word's clue, with whatever stood beside the word.
    pub clue: String,
    /// What becomes of it.
    pub fate: Fate,
    /// Whether it looks like the rest of the row before, whatever its fate.
    pub is_wrapped: bool,
}

impl Row {
    /// Whether it gives an entry.
    pub fn is_kept(&self) -> bool {
        matches!(self.fate, Fate::Kept | Fate::Doubtful(_))
    }
}

/// A row for each line, with the ticks obeyed and wrapped lines joined.
pub(super) fn take(
    mut lines: Vec<Line>,
    columns: Columns,
    controls: &Controls,
    is_literal: bool,
) -> Vec<Row> {
    let has_header = lines.iter().any(|line| line.role == Role::Header);
    let mut rows: Vec<Row> = Vec::new();
    let (mut is_top, mut last_entry) = (true, None);
    for place in 0..lines.len() {
        let text = tidy::line(&lines[place].text);
        let fate = match (controls.tick_of(&text), lines[place].role) {
            (Some(true), _) | (None, Role::Entry) => Fate::Kept,
            (_, Role::Header) => Fate::Header,
            (_, Role::Heading) if is_top => Fate::Title,
            (_, Role::Heading) => Fate::LeftOut(Reason::Heading),
            (_, Role::Note) => Fate::LeftOut(Reason::Note),
            (Some(false), _) => Fate::LeftOut(Reason::Unticked),
            (None, Role::Doubtful(doubt)) => Fate::Doubtful(doubt),
            (None, Role::Wrapped) => Fate::Joined,
        };
        is_top &= lines[place].role == Role::Note;
        match fate {
            Fate::Joined => {
                let rest = [lines[place].lead.as_str(), &text].concat();
                if let Some(above) = last_entry {
                    join(&mut lines[above], &rest);
                }
            }
            _ if lines[place].is_entry() || fate == Fate::Kept => last_entry = Some(place),
            _ => {}
        }
        rows.push(Row {
            line: lines[place].number,
            text,
            cells: Vec::new(),
            word: String::new(),
            clue: String::new(),
            fate,
            is_wrapped: lines[place].role == Role::Wrapped,
        });
    }
    for (row, line) in rows.iter_mut().zip(lines) {
        let cell = |column: usize| unguard(line.cell(column));
        let clue = columns.clue.map_or("", cell);
        (row.word, row.clue) = match is_literal {
            true => (tidy::word(cell(columns.word)), tidy::line(clue)),
            // A line without the separator is all word, whichever column the others have theirs in.
            false if line.cells.len() == 1 && columns.clue == Some(0) => {
                word_and_clue(clue, "", has_header)
            }
            false => word_and_clue(cell(columns.word), clue, has_header),
        };
        row.cells = line.cells;
    }
    rows
}

fn join(above: &mut Line, rest: &str) {
    if let Some(cell) = above.cells.iter_mut().rfind(|cell| !cell.trim().is_empty()) {
        // A word may have been broken at a hyphen.
        let is_broken = cell
            .strip_suffix('-')
            .is_some_and(|start| start.ends_with(is_letter));
        cell.extend([if is_broken { "" } else { " " }, rest]);
    }
}

/// Under a header, apostrophes round a word are its own and a blank is a clue, as our first files had them.
fn word_and_clue(word: &str, clue: &str, has_header: bool) -> (String, String) {
    let (word, beside) = word::split_in_row(markup::without_emphasis(word), !clue.is_empty());
    let is_blank = clue.contains("___") && clue.trim_matches(['_', ' ']).is_empty();
    let (word, clue) = match has_header {
        true => (word.as_str(), clue),
        false if is_blank => (word::unquoted(&word), ""),
        false => (word::unquoted(&word), markup::without_emphasis(clue)),
    };
    (word.to_owned(), tidy::line(&[&beside, " ", clue].concat()))
}

/// The entries of the rows that are kept. Those that can't be played are left out.
pub(super) fn check(rows: &mut [Row], alphabet: &Alphabet) -> Result<Vec<Entry>, ListError> {
    let (mut entries, mut lines) = (Vec::new(), HashMap::new());
    for row in rows.iter_mut().filter(|row| row.is_kept()) {
        let identity = tidy::identity(&row.word, alphabet);
        let entry = Entry::in_alphabet(&row.word, &row.clue, alphabet);
        row.fate = Fate::LeftOut(match (entry, lines.get(&identity)) {
            _ if row.word.is_empty() => Reason::NoWord,
            (Err(error), _) => Reason::Entry(error),
            (Ok(_), Some(&first)) => Reason::Repeat(first),
            (Ok(_), None) if entries.len() == List::MAX_ENTRIES => return Err(ListError::TooMany),
            (Ok(entry), None) => {
                lines.insert(identity, row.line);
                entries.push(entry);
                continue;
            }
        });
    }
    Ok(entries)
}
