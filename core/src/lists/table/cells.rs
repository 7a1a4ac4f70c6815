//! From lines to cells, at a given separator.

pub(super) mod csv;
mod unstack;

use super::divider::Divider;
use super::lines::{self, Line, Role};
use super::source::Source;
use super::{MAX_ROWS, SAMPLE, Separator, Split, markup, next_line, series};
use crate::lists::ListError;
pub(super) use unstack::unstack;

/// Stands in for Markdown's `\|` while a row is split.
const ESCAPED_BAR: &str = "\u{e000}";

pub(super) fn cut(source: &Source, separator: &Separator) -> Result<Vec<Line>, ListError> {
    if let Some(delimiter) = separator.split.delimiter().filter(|_| source.is_literal) {
        return literal(&source.text, delimiter);
    }
    let text = a_row_a_line(&source.text, &unescaped(&separator.between_rows));
    let (text, numbers) = unstack(&text).unwrap_or((text, Vec::new()));
    let mut lines = cut_text(&text, separator)?;
    for line in &mut lines {
        line.number = numbers.get(line.number - 1).map_or(line.number, |&old| old);
        if source.is_html {
            from_anki(line);
        }
    }
    Ok(lines)
}

/// The lines of `text`, with their cells.
pub(super) fn cut_text(text: &str, separator: &Separator) -> Result<Vec<Line>, ListError> {
    let split = separator.split;
    let mut lines = match split.delimiter() {
        Some('|') => markdown_table(text)?,
        Some(delimiter) => lines::read(text, &mut csv::records(delimiter))?,
        None => lines::read(text, &mut csv::whole_lines())?,
    };
    let own = unescaped(&separator.between_cells);
    match split {
        Split::Whole => lines = series::split_strays(lines),
        Split::Words | Split::Spaces => lines = series::split_all(lines, split == Split::Spaces),
        Split::NextLine => lines = next_line::pair(lines),
        Split::Lines => at_dividers(&mut lines),
        Split::Aligned => at_text(&mut lines, "  "),
        Split::Own if !own.is_empty() => at_text(&mut lines, &own),
        _ => {}
    }
    if split.delimiter().is_some() || matches!(split, Split::Lines | Split::Aligned | Split::Own) {
        lines.iter_mut().for_each(cut_stray);
    }
    match lines.len() {
        ..=MAX_ROWS => Ok(lines),
        _ => Err(ListError::TooMany),
    }
}

/// The rows of one of our own files, with nothing taken for a marker, a heading or a rule.
fn literal(text: &str, delimiter: char) -> Result<Vec<Line>, ListError> {
    let mut read_record = csv::records(delimiter);
    let (mut rest, mut lines, mut number) = (text, Vec::new(), 1);
    while !rest.is_empty() && lines.len() <= MAX_ROWS {
        let (cells, length) = read_record(rest);
        let line = Line {
            number,
            text: rest[..length].to_owned(),
            role: if lines.is_empty() {
                Role::Header
            } else {
                Role::Entry
            },
            is_cut: true,
            cells,
            ..Line::default()
        };
        number += 1 + line.text.matches('\n').count();
        lines.extend(Some(line).filter(|line| line.filled().next().is_some()));
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    rest.is_empty().then_some(lines).ok_or(ListError::TooMany)
}

fn unescaped(typed: &str) -> String {
    typed.replace("\\t", "\t").replace("\\n", "\n")
}

/// `text` with a line break wherever it has `row_end`, and nowhere else.
pub(super) fn a_row_a_line(text: &str, row_end: &str) -> String {
    if row_end.is_empty() {
        return text.to_owned();
    }
    let row = |row: &str| row.trim_matches(['\n', ' ']).replace('\n', " ") + "\n";
    text.split(row_end).map(row).collect()
}

fn markdown_table(text: &str) -> Result<Vec<Line>, ListError> {
    let mut read_csv = csv::records('|');
    let mut read_record = |text: &str| {
        let (cells, length) = read_csv(text);
        let source = text[..length].trim();
        let is_fenced = source.starts_with('|');
        let end = cells.len() - usize::from(is_fenced && source.ends_with('|'));
        let cells = cells.get(usize::from(is_fenced)..end).unwrap_or_default();
        let plain = |cell: &String| {
            markup::from_markdown(cell)
                .replace(ESCAPED_BAR, "|")
                .replace("<br>", " ")
        };
        (cells.iter().map(plain).collect(), length)
    };
    lines::read(&text.replace("\\|", ESCAPED_BAR), &mut read_record)
}

fn from_anki(line: &mut Line) {
    for cell in &mut line.cells {
        *cell = markup::from_html(cell);
    }
    let mut cells = line.cells.iter().enumerate();
    if let Some((place, both)) = cells.find_map(|(place, cell)| Some((place, markup::cloze(cell)?)))
    {
        let end = line.cells.len().min(place + 2);
        line.cells.splice(place..end, both);
    }
}

fn at_text(lines: &mut [Line], separator: &str) {
    for line in lines.iter_mut().filter(|line| line.is_entry()) {
        let is_gap = |cell: &&str| separator.trim().is_empty() && cell.trim().is_empty();
        // Only a line's first space can be meant, since clues have spaces too.
        let most = if separator == " " { 2 } else { SAMPLE };
        let cells = line
            .text
            .trim()
            .splitn(most, separator)
            .filter(|cell| !is_gap(cell));
        line.cells = cells.map(String::from).collect();
        line.is_cut = line.cells.len() > 1;
    }
}

fn at_dividers(lines: &mut [Line]) {
    let entries = lines.iter().filter(|line| line.is_entry()).take(SAMPLE);
    let usual = Divider::usual(&Vec::from_iter(entries.map(|line| line.text.as_str())));
    for line in lines.iter_mut().filter(|line| line.is_entry()) {
        if let Some(cells) = usual.cut(&line.text) {
            (line.cells, line.is_cut) = (cells.map(String::from).into(), true);
        }
    }
}

/// Cuts a line that lacks the separator at a divider of its own.
fn cut_stray(line: &mut Line) {
    let first = Divider::first(&line.text).filter(|_| line.is_entry() && !line.is_cut);
    if let Some((_, cells)) = first {
        line.cells = cells.map(String::from).into();
    }
}
