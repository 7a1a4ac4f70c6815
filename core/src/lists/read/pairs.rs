//! From rows of cells to words and their clues.

use super::rows::Row;
use super::top::Top;
use super::{Note, Split, aside, marks, next_line};
use crate::lists::formula::unguard;
use crate::lists::tidy;

/// A word and its clue, not checked yet.
#[derive(Debug)]
pub(super) struct Pair {
    pub line: usize,
    pub word: String,
    pub clue: String,
    /// Where the clue is, if it has a line of its own.
    pub clue_line: Option<usize>,
    pub is_heading: bool,
}

impl Pair {
    fn new(row: &Row, word: &str, clue: &str) -> Self {
        Self {
            line: row.line,
            word: word.to_owned(),
            clue: clue.to_owned(),
            clue_line: None,
            is_heading: false,
        }
    }

    pub fn heading(line: usize, text: &str) -> Self {
        Self {
            line,
            word: tidy::line(text),
            clue: String::new(),
            clue_line: None,
            is_heading: true,
        }
    }

    pub fn swap(&mut self) {
        if !self.clue.trim().is_empty() {
            std::mem::swap(&mut self.word, &mut self.clue);
        }
    }

    /// Under a header, apostrophes round a word are its own and a blank is a clue, so that an export
    /// comes back unchanged.
    pub fn tidy(&mut self, has_header: bool) {
        if !has_header
            && self.clue.contains("___")
            && self.clue.trim_matches(['_', ' ', '\t']).is_empty()
        {
            self.clue.clear();
        }
        let (word, aside) = if self.is_heading {
            (self.word.as_str(), String::new())
        } else {
            aside::split(&self.word)
        };
        if !aside.is_empty() {
            self.clue = format!("{aside} {}", self.clue);
        }
        self.word = tidy::word(word);
        let keeps_marks = self.is_heading || (has_header && self.word.starts_with('\''));
        if !keeps_marks {
            self.word = marks::unwrap(&self.word).to_owned();
        }
        self.clue = tidy::line(&self.clue);
    }
}

/// Every row but the title and the header, as pairs.
pub(super) fn take(rows: &[Row], top: &Top, split: Split) -> (Vec<Pair>, Vec<Note>) {
    let above = top.header.map_or(top.body, |header| header.row);
    let headings = rows[..above].iter().skip(usize::from(top.has_title));
    let mut pairs: Vec<Pair> = headings
        .map(|row| Pair::heading(row.line, &row.text()))
        .collect();
    let body = &rows[top.body..];
    if split == Split::NextLine {
        pairs.extend(next_line::pair(body).into_iter().map(two_lines));
        return (pairs, Vec::new());
    }
    let columns = Columns::new(rows, top, split);
    let mut unused = None;
    for row in body {
        if columns.is_heading(row) {
            pairs.push(Pair::heading(row.line, &row.text()));
        } else if split.has_clues() {
            let (pair, has_unused) = columns.pair(row);
            unused = unused.or(has_unused.then_some(Note::UnusedCells(row.line)));
            pairs.extend(series(row, &pair).unwrap_or_else(|| vec![pair]));
        } else {
            pairs.extend(row.filled().map(|word| Pair {
                is_heading: word.ends_with(':'),
                ..Pair::new(row, word, "")
            }));
        }
    }
    let joined = body
        .iter()
        .find(|row| row.source.contains('\n'))
        .map(|row| Note::JoinedLines(row.line));
    (pairs, unused.into_iter().chain(joined).collect())
}

fn two_lines((word, clue): (&Row, Option<&Row>)) -> Pair {
    if word.is_heading() {
        return Pair::heading(word.line, &word.text());
    }
    let text = clue.map_or("", |clue| clue.source.trim());
    let text = marks::after_bullet(text, false).unwrap_or(text);
    let (head, rest) = own_clue(&word.cells[0], text).unwrap_or((&word.cells[0], ""));
    Pair {
        clue_line: clue.map(|clue| clue.line),
        ..Pair::new(word, head, &[rest, text].join(" "))
    }
}

/// A line of "cat, dog, hen" in a list that otherwise has a word a line.
fn series(row: &Row, pair: &Pair) -> Option<Vec<Pair>> {
    let words = || pair.word.split(',').filter(|word| !word.trim().is_empty());
    let is_series = pair.clue.is_empty()
        && words().count() > 2
        && words().all(|word| marks::is_wordlike(word, 2));
    is_series.then(|| words().map(|word| Pair::new(row, word, "")).collect())
}

/// Which cells of a row hold its word and its clue.
struct Columns<'a> {
    header: Option<&'a Row<'a>>,
    delimiter: Option<char>,
    word: usize,
    clue: usize,
    /// Whether most rows start with a number or a bullet.
    is_marked: bool,
}

