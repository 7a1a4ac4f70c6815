//! From text to rows of cells.

use super::{Split, marks, names};
use crate::lists::tidy;

/// How many rows may stand above a header or a numbered list.
pub(super) const MOST_ABOVE: usize = 6;

/// A line with something on it, or several when a quoted cell holds line breaks.
#[derive(Debug)]
pub(super) struct Row<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    pub source: &'a str,
    /// Untrimmed, so that a clue which was split at its commas can be put together again.
    pub cells: Vec<String>,
    /// Whether it starts with a number or a bullet.
    pub is_marked: bool,
}

impl Row<'_> {
    /// The cells with something in them.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .filter(|cell| !cell.is_empty())
    }

    /// The row as one piece of text, without the empty cells that a spreadsheet pads it with.
    pub fn text(&self) -> String {
        let text = self
            .source
            .trim_matches(|character: char| character.is_whitespace() || ",;|".contains(character));
        tidy::line(
            quoted(text, None)
                .map_or(text.to_owned(), |(cell, _)| cell)
                .as_str(),
        )
    }

    /// Whether it is a label such as "Week 5:" or "# Animals".
    pub fn is_heading(&self) -> bool {
        let text = self.text();
        !self.is_marked
            && (text.starts_with('#') || (text.ends_with(':') && self.filled().count() == 1))
    }
}

impl Split {
    /// The character between columns, for the kinds of CSV.
    pub(super) fn delimiter(self) -> Option<char> {
        match self {
            Self::Tabs => Some('\t'),
            Self::Commas => Some(','),
            Self::Semicolons => Some(';'),
            Self::Bars => Some('|'),
            _ => None,
        }
    }

    /// Whether a row is a word and its clue, rather than several words.
    pub(super) fn has_clues(self) -> bool {
        !matches!(self, Self::Words | Self::Spaces)
    }
}

/// `text` with `\n` for every kind of line break, plain spaces, and nothing invisible.
pub(super) fn plain_lines(text: &str) -> String {
    let plain = |character: char| match character {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => character,
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter(|&character| !tidy::is_invisible(character))
        .map(plain)
        .collect()
}

/// `text` with a worksheet's "Name: ____" lines emptied, and those lines with their numbers.
pub(super) fn without_forms(text: &str) -> (String, Vec<(usize, &str)>) {
    let mut forms = Vec::new();
    let mut lines: Vec<&str> = text.split('\n').collect();
    for (number, line) in (1..).zip(&mut lines) {
        if names::is_form(line) {
            forms.push((number, std::mem::take(line)));
        }
    }
    (lines.join("\n"), forms)
}

/// The rows of `text` that have anything in them.
pub(super) fn split(text: &str, split: Split) -> Vec<Row<'_>> {
    if let Some(cards) = split
        .delimiter()
        .and_then(|delimiter| cards(text, delimiter))
    {
        return cards;
    }
    let is_loose = marks::is_mostly_marked(text);
    let mut rows = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let (cells, length) = match split.delimiter() {
            Some(delimiter) => record(rest, delimiter),
            None => {
                let source = first_line(rest);
                (line_cells(source, split, is_loose), source.len())
            }
        };
        let source = &rest[..length];
        let mut row = Row {
            line,
            source,
            cells,
            is_marked: false,
        };
        let is_code_fence = source.starts_with("```") && !source.contains(char::is_whitespace);
        if !is_code_fence && !row.text().is_empty() && row.filled().next().is_some() {
            let start = row.filled().next().filter(|_| split.delimiter().is_some());
            row.is_marked = marks::after_marker(start.unwrap_or(source), is_loose).is_some();
            rows.push(row);
        }
        line += 1 + source.matches('\n').count();
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    rows
}

/// The rows of "dog,perro;cat,gato", which is how Quizlet exports cards on one line.
fn cards(text: &str, delimiter: char) -> Option<Vec<Row<'_>>> {
    let cards = text.trim().trim_end_matches(';');
    if !cards.contains(';') || cards.contains(['\n', '"']) {
        return None;
    }
    let line = 1 + text
        .lines()
        .take_while(|line| line.trim().is_empty())
        .count();
    cards
        .split(';')
        .map(|source| {
            let (cells, _) = record(source, delimiter);
            (cells.len() == 2).then_some(Row {
                line,
                source,
                cells,
                is_marked: false,
            })
        })
        .filter(|row| row.as_ref().is_none_or(|row| row.filled().next().is_some()))
        .collect()
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

/// The cells of the CSV record that `text` starts with, and its length.
///
/// Unlike a strict reader, this keeps a quote that is never closed, or is closed in the middle of
/// its cell, as text: people type `"Hi," she said`, and one stray quote must not swallow the list.
pub(super) fn record(text: &str, delimiter: char) -> (Vec<String>, usize) {
    let mut cells = Vec::new();
    let mut rest = text;
    loop {
        let (cell, after) = quoted(rest, Some(delimiter)).unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
            (cell.to_owned(), after)
        });
        cells.push(cell);
        match after.strip_prefix(delimiter) {
            Some(next) => rest = next,
            None => return (cells, text.len() - after.len()),
        }
    }
}

/// The properly quoted cell that `text` starts with, and what follows it.
fn quoted(text: &str, delimiter: Option<char>) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            let ends = after
                .chars()
                .next()
                .is_none_or(|next| next == '\n' || Some(next) == delimiter);
            return ends.then_some((cell, after));
        };
        cell.push('"');
        rest = after;
    }
}

fn line_cells(line: &str, split: Split, is_loose: bool) -> Vec<String> {
    if !split.has_clues() {
        return words(line, split == Split::Spaces, is_loose);
    }
    // A spreadsheet with one column quotes whole lines.
    let unquoted = quoted(line, None).map(|(cell, _)| cell);
    let line = unquoted.as_deref().unwrap_or(line);
    let text = marks::after_marker(line, is_loose)
        .filter(|rest| !rest.is_empty())
        .unwrap_or(line)
        .trim();
    let halves = match split {
        Split::NextLine => None,
        Split::Aligned => text.split_once("  "),
        _ => marks::split_at_clue(text),
    };
    let (word, clue) = halves.unwrap_or((text, ""));
    vec![word.to_owned(), clue.to_owned()]
}

/// The words of "river, lake and sea" or of "1. river 2. lake". A label keeps its colon.
fn words(line: &str, at_spaces: bool, is_loose: bool) -> Vec<String> {
    let mut words = Vec::new();
    for piece in line.split([',', ';', '\t', '|', '•', '·']) {
        let piece = marks::after_marker(piece, is_loose && words.is_empty()).unwrap_or(piece);
        let piece = piece
            .trim_start()
            .strip_prefix("and ")
            .filter(|_| !words.is_empty())
            .unwrap_or(piece);
        let mut word = String::new();
        for part in piece.split_whitespace() {
            let is_number = is_item_number(part);
            if !is_number {
                word.extend([part, " "]);
            }
            if is_number || at_spaces || part.ends_with(':') {
                words.push(std::mem::take(&mut word));
            }
        }
        words.push(word);
    }
    words.retain(|word| !word.is_empty());
    words
}

/// "12." or "3)".
pub(super) fn is_item_number(part: &str) -> bool {
    part.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u16>().is_ok())
}
