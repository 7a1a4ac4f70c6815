//! Words that share a line, with no clues: "river, lake and sea".

use super::divider::Divider;
use super::lines::{Line, Role};
use super::{Doubt, MAX_ROWS, SAMPLE, Split, distinct, marker, most, names, nearly_all, word};
use crate::Entry;

const BETWEEN: [char; 9] = [',', ';', '\t', '|', '•', '·', '،', '、', '，'];

/// The split for `rows`, if they can hardly be a table.
pub(super) fn preset(rows: &[&Line]) -> Option<Split> {
    let texts = rows.iter().map(|line| line.text.as_str());
    let wide: Vec<&str> = texts.filter(|text| parts(text).len() > 1).collect();
    let is_series = match (rows, &wide[..]) {
        ([only], []) => return is_run_of_words(&only.text).then_some(Split::Spaces),
        ([_] | [_, _], [only]) => {
            rows.iter().all(|line| line.marker.is_none()) && is_one_series(only, rows.len() == 1)
        }
        _ => wide.len() * 2 > rows.len() && is_paragraph(&wide),
    };
    is_series.then_some(Split::Words)
}

fn parts(text: &str) -> Vec<&str> {
    let parts = text.split(BETWEEN).map(str::trim);
    parts.filter(|part| !part.is_empty()).take(SAMPLE).collect()
}

fn is_short(part: &&str) -> bool {
    word::length(part) <= 2 && Divider::first(part).is_none()
}

/// "Pets: cat, dog, hen", or just "cat, dog" if it is all there is. Not "cat: small, furry".
fn is_one_series(text: &str, is_alone: bool) -> bool {
    let after_label = text.split_once(": ").filter(|_| is_alone);
    let parts = parts(after_label.map_or(text, |(_, rest)| rest));
    match parts.len() {
        _ if BETWEEN.iter().filter(|&&each| text.contains(each)).count() > 1 => false,
        3.. => is_short(&parts[0]) && most(&parts, is_short),
        _ => is_alone && after_label.is_none() && text.contains(", ") && parts.iter().all(is_short),
    }
}

/// Typed words that were broken into lines anywhere. A table's rows are even, and its cells repeat.
fn is_paragraph(lines: &[&str]) -> bool {
    let is_typed = |line: &&str| {
        line.matches(',').count() == [line, " "].concat().matches(", ").count()
            && line.contains(", ")
    };
    let all: Vec<&str> = lines.iter().flat_map(|line| parts(line)).collect();
    let width = parts(lines[0]).len();
    let is_ragged = lines.iter().any(|line| parts(line).len() != width);
    let runs_on = lines[0].trim_end().ends_with(',') || (is_ragged && width > 3) || width > 5;
    runs_on
        && lines.iter().all(is_typed)
        && distinct(all.iter().copied()) * 10 >= all.len() * 9
        && nearly_all(&all, |part| is_short(part) && word::is_simple(part, 2))
}

/// Plain words with only spaces between them, too many to be one phrase.
fn is_run_of_words(line: &str) -> bool {
    line.chars().filter(|&character| character != ' ').count() > Entry::MAX_LETTERS
        && word::length(line) > 3
        && line.split_whitespace().all(|word| word::is_plain(word, 1))
}

/// A row for each word of each line. A capitalised line of its own at the top is their heading.
pub(super) fn split_all(mut lines: Vec<Line>, at_spaces: bool) -> Vec<Line> {
    if let [first, second, ..] = &mut lines[..]
        && parts(&first.text).len() == 1
        && parts(&second.text).len() > 1
        && names::starts_capital(&first.text)
    {
        first.role = Role::Heading;
    }
    let rows = lines
        .into_iter()
        .flat_map(|line| split_line(line, at_spaces));
    rows.take(MAX_ROWS + 1).collect()
}

/// Takes apart a line of "cat, dog, hen" among lines of one word, and puts its words in doubt.
pub(super) fn split_strays(lines: Vec<Line>) -> Vec<Line> {
    let is_series = |line: &Line| {
        let parts = parts(&line.text);
        line.is_entry() && parts.len() > 2 && parts.iter().all(|part| word::is_plain(part, 2))
    };
    let others = lines
        .iter()
        .filter(|line| line.is_entry() && !is_series(line));
    if !nearly_all(others.take(SAMPLE), |line| word::length(&line.text) <= 2) {
        return lines;
    }
    let split = |line: Line| match is_series(&line) {
        true => split_line(
            Line {
                role: Role::Doubtful(Doubt::OtherLayout),
                ..line
            },
            false,
        ),
        false => vec![line],
    };
    lines
        .into_iter()
        .flat_map(split)
        .take(MAX_ROWS + 1)
        .collect()
}

fn split_line(line: Line, at_spaces: bool) -> Vec<Line> {
    if !line.is_entry() {
        return vec![line];
    }
    let row = |(place, word): (usize, String)| {
        let label = word.strip_suffix(':');
        let text = label.unwrap_or(&word).to_owned();
        Line {
            number: line.number,
            role: label.map_or(line.role, |_| Role::Heading),
            marker: line.marker,
            starts_group: line.starts_group && place == 0,
            cells: vec![text.clone()],
            text,
            ..Line::default()
        }
    };
    let words = words(&line.text, at_spaces).into_iter().take(MAX_ROWS + 1);
    words.enumerate().map(row).collect()
}

/// The words of "river, lake and sea" or of "Pets: 1. cat 2. dog". A label keeps its colon.
fn words(line: &str, at_spaces: bool) -> Vec<String> {
    let mut words = Vec::new();
    for piece in line.trim_end().trim_end_matches('.').split(BETWEEN) {
        let piece = piece.trim_start();
        let last = piece.strip_prefix("and ").filter(|_| !words.is_empty());
        let mut word = Vec::new();
        for part in last.unwrap_or(piece).split_whitespace() {
            let is_number = marker::is_item_number(part);
            word.extend((!is_number).then_some(part));
            if is_number || at_spaces || part.ends_with(':') {
                words.push(std::mem::take(&mut word).join(" "));
            }
        }
        words.push(word.join(" "));
    }
    words.retain(|word| !word.is_empty());
    words
}
