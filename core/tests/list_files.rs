//! Lists as files: sample files, encodings, files that are not text, and the CSV export.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, list};
use hangman_core::lists::{Encoding, FileError, List, ListError, Options, Reading, Setup, read};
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
fn encodings_are_told_apart() {
    let cases: [(&[u8], Encoding, &str); 9] = [
        (b"\xef\xbb\xbfcaf\xc3\xa9\x1a", Encoding::Utf8, "café"),
        (b"\xc3\xa9t\xc3\xa9 \xff", Encoding::Utf8, "été \u{fffd}"),
        (b"B\0\xe4\0r\0", Encoding::Utf16Le, "Bär"),
        (b"\xfe\xff\0B\0\xe4\0r", Encoding::Utf16Be, "Bär"),
        (
            b"c\x9cur \x96 l\x92\xe9t\xe9",
            Encoding::Western,
            "cœur – l’été",
        ),
        (
            b"\xfd\xfe\xfdk a\xf0a\xe7 kedi ev",
            Encoding::Turkish,
            "ışık ağaç kedi ev",
        ),
        (
            b"\xea\xee\xf8\xea\xe0 \xb8\xe6",
            Encoding::Cyrillic,
            "кошка ёж",
        ),
        (b"\xe3\xdc\xf4\xe1", Encoding::Greek, "γάτα"),
        (b"fen\x90tre gar\x8don", Encoding::Mac, "fenêtre garçon"),
    ];
    for (bytes, encoding, text) in cases {
        assert_eq!(Encoding::detect(bytes), Ok(encoding), "{text}");
        assert_eq!(encoding.decode(bytes), text);
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let large_photo = [b"\xff\xd8\xff".as_slice(), &vec![7; List::MAX_BYTES]].concat();
    let cases: [(&[u8], FileError); 9] = [
        (b"PK\x03\x04..xl/workbook.xml", FileError::Workbook),
        (b"PK\x03\x04..word/document.xml", FileError::Document),
        (b"PK\x03\x04..holiday.mp3", FileError::NotText),
        (b"%PDF-1.7", FileError::Document),
        (b"{\\rtf1 cat}", FileError::Document),
        (b"\x89PNG\r\n", FileError::Picture),
        (&large_photo, FileError::Picture),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03", FileError::NotText),
        (&vec![b'a'; List::MAX_BYTES + 1], FileError::TooLarge),
    ];
    for (bytes, error) in cases {
        assert_eq!(Encoding::detect(bytes), Err(error));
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
