//! A line that lacks the marker or the separator that the rest have. It is never simply kept.

use super::Place;
use crate::characters::is_letter;
use crate::lists::table::lines::{Line, Role};
use crate::lists::table::{Doubt, marker, names, word};

/// A line with more words than this is no heading.
const HEADING_WORDS: usize = 7;
/// After a line this long, even a capital may start the rest of it.
const FULL_LINE: usize = 50;

impl Place<'_> {
    pub(super) fn role_of_outsider(&self) -> Role {
        let text = self.text();
        let is_item = self.usual.is_marked && self.line.marker.is_some();
        if !text.contains(is_letter) && !is_item {
            Role::Note
        } else if self.is_wrapped() {
            Role::Wrapped
        } else if names::is_title(text) && !is_item {
            Role::Heading
        } else if self.has_own_divider(4) && !self.is_over_items() {
            Role::Doubtful(Doubt::OtherLayout)
        } else if is_item || self.could_be_word() {
            Role::Doubtful(if self.lacks_marker() {
                Doubt::OtherLayout
            } else {
                Doubt::NoClue
            })
        } else if word::length(text) > HEADING_WORDS || text.ends_with('.') {
            Role::Note
        } else {
            Role::Heading
        }
    }

    /// Whether it was cut at a divider, after `most` words or fewer.
    fn has_own_divider(&self, most: usize) -> bool {
        self.line.cells.len() > 1 && word::length(self.line.cell(0)) <= most
    }

    /// Whether it lacks the marker, and stands where the heading of marked rows would.
    fn is_over_items(&self) -> bool {
        let is_before_item = self.after.is_some_and(|after| after.marker.is_some());
        let is_like_heading =
            is_before_item && !self.line.is_cut && names::starts_capital(self.text());
        self.lacks_marker() && (self.leads() || is_like_heading)
    }

    fn could_be_word(&self) -> bool {
        let is_over_rows = self.is_over_items() || (self.leads() && self.is_capitalised());
        let is_too_long = self.usual.is_short && word::length(self.text()) > 2;
        !(is_over_rows
            || is_too_long
            || self.stands_apart()
            || self.is_shouted()
            || word::is_sentence(self.text()))
    }

    /// Whether it is the rest of the clue on the line before.
    fn is_wrapped(&self) -> bool {
        let (usual, line, text) = (self.usual, self.line, self.text());
        let has_clue = |before: &&Line| {
            before.role == Role::Wrapped || (before.is_entry() && before.cells.len() > 1)
        };
        let can_follow = usual.is_cut && !line.starts_group;
        let Some(before) = self.before.filter(has_clue).filter(|_| can_follow) else {
            return false;
        };
        let is_joining = |word: Option<&str>| word.is_some_and(names::is_joining);
        let is_unfinished =
            before.text.ends_with([',', '-']) || is_joining(before.text.rsplit(' ').next());

        if line.is_cut {
            is_unfinished
        } else if usual.is_marked && line.marker.is_some() {
            line.indent > before.indent + 1
        } else if is_unfinished || line.indent > before.indent || text.starts_with('(') {
            true
        } else if (self.has_own_divider(2) && !(usual.has_tabs && text.ends_with('.')))
            || names::is_title(text)
            || self.is_shouted()
        {
            false
        } else if usual.is_marked {
            // A heading would have the numbers start again.
            let counts_on = self.after.is_none_or(|after| {
                after.marker.is_none() || marker::number(&after.lead) > Some(1)
            });
            let shortest = if counts_on { FULL_LINE / 2 } else { FULL_LINE };
            let is_full = before.text.len() >= shortest && !word::is_sentence(&before.text);
            is_full || !names::starts_capital(text) || word::is_sentence(text)
        } else if usual.has_tabs {
            // Quizlet gives every card its tab, so a line of words without one belongs to the card before.
            word::length(text) > 1 + usize::from(names::starts_capital(text))
        } else if names::starts_capital(text) {
            false
        } else {
            (usual.is_short && word::length(text) > 2)
                || (!usual.starts_small && names::starts_small(text))
                || is_joining(text.split_once(' ').map(|(first, _)| first))
                || text.ends_with('.')
        }
    }
}
