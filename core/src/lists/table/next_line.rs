//! A word on one line, and its clue on the next.

use super::divider::Divider;
use super::lines::{Line, Role};
use super::marker::Marker;
use super::{SAMPLE, nearly_all, word};

/// Whether `lines` can hardly be anything else: only the words are numbered, or a word and a much
/// longer line stand in each group.
pub(super) fn is_likely(lines: &[&Line]) -> bool {
    let is_item = item_test(lines);
    let is_word = |line: &Line| word::is_simple(&line.text, 4) && !has_clue(line);
    if let Some(first) = lines.iter().position(|line| is_item(line)) {
        let items = || lines[first..].chunk_by(|_, next| !is_item(next));
        let has_clue = |item: &[&Line]| match item {
            [_, _] => true,
            [_, clue, more, ..] => word::length(&clue.text) >= 3 && more.marker.is_none(),
            _ => false,
        };
        return items().count() >= 2
            && nearly_all(items(), has_clue)
            && items().filter(|item| is_word(item[0])).count() * 3 >= items().count() * 2;
    }
    let groups = || lines.chunk_by(|_, next| !next.starts_group);
    let groups = || groups().skip_while(|title| title.len() == 1);
    groups().count() >= 2
        && nearly_all(
            groups(),
            |group| matches!(group, [word, clue] if is_word(word) && is_definition(word, clue)),
        )
}

/// Whether `lines` are a glossary, in which each word is a heading over its sentences.
pub(super) fn has_words_as_headings(lines: &[Line]) -> bool {
    let lines = &lines[..lines.len().min(SAMPLE)];
    let is_term = |pair: &&[Line]| {
        pair[0].role == Role::Heading && word::is_simple(&pair[0].text, 4) && pair[1].is_entry()
    };
    let is_prose =
        |line: &Line| line.marker.is_none() && word::length(&line.text) > 3 && !has_clue(line);
    let terms = lines.windows(2).filter(is_term).count();
    let entries = || lines.iter().filter(|line| line.is_entry());
    terms > 1 && terms * 2 > entries().count() && nearly_all(entries(), is_prose)
}

fn has_clue(line: &Line) -> bool {
    Divider::first(&line.text).is_some_and(|(divider, _)| divider != Divider::Brackets)
}

/// Under a heading, "cat, dog, hen" and "cat - it purrs" are long too.
fn is_definition(word: &Line, line: &Line) -> bool {
    let starts_with_word = |(_, [word, _]): (Divider, [&str; 2])| word::is_plain(word, 1);
    line.text.len() >= word::split(&word.text).0.len() * 2
        && word::length(&line.text) >= 3
        && !line
            .text
            .split([',', ';', '\t'])
            .all(|part| word::is_plain(part, 2))
        && !Divider::first(&line.text).is_some_and(starts_with_word)
}

/// Tells the lines that start an item: those marked as the first marked one is, and as far in.
fn item_test(lines: &[&Line]) -> impl Fn(&Line) -> bool + use<> {
    let first = lines
        .iter()
        .find_map(|line| Some((line.marker?, line.indent)));
    move |line| match first {
        Some((Marker::Number, _)) => line.marker == Some(Marker::Number),
        Some((_, indent)) => line.marker.is_some() && line.indent <= indent,
        None => false,
    }
}

/// Makes a second cell of each word's next line. A marker or an empty line starts a new word, so
/// that one missing clue does not put the rest out of step.
pub(super) fn pair(mut lines: Vec<Line>) -> Vec<Line> {
    if has_words_as_headings(&lines) {
        for place in 1..lines.len() {
            if lines[place].is_entry() && lines[place - 1].role == Role::Heading {
                (lines[place - 1].role, lines[place - 1].marker) =
                    (Role::Entry, Some(Marker::Number));
            }
        }
    }
    let entries: Vec<&Line> = lines.iter().filter(|line| line.is_entry()).collect();
    let is_item = item_test(&entries);
    let is_listed = entries.iter().any(|line| is_item(line));
    let is_double_spaced = entries.iter().all(|line| line.starts_group);
    let mut lines = lines.into_iter().peekable();
    let mut rows = Vec::new();
    while let Some(mut word) = lines.next() {
        let clue = lines.next_if(|next| {
            let is_near = match is_listed {
                true => is_item(&word) && !is_item(next),
                false => is_double_spaced || !next.starts_group,
            };
            is_near && word.is_entry() && next.is_entry()
        });
        if let Some(clue) = clue {
            word.text.extend([" ", &clue.text]);
            word.cells.push(clue.text);
            word.is_cut = true;
        }
        rows.push(word);
    }
    rows
}
