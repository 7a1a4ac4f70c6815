//! A list as text that reads back unchanged.

use super::link::{read_settings, write_settings};
use super::{Controls, Hearing, LinkKind, List, Setup, Table, csv};
use crate::{Alphabet, Entry};

/// How the header's last cell starts in an exported file.
const MARK: &str = "Hangman ";

impl List {
    /// The entries as CSV for a spreadsheet: UTF-8 with a byte-order mark, commas and CRLF.
    /// Unless they are plain words that suggest their own language, the header names the language,
    /// and that has every cell read exactly as it stands.
    pub fn to_csv(&self) -> String {
        let words: Vec<&str> = self.entries().iter().map(Entry::word).collect();
        let is_plain = Alphabet::suggest(&words).alphabet.tag() == self.alphabet().tag()
            && !self.entries().iter().any(Entry::has_more_than_letters);
        (!is_plain)
            .then(|| csv::write(self.entries(), &format!(" ({})", self.alphabet().tag())))
            // A list at the very limit has no room for the note.
            .filter(|noted| noted.len() <= Self::MAX_BYTES)
            .unwrap_or_else(|| csv::write(self.entries(), ""))
    }

    /// The whole list as a file: [`Self::to_csv`], with the set-up and the name in one more cell of
    /// the header. [`Draft::set_text`](super::Draft::set_text) reads it.
    pub fn to_file(&self) -> String {
        let plain = self.to_csv();
        let settings = write_settings(self, LinkKind::List);
        let mut cell = String::from(",");
        csv::push_cell(&mut cell, &format!("{MARK}{settings}: {}", self.name()));
        let labelled = plain.replacen("\r\n", &(cell + "\r\n"), 1);
        // A list at the very limit has no room for the label.
        if labelled.len() <= Self::MAX_BYTES {
            labelled
        } else {
            plain
        }
    }

    /// The entries as text to edit: `word: clue` lines, or CSV if those would be read otherwise.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for entry in self.entries() {
            text.push_str(entry.word());
            text.extend(entry.clue().into_iter().flat_map(|clue| [": ", clue]));
            text.push('\n');
        }
        let mut controls = Controls::default();
        controls.alphabet = Some(self.alphabet().clone());
        if Table::read(&text, &controls).is_ok_and(|table| table.entries == self.entries()) {
            text
        } else {
            self.to_csv().replace(['\u{feff}', '\r'], "")
        }
    }
}

/// What an exported file says about its list.
pub(super) struct Label {
    pub name: String,
    pub alphabet: Alphabet,
    pub setup: Setup,
    pub hearing: Hearing,
}

/// The label in `text`, and the text without it. A spreadsheet may have changed the delimiter.
pub(super) fn take_label(text: &str) -> Option<(Label, String)> {
    let (header, rows) = text.split_at(text.find(['\r', '\n'])?);
    let (columns, cell) = header.split_once(MARK)?;
    let (columns, cell) = match columns.strip_suffix('"') {
        Some(columns) => (columns, cell.rsplit_once('"')?.0.replace("\"\"", "\"")),
        None => (columns, cell.to_owned()),
    };
    let columns = columns.strip_suffix([',', ';', '\t'])?;
    let (settings, name) = cell.split_once(':')?;
    let (_, alphabet, setup, hearing) = read_settings(settings).ok()?;
    let label = Label {
        name: name.trim().to_owned(),
        alphabet,
        setup,
        hearing,
    };
    Some((label, [columns, rows].concat()))
}
