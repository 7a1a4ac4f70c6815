//! Numbered items that stand side by side on a page.

use crate::lists::table::{marker, most};

/// `text` with an item a line, in the order of their numbers, and the line that each was on.
/// `None` unless most numbered lines have several items.
pub(in crate::lists::table) fn unstack(text: &str) -> Option<(String, Vec<usize>)> {
    let is_numbered = |line: &&str| {
        line.split_whitespace()
            .next()
            .is_some_and(marker::is_item_number)
    };
    let numbered: Vec<&str> = text.lines().filter(is_numbered).collect();
    // The last line of the first column may have nothing beside it.
    let but_last = &numbered[..numbered.len().saturating_sub(1).max(1).min(numbered.len())];
    if !most(but_last, |line| items(line).len() > 1) {
        return None;
    }
    let mut rows: Vec<(&str, usize)> = Vec::new();
    let mut block = 0;
    for (line, number) in text.lines().chain([""]).zip(1..) {
        if is_numbered(&line) {
            rows.extend(items(line).into_iter().map(|item| (item, number)));
        } else {
            rows[block..].sort_by_key(|row| marker::number(row.0));
            // "1. bank: 2. a river's side" has numbers too, but not each one once.
            let is_same =
                |pair: &[(&str, usize)]| marker::number(pair[0].0) == marker::number(pair[1].0);
            if rows[block..].windows(2).any(is_same) {
                return None;
            }
            rows.push((line, number));
            block = rows.len();
        }
    }
    let text = rows.iter().flat_map(|row| [row.0, "\n"]).collect();
    Some((text, rows.iter().map(|row| row.1).collect()))
}

/// The parts of a numbered `line`, each from a number that is higher than the last.
fn items(line: &str) -> Vec<&str> {
    let (mut items, mut start, mut place) = (Vec::new(), 0, 0);
    let mut last = marker::number(line);
    for part in line.split([' ', '\t']) {
        let has_more = place + part.len() < line.trim_end().len();
        if marker::is_item_number(part) && marker::number(part) > last && has_more {
            items.push(line[start..place].trim());
            (start, last) = (place, marker::number(part));
        }
        place += part.len() + 1;
    }
    items.push(line[start..].trim());
    items
}
