//! A line that is laid out as the rest are, but may not read as they do.

use super::Place;
use crate::characters::is_digit;
use crate::lists::table::divider::Divider;
use crate::lists::table::lines::Role;
use crate::lists::table::{Doubt, names, word};

impl Place<'_> {
    pub(super) fn role_of_insider(&self) -> Option<Role> {
        let cell = self.line.cell(self.usual.columns.word);
        let is_bare = self.line.marker.is_none() && self.is_one_cell();
        if is_bare && self.reads_as_heading() {
            Some(Role::Heading)
        } else if is_bare && self.reads_as_note() {
            Some(Role::Note)
        } else {
            self.doubt(cell, &word::split(cell).0).map(Role::Doubtful)
        }
    }

    fn reads_as_heading(&self) -> bool {
        let text = self.text();
        let is_title = names::is_title(text) && self.after.is_some();
        if self.usual.has_header {
            return is_title && text.contains(is_digit);
        }
        // "Famous last words" is no title among other phrases.
        (is_title && (self.usual.is_short || self.before.is_none() || text.contains(is_digit)))
            || (self.is_capitalised() && self.stands_apart())
            || (self.is_shouted() && self.leads())
    }

    fn reads_as_note(&self) -> bool {
        let text = self.text();
        let is_introduction = self.leads() && self.is_capitalised();
        let is_sentence = word::length(text) > 3 && (word::is_sentence(text) || is_introduction);
        let is_bracketed = text.starts_with('(') && text.find(')') == Some(text.len() - 1);
        !self.usual.has_header && (is_bracketed || (self.usual.is_short && is_sentence))
    }

    fn doubt(&self, cell: &str, word: &str) -> Option<Doubt> {
        let (usual, line) = (self.usual, self.line);
        let has_cell = |test: fn(&str) -> bool| line.filled().any(test);
        let has_extra = line
            .cells
            .iter()
            .skip(usual.width)
            .any(|cell| !cell.trim().is_empty());
        let lacks_clue = usual
            .columns
            .clue
            .is_some_and(|clue| line.cell(clue).is_empty());
        let doubts = [
            (Doubt::Garbled, has_cell(is_garbled)),
            (Doubt::Uncut, self.has_separator_in(cell, word)),
            (Doubt::SeveralLines, has_cell(|cell| cell.contains('\n'))),
            (Doubt::OtherLayout, !usual.is_cut && line.cells.len() > 1),
            (Doubt::ExtraCells, has_extra && !usual.has_header),
            (Doubt::NoClue, lacks_clue && usual.has_clue),
            (
                Doubt::Heading,
                cell.ends_with(':') || (!usual.is_cut && self.stands_out(word)),
            ),
        ];
        doubts
            .into_iter()
            .find(|doubt| doubt.1)
            .map(|doubt| doubt.0)
    }

    /// Commas and colons are at home in phrases, and dashes and tabs are not.
    fn has_separator_in(&self, cell: &str, word: &str) -> bool {
        let is_whole_line = self.usual.is_short && !self.line.is_cut;
        !word::is_plain(cell, usize::MAX)
            && (cell.contains('\t')
                || Divider::first(word).is_some_and(|(divider, _)| divider.is_telling())
                || (is_whole_line && word.contains([',', ';', ':', '#'])))
    }

    fn stands_out(&self, word: &str) -> bool {
        let is_odd_size =
            self.usual.is_short && (word::length(word) > 3 || word.contains(is_digit));
        let is_odd_case = self.is_shouted() || (self.is_capitalised() && self.leads());
        is_odd_size || (is_odd_case && self.line.marker.is_none() && !self.usual.has_header)
    }
}

/// Whether `text` has an unreadable character, an HTML entity, or UTF-8 that was read as Windows-1252 (Ã© for é).
fn is_garbled(text: &str) -> bool {
    let is_mangled = |rest: &str| rest.starts_with(|each| matches!(each, '¡'..='º' | '¼'));
    let is_entity = |rest: &str| {
        rest.split_once(';')
            .is_some_and(|(name, _)| word::is_plain(name, 1) && !name.starts_with(' '))
    };
    text.split('&').skip(1).any(is_entity)
        || !text.is_ascii()
            && (text.contains(char::REPLACEMENT_CHARACTER)
                || text.contains("â€")
                || text.split('Ã').skip(1).any(is_mangled))
}
