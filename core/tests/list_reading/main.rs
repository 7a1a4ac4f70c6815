//! Reading lists as people have them.

mod choices;
mod clues;
#[path = "../common/helpers.rs"]
mod common;
mod layouts;
mod properties;
mod reports;
mod samples;
mod tables;
mod tops;
mod words;

use hangman_core::lists::{Options, Reading, read};

fn reading(text: &str) -> Reading {
    read(text, Options::default()).unwrap()
}

/// A reading on one line: `[title] word=clue|word|!3`, where `!3` is a left-out line 3.
fn sketch(reading: &Reading) -> String {
    let entries = reading.entries.iter().map(|entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.word()),
        None => entry.word().to_owned(),
    });
    let left_out = reading.left_out.iter().map(|row| format!("!{}", row.line));
    let title = reading
        .name()
        .map(|name| format!("[{name}] "))
        .unwrap_or_default();
    title + &entries.chain(left_out).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|(text, expected)| (text, expected, sketch(&reading(text))))
        .filter(|(_, expected, found)| found != *expected)
        .map(|(text, expected, found)| format!("{text:?} gave {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
