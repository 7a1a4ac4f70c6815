//! Prints how a file is read as a word list: `cargo run --example read_list -- words.csv`.

use std::error::Error;
use std::process::ExitCode;

use hangman_core::lists::{Draft, Fate, OpenedFile, Table, is_workbook};
use unicode_normalization::UnicodeNormalization;

fn main() -> ExitCode {
    show().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Entries go to standard output, and everything about the reading to standard error.
fn show() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: read_list FILE")?;
    let bytes = std::fs::read(&path)?;
    let opened = match is_workbook(&bytes) {
        true => OpenedFile::of_workbook(&bytes, None)?,
        false => OpenedFile::of_text(&bytes, None)?,
    };
    if let Some(encoding) = opened.file.guessed_encoding() {
        eprintln!("encoding, as a guess: {}", encoding.slug());
    }
    let mut draft = Draft::default();
    draft.open(&path, opened);
    // In the page, the browser composes accents.
    let table = Table::read(&String::from_iter(draft.text.nfc()), &draft.controls)?;

    for entry in &table.entries {
        println!("{}\t{}", entry.word(), entry.clue().unwrap_or_default());
    }
    let (split, tag) = (table.separator.split.slug(), table.alphabet.tag());
    eprintln!("read as {split}, {tag}, {:?}", table.chosen);
    for row in table.rows.iter().filter(|row| row.fate != Fate::Kept) {
        eprintln!("line {}: {:?} ({})", row.line, row.fate, row.text);
    }
    Ok(())
}
