//! Numbered items that stand side by side on a page.

use crate::lists::table::{marker, most};

/// What may stand between two items, on a page or in a spreadsheet's file.
const GAPS: [char; 5] = [' ', '\t', ',', ';', '"'];
/// How far apart the numbers of neighbours may be, when some were taken out.
const LONGEST_STEP: u32 = 3;

/// `text` with an item a line, in the order of their numbers, and the line that each was on.
/// `None` unless most numbered lines have several items.
pub(in crate::lists::table) fn unstack(text: &str) -> Option<(String, Vec<usize>)> {
    let is_numbered = |line: &&str| number(line.trim_start_matches(GAPS)).is_some();
    let mut numbered: Vec<&str> = text.lines().filter(is_numbered).collect();
    // The last line of the first column may have nothing beside it.
    numbered.truncate(numbered.len().max(2) - 1);
    if !most(numbered, |line| items(line).len() > 1) {
        return None;
    }
    let mut rows: Vec<(&str, usize)> = Vec::new();
    let mut block = 0;
    for (line, number) in text.lines().zip(1..) {
        if is_numbered(&line) {
            rows.extend(items(line).into_iter().map(|item| (item, number)));
        } else if !line.trim().is_empty() {
            put_in_order(&mut rows[block..])?;
            rows.push((line, number));
            block = rows.len();
        }
    }
    put_in_order(&mut rows[block..])?;
    let text = rows.iter().flat_map(|row| [row.0, "\n"]).collect();
    Some((text, rows.iter().map(|row| row.1).collect()))
}

/// `None` unless their numbers then count up, as those of "1. Apollo - flew in 1969. It landed" don't.
fn put_in_order(items: &mut [(&str, usize)]) -> Option<()> {
    let number = |item: &(&str, usize)| number(item.0).unwrap_or(0);
    items.sort_unstable_by_key(number);
    let is_step = |pair: &[(&str, usize)]| {
        (1..=LONGEST_STEP).contains(&(number(&pair[1]) - number(&pair[0])))
    };
    items.windows(2).all(is_step).then_some(())
}

/// The number that `text` starts with: "3.", "c)", or 3 in a cell of its own.
fn number(text: &str) -> Option<u32> {
    let (part, rest) = text.split_at(text.find(GAPS).unwrap_or(text.len()));
    match part.as_bytes() {
        &[letter @ b'a'..=b'z', b')'] => Some(letter.into()),
        _ if marker::is_item_number(part) => marker::number(part),
        _ => part
            .parse()
            .ok()
            .filter(|_| rest.starts_with(['\t', ',', ';'])),
    }
}

/// The parts of a numbered `line`, each from its number.
fn items(line: &str) -> Vec<&str> {
    let line = line.trim_matches(GAPS);
    let (mut items, mut start, mut place) = (Vec::new(), 0, 0);
    for part in line.split(GAPS) {
        if place > 0 && place + part.len() < line.len() && number(&line[place..]).is_some() {
            items.push(line[start..place].trim_matches(GAPS));
            start = place;
        }
        place += part.len() + 1;
    }
    items.push(&line[start..]);
    items
}
