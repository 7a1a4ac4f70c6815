//! A line that lacks the marker or the separator that the rest have. It is never simply kept.

use super::Place;
use crate::characters::is_letter;
use crate::lists::table::lines::{Line, Role};
use crate::lists::table::{Doubt, names, word};

/// A line with more words than this is no heading.
const HEADING_WORDS: usize = 7;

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
        } else if self.has_own_divider(4) && !(self.lacks_marker() && self.leads()) {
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

    fn could_be_word(&self) -> bool {
        let is_over_rows = self.leads() && (self.lacks_marker() || self.is_capitalised());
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
        let can_follow = usual.is_cut && !line.starts_group && !line.is_cut;
        let Some(before) = self.before.filter(has_clue).filter(|_| can_follow) else {
            return false;
        };
        let is_joining = |word: Option<&str>| word.is_some_and(names::is_joining);
        let is_unfinished =
            before.text.ends_with([',', '-']) || is_joining(before.text.rsplit(' ').next());

        if usual.is_marked && line.marker.is_some() {
            line.indent > before.indent + 1
        } else if is_unfinished || line.indent > before.indent || text.starts_with('(') {
            true
        } else if self.has_own_divider(2) || names::is_title(text) || self.is_shouted() {
            false
        } else if usual.is_marked {
            !names::starts_capital(text) || word::is_sentence(text)
        } else if names::starts_capital(text) {
            // Quizlet gives every card its tab, so a line between two cards belongs to the first.
            usual.has_tabs && word::length(text) > 2 && self.after.is_some_and(|after| after.is_cut)
        } else {
            (usual.is_short && word::length(text) > 2)
                || (!usual.starts_small && names::starts_small(text))
                || is_joining(text.split_once(' ').map(|(first, _)| first))
                || text.ends_with('.')
        }
    }
}
