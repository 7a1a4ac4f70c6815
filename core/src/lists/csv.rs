//! Entries as CSV: UTF-8 with a byte-order mark, commas and CRLF.

use super::formula::looks_like_formula;
use crate::Entry;

/// `note` follows the heading of the words' column.
pub(super) fn write(entries: &[Entry], note: &str) -> String {
    let mut csv = ["\u{feff}Word", note, ",Clue\r\n"].concat();
    for entry in entries {
        push_cell(&mut csv, entry.word());
        csv.push(',');
        push_cell(&mut csv, entry.clue().unwrap_or_default());
        csv.push_str("\r\n");
    }
    csv
}

pub(crate) fn push_cell(csv: &mut String, text: &str) {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    // Semicolons too: some spreadsheets split at them, and what follows could be a formula.
    if text.contains([',', ';', '"']) {
        csv.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        csv.extend([guard, text]);
    }
}
