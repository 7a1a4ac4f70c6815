//! Lists as files: the CSV export.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, any_plain_list, list};
use hangman_core::lists::{
    Controls, Draft, Encoding, List, ListError, Options, Reading, Setup, Table, read,
};
use hangman_core::{Entry, Language};
use proptest::prelude::*;

fn open(bytes: &[u8]) -> Reading {
    read(
        &Encoding::detect(bytes).unwrap().decode(bytes),
        Options::default(),
    )
    .unwrap()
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
        let table = Table::read(&list.to_csv(), &Controls::default()).unwrap();
        prop_assert_eq!(table.entries, list.entries());
        prop_assert_eq!(table.alphabet.tag(), list.alphabet().tag());
    }

    #[test]
    fn an_export_of_the_first_release_imports_unchanged(list in any_plain_list()) {
        let reading = open(list.to_csv().as_bytes());
        prop_assert_eq!(reading.entries, list.entries());
        prop_assert_eq!(reading.language, list.language());
    }

    #[test]
    fn text_to_edit_reads_back_unchanged(list in any_list()) {
        let draft = Draft::of(&list);
        prop_assert_eq!(Table::read(&draft.text, &draft.controls).unwrap().entries, list.entries());
    }

    #[test]
    fn no_bytes_panic_the_reader(bytes in any::<Vec<u8>>(), chosen in prop::sample::select(Encoding::ALL)) {
        let encoding = Encoding::detect(&bytes).unwrap_or(chosen);
        prop_assert!(read(&encoding.decode(&bytes), Options::default()).is_ok());
    }
}
