//! A list as text that reads back unchanged.

use super::{List, Options, csv, read, suggest_language};
use crate::Entry;

impl List {
    /// The entries as CSV for a spreadsheet: UTF-8 with a byte-order mark, commas and CRLF.
    /// The header names the language when the words alone would suggest another.
    pub fn to_csv(&self) -> String {
        let is_plain = suggest_language(self.entries().iter().map(Entry::word)) == self.language();
        (!is_plain)
            .then(|| csv::write(self.entries(), &format!(" ({})", self.language().slug())))
            // A list at the very limit has no room for the note.
            .filter(|noted| noted.len() <= Self::MAX_BYTES)
            .unwrap_or_else(|| csv::write(self.entries(), ""))
    }

    /// The entries as text to edit: `word: clue` lines, or CSV if those would be read otherwise.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for entry in self.entries() {
            text.push_str(entry.word());
            text.extend(entry.clue().into_iter().flat_map(|clue| [": ", clue]));
            text.push('\n');
        }
        let options = Options {
            language: Some(self.language()),
            ..Options::default()
        };
        if read(&text, options).is_ok_and(|reading| reading.entries == self.entries()) {
            text
        } else {
            self.to_csv().replace(['\u{feff}', '\r'], "")
        }
    }
}
