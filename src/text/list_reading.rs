//! What is said about how a pasted list or a file was read.

use hangman_core::lists::{
    Encoding, FileError, LeftOut, List, ListError, Note, Reading, Reason, Split, TopLine,
};
use hangman_core::{Entry, EntryError, Language};

use super::catalogue::t;
use super::{names, sentences};

/// How much of a row is quoted.
const QUOTED: usize = 60;
const MAX_MEGABYTES: usize = List::MAX_BYTES >> 20;

pub fn bad_file(error: FileError) -> String {
    match error {
        FileError::Workbook => t!(editor_file_workbook),
        FileError::Document => t!(editor_file_document),
        FileError::Picture => t!(editor_file_picture),
        FileError::TooLarge => t!(editor_file_too_large, megabytes = MAX_MEGABYTES),
        _ => t!(editor_file_not_text),
    }
}

pub fn refused(error: ListError) -> String {
    match error {
        ListError::Empty => t!(editor_empty),
        ListError::TooMany => t!(editor_too_many, most = List::MAX_ENTRIES),
        ListError::TooLarge => t!(editor_too_large, megabytes = MAX_MEGABYTES),
        ListError::NameTooLong => t!(editor_name_too_long, most = List::MAX_NAME),
        _ => t!(editor_unplayable),
    }
}

pub fn split(split: Split) -> String {
    t!(editor_split_name, split = split.slug())
}

pub fn encoding(encoding: Encoding) -> String {
    t!(editor_encoding_name, encoding = encoding.slug())
}

/// Quotes a row, and says why it will not be saved.
pub fn left_out(row: &LeftOut, language: Language) -> String {
    let text = excerpt(&row.text);
    match row.reason {
        Reason::Entry(error) => bad_entry(text, error, language),
        Reason::Repeat(line) => t!(editor_row_repeat, text, line),
        Reason::NoWord => t!(editor_row_no_word, text),
        Reason::Heading => t!(editor_row_heading, text),
        _ => t!(editor_row_unplayable, text),
    }
}

fn bad_entry(text: String, error: EntryError, language: Language) -> String {
    match error {
        EntryError::Digits => t!(editor_row_digits, text),
        EntryError::NoLetters => t!(editor_row_no_letters, text),
        EntryError::Foreign(char::REPLACEMENT_CHARACTER) => t!(editor_row_unreadable, text),
        EntryError::Foreign(character) => t!(
            editor_row_foreign,
            text,
            character,
            language = names::language(language)
        ),
        EntryError::TooShort => t!(editor_row_too_short, text, fewest = Entry::MIN_LETTERS),
        EntryError::TooLong => t!(editor_row_too_long, text, most = Entry::MAX_LETTERS),
        EntryError::ClueTooLong => t!(editor_row_clue_too_long, text, most = Entry::MAX_CLUE),
        _ => t!(editor_row_unplayable, text),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::UnusedCells(line) => t!(editor_note_unused_cells, line),
        Note::JoinedLines(line) => t!(editor_note_joined_lines, line),
        Note::Garbled(line) => t!(editor_note_garbled, line),
        _ => t!(editor_note_other),
    }
}

/// "5 words to save, 1 row left out. Line 1 is the title."
pub fn totals(reading: &Reading) -> String {
    let used = |top: &Option<TopLine>| top.as_ref().filter(|top| top.is_used).map(|top| top.line);
    let totals = match (reading.entries.len(), reading.left_out.len()) {
        (0, 0) => t!(editor_no_words),
        (words, 0) => t!(editor_totals, words),
        (words, rows) => t!(editor_totals_left_out, words, rows),
    };
    let title = used(&reading.title).map(|line| t!(editor_title_line, line));
    let header = used(&reading.header).map(|line| t!(editor_header_line, line));
    sentences(&[
        totals,
        title.unwrap_or_default(),
        header.unwrap_or_default(),
    ])
}

pub fn top_line(top: &TopLine) -> String {
    t!(editor_top_line, line = top.line, text = excerpt(&top.text))
}

/// As much of `text` as a message has room to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => t!(editor_cut_short, start = &text[..end]),
        None => text.to_owned(),
    }
}
