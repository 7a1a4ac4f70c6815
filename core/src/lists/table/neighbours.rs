//! Rows that don't look like the rest. Each is joined, left out or put in doubt.

mod insider;
mod outsider;
mod usual;

use super::lines::{Line, Role};
use super::{Columns, Doubt, Split, names};
use usual::Usual;

/// A doubt that more rows than this share, and over a quarter of them, is how the list is written.
const FEW: usize = 3;
const HABITS: [Doubt; 4] = [
    Doubt::NoClue,
    Doubt::OtherLayout,
    Doubt::ExtraCells,
    Doubt::SeveralLines,
];

/// A line among its neighbours. Those before it have been judged.
struct Place<'a> {
    usual: &'a Usual,
    before: Option<&'a Line>,
    line: &'a Line,
    after: Option<&'a Line>,
}

pub(super) fn compare(lines: &mut [Line], columns: Columns, split: Split) {
    let usual = Usual::of(lines, columns, split);
    for at in 0..lines.len() {
        let place = Place {
            usual: &usual,
            before: lines[..at].last(),
            line: &lines[at],
            after: lines.get(at + 1),
        };
        if let Some(role) = place.line.is_entry().then(|| place.other_role()).flatten() {
            lines[at].role = role;
        }
    }
    let entries = lines.iter().filter(|line| line.is_entry()).count();
    for doubt in HABITS {
        let has_it = |line: &&mut Line| line.role == Role::Doubtful(doubt);
        let alike: Vec<&mut Line> = lines.iter_mut().filter(has_it).collect();
        if alike.len() > FEW && alike.len() * 4 > entries {
            alike.into_iter().for_each(|line| line.role = Role::Entry);
        }
    }
}

impl Place<'_> {
    /// What the line is, if it is not an entry like the rest.
    fn other_role(&self) -> Option<Role> {
        if self.is_lone_header() {
            Some(Role::Header)
        } else if self.has_items_under_it() {
            Some(Role::Heading)
        } else if self.is_example() {
            Some(Role::Note)
        } else if self.lacks_marker() || (self.usual.is_cut && !self.line.is_cut) {
            Some(self.role_of_outsider())
        } else {
            self.role_of_insider()
        }
    }

    fn text(&self) -> &str {
        self.line.text.trim()
    }

    fn is_one_cell(&self) -> bool {
        self.line.filled().count() == 1
    }

    fn lacks_marker(&self) -> bool {
        self.usual.is_marked && self.line.marker.is_none()
    }

    /// Whether it opens the list, or a group of rows after an empty line or a heading.
    fn leads(&self) -> bool {
        let is_row = |before: &Line| before.is_entry() || before.role == Role::Wrapped;
        (self.line.starts_group || !self.before.is_some_and(is_row)) && self.after.is_some()
    }

    /// Whether it has an empty line on either side, and the rows have not.
    fn stands_apart(&self) -> bool {
        let is_spaced = |line: &Line| line.starts_group;
        self.line.starts_group && self.after.is_some_and(is_spaced) && !self.usual.is_double_spaced
    }

    /// Whether it starts with a capital where the rest don't.
    fn is_capitalised(&self) -> bool {
        self.usual.starts_small && names::starts_capital(self.text())
    }

    /// Whether it is all capitals where the rest are not, and too long for an abbreviation.
    fn is_shouted(&self) -> bool {
        let text = self.text();
        !self.usual.is_all_capitals && names::is_all_capitals(text) && text.chars().count() > 4
    }

    /// "Word" over one column. Among lower-case words, a lower-case "word" is one of them.
    fn is_lone_header(&self) -> bool {
        let is_word = |name: &&str| self.text().eq_ignore_ascii_case(name);
        ["word", "words"].iter().any(is_word)
            && !(self.usual.starts_small && names::starts_small(self.text()))
            && !self.usual.has_header
            && self.line.marker.is_none()
            && self.leads()
    }

    /// The only item under a word and its clue, such as "- Example: She was brave."
    fn is_example(&self) -> bool {
        let is_outer = |other: &Line| other.indent + 1 < self.line.indent;
        let is_word = |before: &Line| before.is_entry() && before.is_cut && is_outer(before);
        self.line.marker.is_some()
            && self.line.is_cut
            && self.before.is_some_and(is_word)
            && self.after.is_none_or(is_outer)
    }

    fn has_items_under_it(&self) -> bool {
        let is_under = |after: &Line| after.marker.is_some() && after.indent > self.line.indent + 1;
        self.line.marker.is_some() && self.is_one_cell() && self.after.is_some_and(is_under)
    }
}
