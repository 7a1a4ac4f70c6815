//! The columns, and the two of them to preset.

use super::lines::{Line, Role};
use super::names::{self, Name};
use super::source::Source;
use super::{
    Columns, Doubt, SAMPLE, Split, count, distinct, header, marker, most, nearly_all, word,
};
use crate::characters::{is_digit, is_letter};
use crate::lists::tidy;

/// A column of a [`Table`](super::Table).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// What the header calls it, or nothing.
    pub name: String,
    /// Its first cell with anything in it, or nothing.
    pub example: String,
}

/// Marks the header among `lines`, lines their cells up, and gives the columns.
pub(super) fn find(lines: &mut [Line], source: &Source, split: Split) -> Vec<Column> {
    let header = header::find(lines, source, split);
    if header.is_none() {
        lines.iter_mut().for_each(drop_marker_cell);
    }
    let names = header.map(|header| lines[header].cells.clone());
    if let Some(delimiter) = split.delimiter().filter(|each| matches!(each, ',' | ';')) {
        rejoin_clues(lines, names.as_deref(), delimiter, source.split.is_some());
    }

    let entries = || lines.iter().filter(|line| line.is_entry());
    let width = entries().map(|line| line.cells.len()).max().unwrap_or(1);
    let mut columns = vec![Column::default(); width.max(names.as_ref().map_or(0, Vec::len))];
    let declared = source.names.iter().cloned();
    for (place, name) in names
        .unwrap_or_default()
        .into_iter()
        .enumerate()
        .chain(declared)
    {
        if let Some(column) = columns.get_mut(place) {
            column.name = tidy::line(&name);
        }
    }
    let (cut, others): (Vec<&Line>, Vec<&Line>) = entries().partition(|line| line.is_cut);
    for line in cut.into_iter().chain(others) {
        let empty = columns
            .iter_mut()
            .zip(&line.cells)
            .filter(|each| each.0.example.is_empty());
        empty.for_each(|(column, cell)| column.example = tidy::line(cell));
    }
    columns
}

/// "1." or "•" in a cell of its own. A bare number is a column like any other.
fn drop_marker_cell(line: &mut Line) {
    let is_marker = marker::split(line.cell(0), false).is_some_and(|(_, rest)| rest.is_empty());
    if is_marker && line.cells.len() > 1 {
        line.cells.remove(0);
    }
}

/// A typed clue has its commas without quotes, so it runs on past the header, or after a space.
fn rejoin_clues(lines: &mut [Line], header: Option<&[String]>, delimiter: char, is_exported: bool) {
    let wide = || lines.iter().filter(|line| line.is_entry() && line.is_cut);
    let first_width = wide().next().map_or(0, |line| line.cells.len());
    let is_spaced = |place: usize| {
        most(wide(), |line| {
            line.cells
                .get(place)
                .is_some_and(|cell| cell.starts_with(' '))
        })
    };
    // In even rows it is a table, unless only the commas after the first have their space.
    let is_table = wide().count() > 1
        && nearly_all(wide(), |line| line.cells.len() == first_width)
        && (is_spaced(1) || !is_spaced(2));
    for line in lines
        .iter_mut()
        .filter(|line| line.is_entry() && line.is_cut)
    {
        let mut cells: Vec<String> = Vec::new();
        let mut excess = header.map_or(0, |header| line.cells.len().saturating_sub(header.len()));
        let is_tight = !line.cells.get(1).is_some_and(|cell| cell.starts_with(' '));
        for (place, cell) in std::mem::take(&mut line.cells).into_iter().enumerate() {
            let runs_on = match header {
                Some(header) if cells.len() >= header.len() => {
                    // Any of the columns may have had the comma.
                    if header.len() > 2 && !cell.trim().is_empty() {
                        line.role = Role::Doubtful(Doubt::ExtraCells);
                    }
                    true
                }
                Some(_) => excess > 0 && is_tight && cell.starts_with(' '),
                None => !is_table && !is_exported && place > 1 && cell.starts_with(' '),
            };
            match cells
                .last_mut()
                .filter(|_| runs_on && !cell.trim().is_empty())
            {
                Some(clue) => {
                    clue.extend([delimiter].into_iter().chain(cell.chars()));
                    excess = excess.saturating_sub(1);
                }
                None => cells.push(cell),
            }
        }
        line.cells = cells;
    }
}

/// The columns that the header names, or else the first of words and the next.
pub(super) fn preset(columns: &[Column], lines: &[Line]) -> Columns {
    let rows = lines
        .iter()
        .filter(|line| line.is_entry() && line.cells.len() > 1);
    let rows: Vec<&Line> = rows.take(SAMPLE).collect();
    let names: Vec<Option<Name>> = columns
        .iter()
        .map(|column| names::column(&column.name))
        .collect();
    let named = |name| {
        (0..columns.len()).find(|&at| names[at] == Some(name) && !columns[at].example.is_empty())
    };
    let filled = |at: usize| {
        rows.iter()
            .map(move |line| line.cell(at))
            .filter(|cell| !cell.is_empty())
    };
    let is_content =
        |at: &usize| names[*at] != Some(Name::Filing) && !columns[*at].example.is_empty();
    let is_code =
        |cell: &str| !cell.contains(is_letter) || (!cell.contains(' ') && cell.contains(is_digit));
    let is_text = |at: &usize| is_content(at) && !most(filled(*at), is_code);
    // A column of topics says the same again and again, or only now and then.
    let is_varied = |at: &usize| distinct(filled(*at)) * 2 > rows.len();

    let clue = named(Name::Clue);
    let texts = || {
        (0..columns.len())
            .filter(|at| Some(*at) != clue && is_text(at) && !most(filled(*at), names::is_article))
    };
    let word = named(Name::Word)
        .or_else(|| texts().find(is_varied))
        .or_else(|| texts().next());
    let word = word.unwrap_or(usize::from(clue == Some(0) && columns.len() > 1));
    let later = || word + 1..columns.len();
    let beside = || {
        later()
            .find(is_text)
            .or_else(|| later().find(is_content))
            .or_else(|| (0..word).rfind(is_text))
    };
    let chosen = Columns {
        word,
        clue: clue.filter(|&clue| clue != word).or_else(beside),
    };
    match chosen.clue {
        Some(clue)
            if named(Name::Word).or(named(Name::Clue)).is_none()
                && is_question_first(&rows, word, clue) =>
        {
            chosen.with_word(clue)
        }
        _ => chosen,
    }
}

/// Whether the rows run "a long question, answer".
fn is_question_first(rows: &[&Line], first: usize, second: usize) -> bool {
    let is_reversed = |line: &&Line| {
        let (question, answer) = (line.cell(first), line.cell(second));
        let is_asked =
            question.contains("___") || (question.ends_with('?') && !answer.ends_with('?'));
        let is_too_long =
            question.chars().filter(|&each| is_letter(each)).count() > crate::Entry::MAX_LETTERS;
        question.contains(' ')
            && (is_asked || is_too_long || word::length(question) > 5)
            && word::is_simple(answer, 2)
    };
    let (reversed, all) = count(rows, is_reversed);
    reversed >= 2 && reversed * 3 >= all * 2
}
