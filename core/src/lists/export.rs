//! A list as text that reads back unchanged.

use super::formula::looks_like_formula;
use super::{List, Options, read, suggest_language};
use crate::Entry;

impl List {
    /// The entries as CSV for a spreadsheet: UTF-8 with a byte-order mark, commas and CRLF.
    /// The header names the language when the words alone would suggest another.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("\u{feff}Word");
        if suggest_language(self.entries().iter().map(Entry::word)) != self.language() {
            csv.extend([" (", self.language().slug(), ")"]);
        }
        csv.push_str(",Clue\r\n");
        for entry in self.entries() {
            push_cell(&mut csv, entry.word());
            csv.push(',');
            push_cell(&mut csv, entry.clue().unwrap_or_default());
            csv.push_str("\r\n");
        }
        csv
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

fn push_cell(csv: &mut String, text: &str) {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    // Semicolons too: some spreadsheets split at them, and what follows could be a formula.
    if text.contains([',', ';', '"']) {
        csv.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        csv.extend([guard, text]);
    }
}
