//! Prints how a file is read as a word list: `cargo run --example read_list -- words.csv`.

use std::error::Error;
use std::process::ExitCode;

use hangman_core::lists::{Encoding, Options, read};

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
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("usage: read_list FILE")?)?;
    let encoding = Encoding::detect(&bytes)?;
    let reading = read(&encoding.decode(&bytes), Options::default())?;
    for entry in &reading.entries {
        println!("{}\t{}", entry.word(), entry.clue().unwrap_or_default());
    }
    eprintln!(
        "read as {}, {}, {}",
        encoding.slug(),
        reading.split.slug(),
        reading.language.slug()
    );
    if let Some(name) = reading.name() {
        eprintln!("title: {name}");
    }
    for row in &reading.left_out {
        eprintln!("line {}: {} ({})", row.line, row.reason, row.text);
    }
    for note in &reading.notes {
        eprintln!("{note:?}");
    }
    Ok(())
}
