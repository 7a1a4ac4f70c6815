//! What stands above the words: a title, other headings, and a header that names the columns.

use super::names::{self, Name};
use super::rows::{MOST_ABOVE, Row};
use super::{Options, Split, TopLine, marks, next_line};
use crate::Language;

/// The row that names the columns.
#[derive(Debug, Clone, Copy)]
pub(super) struct HeaderRow {
    pub row: usize,
    pub word: Option<usize>,
    pub clue: Option<usize>,
    language: Option<Language>,
}

#[derive(Debug)]
pub(super) struct Top {
    pub has_title: bool,
    pub header: Option<HeaderRow>,
    /// The first row of words. Those before it, besides the title and the header, are headings.
    pub body: usize,
}

impl Top {
    pub fn names_words(&self) -> bool {
        self.header
            .is_some_and(|header| header.word.or(header.clue).is_some())
    }

    pub fn language(&self) -> Option<Language> {
        self.header?.language
    }

    pub fn title_line(&self, rows: &[Row]) -> Option<TopLine> {
        let row = rows
            .first()
            .filter(|_| self.header.is_none_or(|header| header.row > 0))?;
        let text = row.text().trim_matches(['#', '*', ':', ' ']).to_owned();
        Some(TopLine {
            line: row.line,
            text,
            is_used: self.has_title,
        })
    }

    pub fn header_line(&self, rows: &[Row], split: Split) -> Option<TopLine> {
        let could_be = Some(self.body).filter(|_| split.delimiter().is_some());
        let row = self.header.map(|header| header.row).or(could_be);
        let row = rows.get(row.or_else(|| lone_header(rows, self.body))?)?;
        Some(TopLine {
            line: row.line,
            text: row.text(),
            is_used: self.header.is_some(),
        })
    }
}

pub(super) fn find(rows: &[Row], split: Split, options: Options) -> Top {
    let named = find_header(rows).filter(|&row| row > 0 || options.title != Some(true));
    let above = match options.title {
        Some(false) => 0,
        _ if options.header == Some(true) && named.is_none() => {
            usize::from(options.title.unwrap_or_else(|| rows_above(rows, split) > 0))
        }
        chosen => named
            .unwrap_or_else(|| rows_above(rows, split))
            .max(usize::from(chosen.is_some())),
    }
    .min(rows.len());
    let row = match options.header {
        Some(false) => None,
        Some(true) => Some(above).filter(|&row| row < rows.len()),
        None => named
            .filter(|&row| row == above)
            .or_else(|| lone_header(rows, above).filter(|&row| !is_lower_case(&rows[row..]))),
    };
    let header = row.map(|row| columns(rows, row));
    Top {
        has_title: above > 0,
        header,
        body: row.map_or(above, |row| row + 1),
    }
}

/// The row that names two or more columns, if only headings stand above it.
pub(super) fn find_header(rows: &[Row]) -> Option<usize> {
    let could_be_above = |row: &Row| {
        row.filled().count() == 1
            || row
                .filled()
                .next()
                .is_some_and(|cell| !marks::is_wordlike(cell, 1))
    };
    let at = rows.iter().take(MOST_ABOVE + 1).position(is_header)?;
    rows[..at].iter().all(could_be_above).then_some(at)
}

fn is_header(row: &Row) -> bool {
    let names: Vec<Option<Name>> = row.filled().take(20).map(names::column).collect();
    let count = |name| names.iter().filter(|&&each| each == Some(name)).count();
    let is_capital =
        |cell: &str| !cell.starts_with(|character: char| character.is_ascii_lowercase());
    let is_short = row
        .filled()
        .all(|cell| cell.split_whitespace().count() <= 2);
    // "Animal, Clue" and "No., Word" are headers; "tip, hint" and "word, mot" are entries.
    let is_labelled = is_short
        && row.filled().all(is_capital)
        && row.filled().any(|cell| {
            ["word", "words", "clue"]
                .iter()
                .any(|name| cell.eq_ignore_ascii_case(name))
        });
    let has_word_and_clue = count(Name::Word) + count(Name::Language) > 0 && count(Name::Clue) > 0;
    !row.is_marked
        && names.len() >= 2
        && (has_word_and_clue || is_labelled || (count(Name::Language) == 2 && names.len() <= 3))
}

/// `at`, if that row says only "Word" or the like, above a single column.
fn lone_header(rows: &[Row], at: usize) -> Option<usize> {
    let row = rows
        .get(at)
        .filter(|row| !row.is_marked && rows.len() > at + 1)?;
    // Not "answer" or "term", which a spelling list may well start with.
    let text = row.text();
    ["word", "words"]
        .iter()
        .any(|name| text.eq_ignore_ascii_case(name))
        .then_some(at)
}

/// Whether the first of `rows` is in lower case like most of the rest, so nothing sets it apart.
fn is_lower_case(rows: &[Row]) -> bool {
    let is_lower = |row: &&Row| {
        row.filled()
            .next()
            .is_some_and(|cell| cell.starts_with(char::is_lowercase))
    };
    rows.first().filter(is_lower).is_some() && rows.iter().filter(is_lower).count() * 2 > rows.len()
}

fn columns(rows: &[Row], row: usize) -> HeaderRow {
    let cells = &rows[row].cells;
    let position = |name| {
        cells
            .iter()
            .position(|cell| names::column(cell.trim()) == Some(name))
    };
    let word = position(Name::Word);
    let language = word.and_then(|word| names::language(&cells[word]));
    HeaderRow {
        row,
        word,
        clue: position(Name::Clue),
        language,
    }
}

/// How many rows stand above a list that has no header.
fn rows_above(rows: &[Row], split: Split) -> usize {
    if split == Split::NextLine {
        return next_line::rows_above(rows);
    }
    let [first, rest @ ..] = rows else { return 0 };
    let Some(second) = rest.first().filter(|_| !first.is_marked) else {
        return 0;
    };
    let is_usual = |rows: &[Row], test: fn(&Row) -> bool| {
        rows.iter().filter(|row| test(row)).count() * 5 >= rows.len() * 4
    };
    let first_marked = rows
        .iter()
        .take(MOST_ABOVE + 1)
        .position(|row| row.is_marked);
    if let Some(at) =
        first_marked.filter(|&at| rows.len() > at + 1 && is_usual(&rows[at..], |row| row.is_marked))
    {
        return at;
    }

    let is_alone = first.filled().count() == 1;
    let stands_apart = second.line > first.line + 1
        && rest
            .get(1)
            .is_none_or(|third| third.line == second.line + 1);
    let are_others_wide = is_usual(rest, |row| row.filled().count() > 1);
    let lead = first.filled().next().unwrap_or_default();
    let is_title = first.is_heading()
        || (names::is_title(lead) && (is_alone || !marks::is_wordlike(lead, 9)))
        || (stands_apart && !are_others_wide && names::is_title(&first.text()))
        || (stands_apart
            && lead.contains(' ')
            && (lead.ends_with(['!', '?']) || !marks::is_wordlike(lead, 9)))
        || (is_alone && are_others_wide && (stands_apart || !split.has_clues()));
    usize::from(is_title)
}
