//! What most rows are like.

use crate::characters::is_sign;
use crate::lists::table::lines::{Line, Role};
use crate::lists::table::{Columns, SAMPLE, Split, count, most, names, nearly_all, word};

pub(super) struct Usual {
    pub columns: Columns,
    pub has_header: bool,
    pub has_tabs: bool,
    /// They have a separator.
    pub is_cut: bool,
    pub has_clue: bool,
    /// They have a number or a bullet.
    pub is_marked: bool,
    pub is_double_spaced: bool,
    /// Their words are one or two words long, and not phrases or titles.
    pub is_short: bool,
    pub starts_small: bool,
    pub is_all_capitals: bool,
    /// How many cells they have.
    pub width: usize,
}

impl Usual {
    pub fn of(lines: &[Line], columns: Columns, split: Split) -> Self {
        let entries = lines.iter().filter(|line| line.is_entry());
        let mut rows: Vec<&Line> = entries.take(SAMPLE).collect();

        // Wrapped lines and headings may outnumber the real rows, so each step sets them aside.
        let (cut, all) = count(&rows, |line| line.cells.len() > 1);
        let is_cut = match split {
            Split::Lines => cut * 2 > all || (cut > 1 && cut * 3 > all),
            _ => cut > 0,
        };
        rows.retain(|line| !is_cut || line.cells.len() > 1);
        let (marked, all) = count(&rows, |line| line.marker.is_some());
        let is_marked = marked > 1 && marked * if is_cut { 2 } else { 3 } > all;
        rows.retain(|line| !is_marked || line.marker.is_some());

        let word = |line: &&Line| word::split(line.cell(columns.word)).0;
        // A group's first line is the likeliest to be a heading.
        let is_double_spaced = nearly_all(&rows, |line| line.starts_group);
        let is_typical = |line: &&&Line| {
            is_double_spaced || is_cut || is_marked || rows.len() < 4 || !line.starts_group
        };
        let words: Vec<String> = rows.iter().filter(is_typical).map(word).collect();
        // In a short list, the one row that is being judged must not change what is usual.
        let all_but_few = |test: fn(&str) -> bool| {
            let (passed, all) = count(&words, |word| test(word));
            (passed > 1 && passed + 1 >= all) || nearly_all(&words, |word| test(word))
        };
        let starts_small = all_but_few(names::starts_small);
        let (signed, all) = count(&rows, |line| word(line).contains(is_sign));
        let are_titles = !starts_small && signed > 1 && signed * 4 > all;
        let is_filled = |column| most(&rows, |line| !line.cell(column).is_empty());
        let is_reached = |&width: &usize| most(&rows, |line| line.cells.len() >= width);
        Self {
            columns,
            has_header: lines.iter().any(|line| line.role == Role::Header),
            has_tabs: split == Split::Tabs,
            is_cut,
            has_clue: columns.clue.is_some_and(is_filled),
            is_marked,
            is_double_spaced,
            is_short: !are_titles && all_but_few(|word| word::length(word) <= 2),
            starts_small,
            is_all_capitals: most(&words, |word| names::is_all_capitals(word)),
            width: (1..).take_while(is_reached).count(),
        }
    }
}
