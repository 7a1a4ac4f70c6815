//! The row that names the columns.

use super::lines::{Line, Role};
use super::names::{self, Name};
use super::source::Source;
use super::{Doubt, SAMPLE, Split, nearly_all, word};
use crate::characters::is_letter;

/// How many rows may stand above a header.
const MOST_ABOVE: usize = 6;

/// The header's place. It is marked each time that it comes, and so are the headings above it.
pub(super) fn find(lines: &mut [Line], source: &Source, split: Split) -> Option<usize> {
    let declared = lines.iter().position(|line| line.role == Role::Header);
    if source.is_literal || !source.names.is_empty() || split == Split::NextLine {
        return declared;
    }
    let header = declared
        .or_else(|| named(lines))
        .or_else(|| by_shape(lines, split))?;
    let names = Vec::from_iter(lines[header].filled().map(String::from));
    // A list of ours may hold the word "Word" with the clue "Clue".
    let can_repeat = names != ["Word", "Clue"];
    for (place, line) in lines.iter_mut().enumerate() {
        let is_again = line.filled().eq(&names) || (place == header + 1 && has_names(line));
        if place == header || (can_repeat && is_again) {
            line.role = Role::Header;
        } else if place < header && header <= MOST_ABOVE && line.is_entry() {
            line.role = Role::Heading;
        }
    }
    Some(header)
}

/// The row that has the usual names of columns, if only headings stand above it.
pub(super) fn named(lines: &[Line]) -> Option<usize> {
    let could_be_above = |line: &Line| {
        let is_label = |cell: &str| !word::is_plain(cell, 1);
        !line.is_cut || line.filled().count() == 1 || line.filled().next().is_some_and(is_label)
    };
    let place = lines.iter().take(MOST_ABOVE + 1).position(has_names)?;
    // Alone, "English, French, German" is three words.
    let has_words = lines[place]
        .filled()
        .any(|cell| names::column(cell) == Some(Name::Word));
    ((has_words || place + 1 < lines.len()) && lines[..place].iter().all(could_be_above))
        .then_some(place)
}

/// "Animal, Clue" and "country, capital, area" name columns; "tip, hint" and "word, mot" are entries.
fn has_names(line: &Line) -> bool {
    let names: Vec<Option<Name>> = line.filled().map(names::column).collect();
    let [first, .., last] = names[..] else {
        return false;
    };
    let has = |name| names.contains(&Some(name));
    let known = names.iter().flatten().count();
    let is_capital = !line.filled().any(names::starts_small);

    let is_ours = |cell: &str| ["word", "words", "clue"].contains(&&*cell.to_ascii_lowercase());
    let is_short = line.filled().all(|cell| word::length(cell) <= 2);
    let is_labelled = is_capital && is_short && line.filled().any(is_ours);
    let is_pair = (has(Name::Clue) && first != last) || [first, last] == [Some(Name::Language); 2];
    let is_named = known >= 2
        && (known * 2 >= names.len() || known > 2 || has(Name::Word))
        && (is_capital || names.len() > 2 || is_pair);
    line.is_cut && line.marker.is_none() && (is_named || is_labelled)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Empty,
    Number,
    Small,
    Capital,
    /// In letters other than Latin ones.
    OtherScript,
}

fn shape(cell: &str) -> Shape {
    match cell.chars().find(|&each| is_letter(each)) {
        _ if cell.is_empty() => Shape::Empty,
        None => Shape::Number,
        Some('\u{370}'..'\u{1e00}' | '\u{1f00}'..) => Shape::OtherScript,
        _ if names::starts_small(cell) => Shape::Small,
        _ => Shape::Capital,
    }
}

/// The first wide row, if it has words where the rest have numbers or another script, or capitals
/// where they have none, or capitals and one usual name. If it merely could be a header, it is put in doubt.
fn by_shape(lines: &mut [Line], split: Split) -> Option<usize> {
    let is_wide = |line: &Line| line.is_entry() && line.is_cut && line.filled().count() > 1;
    let place = lines.iter().take(MOST_ABOVE + 1).position(is_wide)?;
    let (first, rest) = lines[place..].split_first_mut()?;
    let rest: Vec<&Line> = rest
        .iter()
        .filter(|line| is_wide(line))
        .take(SAMPLE)
        .collect();
    let is_label = |cell: &str| {
        shape(cell) != Shape::Number && word::length(cell) <= 3 && !word::is_sentence(cell)
    };
    if rest.len() < 2 || first.marker.is_some() || !first.filled().all(is_label) {
        return None;
    }
    let sign = |column: usize| {
        let is_over = |below| nearly_all(&rest, |line| shape(line.cell(column)) == below);
        match shape(first.cell(column)) {
            Shape::Empty => 0,
            _ if is_over(Shape::Number) => 2,
            Shape::Small | Shape::Capital if is_over(Shape::OtherScript) => 2,
            Shape::Capital if is_over(Shape::Small) => 1,
            _ => 0,
        }
    };
    let is_even = rest
        .iter()
        .all(|line| line.cells.len() == first.cells.len());
    let is_table = split.delimiter().is_some()
        && is_even
        && first.filled().all(|cell| word::is_plain(cell, 2));
    let has_name = first.filled().any(|cell| names::column(cell).is_some());
    let is_wide = first.filled().count() > 2;
    let is_labelled = is_table && is_wide && has_name && !first.filled().any(names::starts_small);
    if is_labelled || (0..first.cells.len().min(SAMPLE)).map(sign).sum::<usize>() >= 2 {
        return Some(place);
    }
    if is_table && (has_name || is_wide) {
        first.role = Role::Doubtful(Doubt::Header);
    }
    None
}
