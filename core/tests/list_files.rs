//! Lists as files: sample files, encodings, files that are not text, and the CSV export.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, list};
use hangman_core::lists::{Encoding, List, ListError, Options, Reading, Setup, read};
use hangman_core::{Entry, Language};
use proptest::prelude::*;
use serde_json::{Value, json};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/fixtures/word-lists/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn open(bytes: &[u8]) -> Reading {
    read(
        &Encoding::detect(bytes).unwrap().decode(bytes),
        Options::default(),
    )
    .unwrap()
}

#[test]
fn the_samples_read_as_expected() {
    let expected: Value = serde_json::from_slice(&sample("expected.json")).unwrap();
    for (file, expected) in expected.as_object().unwrap() {
        let reading = open(&sample(file));
        let entries: Vec<_> = reading
            .entries
            .iter()
            .map(|entry| [entry.word(), entry.clue().unwrap_or("")])
            .collect();
        assert_eq!(json!(entries), expected["entries"], "{file}");
        assert_eq!(json!(reading.name()), expected["name"], "{file}");
        let reported = expected["reported"].as_array().cloned().unwrap_or_default();
        assert_eq!(reading.left_out.len(), reported.len(), "{file}");
        for (row, start) in reading.left_out.iter().zip(reported) {
            let found = format!("line {}: {}", row.line, row.reason);
            assert!(
                found.starts_with(start.as_str().unwrap()),
                "{file}: {found}"
            );
        }
    }
}

#[test]
fn the_export_keeps_formulas_as_text() {
    let list = list(&[
        ("sum", "=1+1"),
        ("-ing", "@home; \"now\""),
        ("'tis", "'=quoted"),
    ]);
    assert_eq!(
        list.to_csv(),
        "\u{feff}Word,Clue\r\nsum,'=1+1\r\n'-ing,\"'@home; \"\"now\"\"\"\r\n'tis,''=quoted\r\n"
    );
    assert_eq!(open(list.to_csv().as_bytes()).entries, list.entries());
}

#[test]
fn a_list_may_hold_its_own_header() {
    let list = list(&[("Word", "Clue"), ("word", ""), ("Week words", "")]);
    assert_eq!(open(list.to_csv().as_bytes()).entries, list.entries());
}

#[test]
fn a_list_too_large_for_its_own_export_is_refused() {
    let entry = |number| {
        Entry::new(
            &common::nth_word(number),
            &"é".repeat(200),
            Language::English,
        )
        .unwrap()
    };
    let entries: Vec<Entry> = (0..3_000).map(entry).collect();
    assert_eq!(
        List::new("", Language::English, &entries, Setup::default()),
        Err(ListError::TooLarge)
    );
}

#[test]
fn text_to_edit_is_plain_lines() {
    assert_eq!(
        list(&[("cat", "purrs"), ("dog", "")]).to_text(),
        "cat: purrs\ndog\n"
    );
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn an_export_imports_unchanged(list in any_list()) {
        let reading = open(list.to_csv().as_bytes());
        prop_assert_eq!(reading.entries, list.entries());
        prop_assert_eq!(reading.language, list.language());
    }

    #[test]
    fn text_to_edit_reads_back_unchanged(list in any_list()) {
        let options = Options { language: Some(list.language()), ..Options::default() };
        prop_assert_eq!(read(&list.to_text(), options).unwrap().entries, list.entries());
    }

    #[test]
    fn no_bytes_panic_the_reader(bytes in any::<Vec<u8>>(), chosen in prop::sample::select(Encoding::ALL)) {
        let encoding = Encoding::detect(&bytes).unwrap_or(chosen);
        prop_assert!(read(&encoding.decode(&bytes), Options::default()).is_ok());
    }
}
