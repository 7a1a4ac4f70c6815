//! The separator to preset. One counts only if most rows have it.

use super::divider::Divider;
use super::lines::{Line, Role};
use super::source::Source;
use super::{
    SAMPLE, Separator, Split, cells, count, header, json, most, names, next_line, series, word,
};
use crate::characters::is_letter;

/// What people make separators of their own from.
const SYMBOLS: &str = "/\\|~^#@$%&+:;=<>*";
/// Enough for [`CARDS`] of the longest, or for the top of a very wide table.
const SAMPLE_BYTES: usize = 32_000;
/// So many of the cards on one line are looked at.
const CARDS: usize = 50;
/// A shorter line was not wrapped.
const FULL_LINE: usize = 30;

pub(super) fn preset(source: &Source) -> Separator {
    if let Some(declared) = source.split {
        let uses = |split: &Split| {
            split
                .delimiter()
                .map_or(0, |each| source.text.matches(each).count())
        };
        // A spreadsheet may have saved the file with another separator than it declares.
        let commonest = Split::DELIMITED
            .into_iter()
            .max_by_key(uses)
            .filter(|other| uses(other) >= source.text.trim().lines().count());
        return commonest
            .filter(|_| uses(&declared) == 0)
            .unwrap_or(declared)
            .into();
    }
    if json::is_begun(&source.text) {
        return Split::Json.into();
    }
    let text = source.text.trim_start_matches('\n');
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let end = text.match_indices('\n').nth(SAMPLE);
    let sample = end.map_or(text, |(end, _)| &text[..end]);
    let sample = cells::unstack(sample).map_or(sample.to_owned(), |(text, _)| text);
    cards_on_one_line(&sample).unwrap_or_else(|| of_rows(&sample))
}

/// "dog,perro;cat,gato", which is how Quizlet exports with a separator between cards.
fn cards_on_one_line(text: &str) -> Option<Separator> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let mut row_ends = own_separators(&[line]).into_iter().chain([";".into()]);
    row_ends.find_map(|between_rows| {
        let rows = cells::a_row_a_line(line, &between_rows);
        let rows: String = rows.split_inclusive('\n').take(CARDS).collect();
        let separator = of_rows(&rows);
        let cards = cells::cut_text(&rows, &separator).ok()?;
        let is_pairs = cards.len() > 1 && cards.iter().all(|card| card.is_cut);
        is_pairs.then_some(Separator {
            between_rows,
            ..separator
        })
    })
}

fn of_rows(text: &str) -> Separator {
    let cut = |separator: &Separator| cells::cut_text(text, separator).unwrap_or_default();
    let with_header = |split: Split| {
        let lines = cut(&split.into());
        let is_underlined = |line: &Line| line.role == Role::Header && line.is_cut;
        let is_drawn = split == Split::Bars && lines.iter().any(is_underlined);
        Some((is_drawn.then_some(0).or(header::named(&lines))?, split))
    };
    // The highest header wins, since a clue below it may say "term; phrase; meaning".
    let headed = Split::DELIMITED.into_iter().filter_map(with_header);
    if let Some((_, split)) = headed.min_by_key(|&(place, _)| place) {
        return split.into();
    }
    // With no text to split at, this leaves each line whole.
    let whole = cut(&Split::Own.into());
    let rows: Vec<&Line> = whole.iter().filter(|line| line.is_entry()).collect();
    let has_tabs = count(&rows, |line| line.text.contains('\t')).0 > 1;
    if next_line::has_words_as_headings(&whole) || (!has_tabs && next_line::is_likely(&rows)) {
        return Split::NextLine.into();
    }
    if let Some(split) = series::preset(&rows) {
        return split.into();
    }

    let texts: Vec<&str> = rows.iter().map(|line| line.text.as_str()).collect();
    let own = own_separators(&texts)
        .into_iter()
        .map(|between_cells| Separator {
            between_cells,
            ..Split::Own.into()
        });
    let usual = [
        Split::Lines,
        Split::Semicolons,
        Split::Commas,
        Split::Aligned,
    ];
    let candidates = [Split::Tabs.into()]
        .into_iter()
        .chain(own)
        .chain([Split::Bars.into()]);
    // Where most rows have several, the best leaves the most plain words. Ties go to the earliest.
    let mut best: Option<(usize, Separator)> = None;
    for candidate in candidates.chain(usual.map(Separator::from)) {
        let lines = cut(&candidate);
        let score = match candidate.split {
            Split::Tabs => usize::MAX,
            _ => lines.iter().filter(|line| starts_with_word(line)).count(),
        };
        if best.as_ref().is_none_or(|best| score > best.0) && is_usual(&lines, candidate.split) {
            best = Some((score, candidate));
        }
    }
    best.map_or_else(|| without_columns(&texts).into(), |best| best.1)
}

