//! Whole files, read with no control set. `more-lists` is model-written and model-labelled.

use std::fs;

use hangman_core::lists::{Draft, Fate, OpenedFile, Table};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

fn bytes(folder: &str, file: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/tests/fixtures/{folder}/{file}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn listing(folder: &str, file: &str) -> serde_json::Map<String, Value> {
    // A list keeps one kind of apostrophe, and composed letters.
    let text = String::from_utf8(bytes(folder, file)).unwrap();
    serde_json::from_str(&String::from_iter(text.replace('’', "'").nfc())).unwrap()
}

fn table(folder: &str, file: &str) -> Table {
    let mut draft = Draft::default();
    draft.open(
        file,
        OpenedFile::of_text(&bytes(folder, file), None).unwrap(),
    );
    Table::read(&String::from_iter(draft.text.nfc()), &draft.controls).unwrap()
}

fn pairs(table: &Table) -> Value {
    let entries = table.entries.iter();
    entries
        .map(|entry| json!([entry.word(), entry.clue().unwrap_or("")]))
        .collect()
}

#[test]
fn the_plain_lists_read_as_expected() {
    for (file, expected) in listing("word-lists", "expected.json") {
        let table = table("word-lists", &file);
        assert_eq!(pairs(&table), expected["entries"], "{file}");
        assert_eq!(json!(table.name()), expected["name"], "{file}");
        let left_out = table.rows.iter().filter_map(|row| match row.fate {
            Fate::LeftOut(reason) => Some(format!("line {}: {reason}", row.line)),
            _ => None,
        });
        let left_out: Vec<String> = left_out.collect();
        let reported = expected["reported"].as_array().cloned().unwrap_or_default();
        assert_eq!(left_out.len(), reported.len(), "{file}");
        for (found, start) in left_out.iter().zip(reported) {
            assert!(
                found.starts_with(start.as_str().unwrap()),
                "{file}: {found}"
            );
        }
    }
}

#[test]
fn the_hard_lists_read_as_their_makers_meant() {
    for (folder, count) in [("hard-lists", 21), ("more-lists", 70)] {
        let expected = listing(folder, "expected.json");
        assert_eq!(expected.len(), count);
        for (file, entries) in expected {
            assert_eq!(pairs(&table(folder, &file)), entries, "{file}");
        }
    }
}

#[test]
fn each_list_gets_its_own_alphabet() {
    let languages = listing("more-lists", "languages.json");
    for file in listing("more-lists", "expected.json").keys() {
        let expected = languages.get(file).and_then(Value::as_str).unwrap_or("en");
        assert_eq!(table("more-lists", file).alphabet.tag(), expected, "{file}");
    }
}

#[test]
fn a_tidy_list_has_nothing_to_check() {
    let files = listing("more-lists", "expected.json");
    let tidy = Vec::from_iter(files.keys().filter(|file| file.starts_with("tidy-")));
    assert_eq!(tidy.len(), 10);
    for file in tidy {
        for row in table("more-lists", file).rows {
            assert!(
                matches!(row.fate, Fate::Kept | Fate::Header),
                "{file}: {row:?}"
            );
        }
    }
}
