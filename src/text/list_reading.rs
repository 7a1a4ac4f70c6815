//! What is said about how a pasted list or a file was read.

use hangman_core::lists::{
    Column, Encoding, Fate, FileError, List, ListError, Reason, Row, Sheet, Split, Table,
};
use hangman_core::{Alphabet, Entry, EntryError};

use super::catalogue::t;
use super::{names, sentences};

/// How much of a row is quoted.
const QUOTED: usize = 60;
/// How much of a cell names its column in a picker.
const NAMED: usize = 24;
const MAX_MEGABYTES: usize = List::MAX_BYTES >> 20;

pub fn bad_file(error: FileError) -> String {
    match error {
        FileError::Workbook => t!(editor_file_workbook),
        FileError::Document => t!(editor_file_document),
        FileError::Picture => t!(editor_file_picture),
        FileError::TooLarge => t!(editor_file_too_large, megabytes = MAX_MEGABYTES),
        FileError::Inflated => t!(editor_file_inflated, megabytes = Sheet::MAX_INFLATED >> 20),
        FileError::DamagedWorkbook => t!(editor_file_damaged),
        FileError::PasswordProtected => t!(editor_file_password),
        _ => t!(editor_file_not_text),
    }
}

pub fn refused(error: ListError) -> String {
    match error {
        ListError::Empty => t!(editor_empty),
        ListError::TooMany => t!(editor_too_many, most = List::MAX_ENTRIES),
        ListError::TooLarge => t!(editor_too_large, megabytes = MAX_MEGABYTES),
        ListError::NameTooLong => t!(editor_name_too_long, most = List::MAX_NAME),
        ListError::BadJson => t!(editor_bad_json),
        _ => t!(editor_unplayable),
    }
}

pub fn split(split: Split) -> String {
    t!(editor_split_name, split = split.slug())
}

pub fn encoding(encoding: Encoding) -> String {
    t!(editor_encoding_name, encoding = encoding.slug())
}

/// A column, by its header or else by its first cell.
pub fn column(place: usize, column: &Column) -> String {
    let said = if column.name.is_empty() {
        &column.example
    } else {
        &column.name
    };
    t!(editor_column, number = place + 1, text = cut(said, NAMED))
}

/// Why a row is not simply kept.
pub fn remark(row: &Row, alphabet: &Alphabet, counts_items: bool) -> String {
    let unit = if counts_items { "item" } else { "line" };
    let remark = match row.fate {
        Fate::Doubtful(doubt) => t!(editor_doubt, doubt = doubt.slug()),
        Fate::Title => t!(editor_row_title),
        Fate::Header => t!(editor_row_header),
        Fate::Joined => t!(editor_row_joined),
        Fate::LeftOut(Reason::Entry(error)) => bad_entry(error, alphabet),
        Fate::LeftOut(Reason::Repeat(line)) => t!(editor_row_repeat, unit, line),
        Fate::LeftOut(Reason::NoWord) => t!(editor_row_no_word),
        Fate::LeftOut(Reason::Heading) => t!(editor_row_heading),
        Fate::LeftOut(Reason::Note) => t!(editor_row_note),
        _ => t!(editor_row_unticked),
    };
    t!(editor_remark, unit, line = row.line, remark)
}

fn bad_entry(error: EntryError, alphabet: &Alphabet) -> String {
    match error {
        EntryError::Digits => t!(editor_row_digits),
        EntryError::NoLetters => t!(editor_row_no_letters),
        EntryError::Foreign(char::REPLACEMENT_CHARACTER) => t!(editor_row_unreadable),
        EntryError::Foreign(character) => t!(
            editor_row_foreign,
            character,
            language = names::alphabet(alphabet)
        ),
        EntryError::TooShort => t!(editor_row_too_short, fewest = Entry::MIN_LETTERS),
        EntryError::TooLong => t!(editor_row_too_long, most = Entry::MAX_LETTERS),
        EntryError::ClueTooLong => t!(editor_row_clue_too_long, most = Entry::MAX_CLUE),
        _ => t!(editor_row_unplayable),
    }
}

/// "5 words to save, 1 row left out. 2 rows to check. Line 1 is the title."
pub fn totals(table: &Table) -> String {
    let count = |test: fn(Fate) -> bool| table.rows.iter().filter(|row| test(row.fate)).count();
    let totals = match (
        table.entries.len(),
        count(|fate| matches!(fate, Fate::LeftOut(_))),
    ) {
        (0, 0) => t!(editor_no_words),
        (words, 0) => t!(editor_totals, words),
        (words, rows) => t!(editor_totals_left_out, words, rows),
    };
    let rows = count(|fate| matches!(fate, Fate::Doubtful(_) | Fate::Joined));
    let to_check = (rows > 0).then(|| t!(editor_to_check, rows));
    let line_of = |fate| {
        table
            .rows
            .iter()
            .find(|row| row.fate == fate)
            .map(|row| row.line)
            .filter(|_| !table.counts_items())
    };
    let title = line_of(Fate::Title).map(|line| t!(editor_title_line, line));
    let header = line_of(Fate::Header).map(|line| t!(editor_header_line, line));
    sentences(&[Some(totals), to_check, title, header].map(Option::unwrap_or_default))
}

pub fn odd_rows(count: usize, total: usize) -> String {
    t!(editor_odd_rows, count, total)
}

/// As much of `text` as a message has room to quote.
pub fn excerpt(text: &str) -> String {
    cut(text, QUOTED)
}

/// A clue whole, unless it is too long to be saved.
pub fn clue_excerpt(clue: &str) -> String {
    cut(clue, Entry::MAX_CLUE)
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => t!(editor_cut_short, start = &text[..end]),
        None => text.to_owned(),
    }
}
