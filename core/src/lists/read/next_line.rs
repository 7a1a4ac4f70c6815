//! A word on one line, and its clue on the next.

use super::rows::{MOST_ABOVE, Row};
use super::{aside, marks, names};

/// Whether `rows` can hardly be anything else: only every other one is numbered, or they stand in
/// pairs of a word and a much longer line.
pub(super) fn is_likely(rows: &[Row]) -> bool {
    let body = &rows[rows_above(rows)..];
    let pairs = || body.chunks_exact(2).map(|pair| (&pair[0], &pair[1]));
    let words = || body.iter().step_by(2);
    let is_alternating = words().all(is_numbered) && !pairs().any(|(_, clue)| is_numbered(clue));
    let is_spaced = || {
        pairs()
            .all(|(word, clue)| is_next(word, clue) && is_definition(&word.cells[0], clue.source))
            && body
                .windows(2)
                .skip(1)
                .step_by(2)
                .all(|rows| !is_next(&rows[0], &rows[1]))
    };
    let is_word = |row: &&Row| {
        let word = aside::word(&row.cells[0]);
        marks::is_wordlike(word, 4) && marks::split_at_divider(word).is_none()
    };
    body.len() >= 4
        && !body.iter().any(Row::is_heading)
        && words().filter(is_word).count() * 3 >= words().count() * 2
        && (is_alternating || is_spaced())
}

/// Under a heading, "cat, dog, hen" and "cat - it purrs" are long too.
fn is_definition(word: &str, line: &str) -> bool {
    line.len() >= aside::word(word).len() * 2
        && line.split_whitespace().count() >= 3
        && !line
            .split([',', ';', '\t'])
            .all(|part| marks::is_wordlike(part, 2))
        && !marks::split_at_divider(line).is_some_and(|(word, _)| marks::is_wordlike(word, 1))
}

/// How many rows stand above the first word.
pub(super) fn rows_above(rows: &[Row]) -> usize {
    let numbered = rows.iter().take(MOST_ABOVE + 1).position(is_numbered);
    numbered.unwrap_or_else(|| match rows {
        [first, second, third, ..] => {
            let stands_apart = !is_next(first, second) && is_next(second, third);
            usize::from(stands_apart || first.is_heading() || names::is_title(first.source))
        }
        _ => 0,
    })
}

/// Each row that is not a clue, with the row of its clue. A number or an empty line starts a new
/// word, so that one missing clue does not put the rest out of step.
pub(super) fn pair<'a>(rows: &'a [Row<'a>]) -> Vec<(&'a Row<'a>, Option<&'a Row<'a>>)> {
    let is_double_spaced = !rows.windows(2).any(|rows| is_next(&rows[0], &rows[1]));
    let mut rows = rows.iter().peekable();
    let mut pairs = Vec::new();
    while let Some(word) = rows.next() {
        let clue = rows.next_if(|next| {
            let is_near = is_double_spaced || is_numbered(word) || is_next(word, next);
            is_near && !is_numbered(next) && !word.is_heading() && !next.is_heading()
        });
        pairs.push((word, clue));
    }
    pairs
}

fn is_numbered(row: &Row) -> bool {
    row.is_marked && marks::after_bullet(row.source.trim_start(), true).is_none()
}

fn is_next(row: &Row, next: &Row) -> bool {
    next.line == row.line + 1
}