fn starts_with_word(line: &Line) -> bool {
    let first = line.filled().find(|cell| cell.contains(is_letter));
    line.is_cut && first.is_some_and(|cell| word::is_simple(cell, usize::MAX))
}

/// Whether most rows have the separator. Lines between marked rows are no rows, nor are wrapped ones.
fn is_usual(lines: &[Line], split: Split) -> bool {
    let can_wrap = matches!(split, Split::Tabs | Split::Lines | Split::Own);
    let has_it = |line: &Line| match split {
        Split::Lines => line.cells.len() > 1,
        // Not the tab of "1.\tcat".
        Split::Tabs if line.marker.is_some() => line.is_cut && line.text.contains('\t'),
        _ => line.is_cut,
    };
    let (mut rows, mut may_be_wrapped) = (Vec::new(), false);
    for line in lines.iter().filter(|line| line.is_entry()) {
        let is_wrapped =
            may_be_wrapped && !has_it(line) && !line.starts_group && starts_small(line);
        let is_long =
            line.text.len() >= FULL_LINE || (split == Split::Tabs && word::length(&line.text) > 2);
        may_be_wrapped = can_wrap && (has_it(line) || is_wrapped) && is_long;
        rows.extend((!is_wrapped).then_some(line));
    }
    let marked: Vec<&Line> = rows
        .iter()
        .copied()
        .filter(|line| line.marker.is_some())
        .collect();
    let (found, all) = count(rows.iter().copied(), has_it);
    let is_wide = |line: &&Line| line.filled().count() > 1;
    let is_plenty = match split {
        Split::Aligned => all > 1 && found * 4 >= all * 3,
        Split::Tabs | Split::Own => found * 2 >= all,
        _ => found * 2 > all,
    };
    let is_listed = marked.len() > 1 && marked.len() * 3 > all;
    rows.iter().any(is_wide) && (is_plenty || (is_listed && most(marked, has_it)))
}

fn starts_small(line: &Line) -> bool {
    line.marker.is_none() && names::starts_small(&line.text)
}

/// The split for rows with no usual separator. Among single words, "cat - it purrs" is no phrase.
fn without_columns(texts: &[&str]) -> Split {
    let is_clued = |(divider, [word, clue]): (Divider, [&str; 2])| {
        let is_plain_colon = divider == Divider::Colon && names::starts_small(clue);
        word::is_simple(word, 2) && (divider.is_telling() || is_plain_colon)
    };
    let (clued, others): (Vec<&str>, Vec<&str>) = texts
        .iter()
        .partition(|text| Divider::first(text).is_some_and(is_clued));
    match !clued.is_empty() && !most(others, |text| word::length(text) > 2) {
        true => Split::Lines,
        false => Split::Whole,
    }
}

/// The runs of symbols in the first of `texts`, such as `///` or `::`, that are not Markdown or arrows.
fn own_separators(texts: &[&str]) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for text in texts.iter().take(5) {
        let runs = text
            .split(|each| !SYMBOLS.contains(each))
            .filter(|run| match run.len() {
                0 | 1 => ["~", "^", "\\", "@", ">", "#"].contains(run),
                _ => !["**", "=>", "</", "><"].contains(run),
            });
        let spaced = [" / "].into_iter().filter(|slash| text.contains(slash));
        for run in runs.chain(spaced) {
            if found.len() < 4 && !found.iter().any(|known| known == run) {
                found.push(run.to_owned());
            }
        }
    }
    found
}
