//! What is said about how a pasted list or a file was read.

use hangman_core::Language;
use hangman_core::lists::{Encoding, FileError, Note, Reading, Reason, Split, TopLine};

use super::{count, lists};

pub const UNREADABLE: &str =
    "That file could not be opened. Open it yourself, copy the words and paste them here.";
/// How much of a row is quoted.
const QUOTED: usize = 60;

pub fn bad_file(error: FileError) -> &'static str {
    match error {
        FileError::Workbook => {
            "That is a spreadsheet workbook. Copy its cells and paste them here, or save it as CSV."
        }
        FileError::Document => {
            "That is a document. Open it, copy the words and paste them here, or save it as plain text or CSV."
        }
        FileError::Picture => {
            "That is a picture, and words can’t be read from one. Type or paste them here."
        }
        FileError::TooLarge => {
            "That file is too large: a list holds up to 1 MB. Split it into several."
        }
        _ => "That file is not text. Paste the words here, or choose a plain text or CSV file.",
    }
}

pub fn split(split: Split) -> &'static str {
    match split {
        Split::Lines => "A word a line",
        Split::Tabs => "Word, tab, clue",
        Split::Commas => "Word, comma, clue",
        Split::Semicolons => "Word, semicolon, clue",
        Split::Bars => "Word, bar, clue",
        Split::Aligned => "Word, spaces, clue",
        Split::NextLine => "Word, clue on the next line",
        Split::Words => "All words, no clues",
        Split::Spaces => "Words between spaces",
        other => other.slug(),
    }
}

pub fn encoding(encoding: Encoding) -> &'static str {
    match encoding {
        Encoding::Utf8 => "UTF-8",
        Encoding::Utf16Le => "UTF-16",
        Encoding::Utf16Be => "UTF-16, big-endian",
        Encoding::Western => "Western (Windows-1252)",
        Encoding::Turkish => "Turkish (Windows-1254)",
        Encoding::Cyrillic => "Cyrillic (Windows-1251)",
        Encoding::Greek => "Greek (Windows-1253)",
        Encoding::Mac => "Western (Mac)",
        other => other.slug(),
    }
}

pub fn reason(reason: Reason, language: Language) -> String {
    match reason {
        Reason::Entry(error) => lists::fault(error, language),
        Reason::Repeat(line) => format!("is a repeat of line {line}"),
        Reason::NoWord => "is a clue with no word".into(),
        _ => "is a heading".into(),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::UnusedCells(line) => format!(
            "Only the word and the clue are kept. Other columns, first seen on line {line}, are not."
        ),
        Note::JoinedLines(line) => {
            format!("A cell in quotes runs on from line {line}. Its lines were joined.")
        }
        Note::Garbled(line) => format!("The clue on line {line} looks garbled. Check its accents."),
        _ => "Check the preview.".into(),
    }
}

/// "5 words to save, 1 row left out. Line 1 is the title."
pub fn totals(reading: &Reading) -> String {
    let words = lists::words(reading.entries.len());
    let mut totals: String = match reading.left_out.len() {
        0 if reading.entries.is_empty() => "No words yet.".into(),
        0 => format!("{words} to save."),
        rows => format!("{words} to save, {} left out.", count(rows, "row", "rows")),
    };
    for (top, name) in [(&reading.title, "title"), (&reading.header, "header")] {
        if let Some(top) = top.as_ref().filter(|top| top.is_used) {
            totals += &format!(" Line {} is the {name}.", top.line);
        }
    }
    totals
}

pub fn top_line(top: &TopLine) -> String {
    format!("Line {}: {}", top.line, quoted(&top.text))
}

pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