impl<'a> Columns<'a> {
    fn new(rows: &'a [Row<'a>], top: &Top, split: Split) -> Self {
        let body = &rows[top.body..];
        let mut columns = Self {
            header: top.header.map(|header| &rows[header.row]),
            delimiter: split.delimiter(),
            word: 0,
            clue: 1,
            is_marked: body.iter().filter(|row| row.is_marked).count() * 2 > body.len(),
        };
        // For each column, how many cells are filled and how many of those are more than a number.
        let mut counts: Vec<(usize, usize)> = Vec::new();
        for row in body {
            let cells = columns.cells(row);
            counts.resize(counts.len().max(cells.len()), (0, 0));
            for (cell, (filled, texts)) in cells.iter().zip(&mut counts) {
                *filled += usize::from(!cell.trim().is_empty());
                *texts += usize::from(!cell.trim().is_empty() && !is_marker(cell));
            }
        }
        let (word, clue) = top
            .header
            .map_or((None, None), |header| (header.word, header.clue));
        let first_text = (0..counts.len()).find(|&at| counts[at].1 > 0 && Some(at) != clue);
        columns.word = word.or(first_text).unwrap_or(usize::from(clue == Some(0)));
        let next_filled = (columns.word + 1..counts.len()).find(|&at| counts[at].0 > 0);
        columns.clue = clue.or(next_filled).unwrap_or(columns.word + 1);
        columns
    }

    /// The row's cells. With no header to line up with, a numbered row starts after its number.
    fn cells<'b>(&self, row: &'b Row) -> &'b [String] {
        let first = row
            .cells
            .iter()
            .position(|cell| !cell.trim().is_empty())
            .unwrap_or(0);
        let is_numbered = self.header.is_none() && self.is_marked && row.filled().count() > 1;
        if is_numbered && is_marker(&row.cells[first]) {
            &row.cells[first + 1..]
        } else {
            &row.cells
        }
    }

    fn is_heading(&self, row: &Row) -> bool {
        // An export's own header is spared, so that a list may hold the word "Word" with the clue "Clue".
        let is_header_again =
            |header: &Row| header.cells == row.cells && !matches!(header.source, "Word,Clue");
        row.is_heading() || self.header.is_some_and(is_header_again)
    }

    /// The row's pair, and whether it has other cells with something in them.
    fn pair(&self, row: &Row) -> (Pair, bool) {
        let cells = self.cells(row);
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let Some(delimiter) = self.delimiter else {
            return (Pair::new(row, cell(self.word), cell(self.clue)), false);
        };

        // A typed clue has its commas without quotes: it runs on past the header, or after a space.
        let runs_on = |at: &usize| match self.header {
            _ if delimiter == '\t' || cell(*at).trim().is_empty() => false,
            Some(header) => *at >= header.cells.len(),
            None => cell(*at).starts_with(' '),
        };
        let end = (self.clue + 1..cells.len())
            .find(|at| !runs_on(at))
            .unwrap_or(cells.len());
        let separator = delimiter.to_string();
        let mut clue = cells
            .get(self.clue..end)
            .unwrap_or_default()
            .join(&separator);
        let is_unused = |(at, cell): (usize, &String)| {
            let is_number = at < self.word && is_marker(cell);
            at != self.word
                && !(self.clue..end).contains(&at)
                && !cell.trim().is_empty()
                && !is_number
        };

        let mut word = cell(self.word).trim();
        if self.header.is_none() || !marks::is_wordlike(word, usize::MAX) {
            word = marks::after_marker(word, self.is_marked)
                .filter(|rest| !rest.is_empty())
                .unwrap_or(word);
        }
        // A row may bring in its clue in another way than the rest do.
        if let Some((before, after)) = own_clue(word, &clue).filter(|_| self.header.is_none()) {
            let rest = if clue.trim().is_empty() {
                ""
            } else {
                &separator
            };
            (word, clue) = (before, [after, rest, &clue].concat());
        }
        let pair = Pair::new(row, unguard(word), unguard(clue.trim()));
        (pair, cells.iter().enumerate().any(is_unused))
    }
}

/// `word` split at a clue of its own. Beside another `clue`, brackets and endings are not one.
fn own_clue<'a>(word: &'a str, clue: &str) -> Option<(&'a str, &'a str)> {
    marks::split_at_clue(word)
        .filter(|_| clue.trim().is_empty() || marks::split_at_divider(aside::word(word)).is_some())
}

fn is_marker(cell: &str) -> bool {
    marks::after_marker(cell, true) == Some("")
}
