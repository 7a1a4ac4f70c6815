//! What a release stored must open whole. `fixtures/v1` was written by the page itself.

#[path = "common/helpers.rs"]
mod common;

use std::fs;

use common::store::Memory;
use hangman_core::SeededRandom;
use hangman_core::backup::{Backup, Restore};
use hangman_core::saved::{self, Format, ReadError, format, key};
use proptest::prelude::*;

const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// The file `p0.game.json` holds the value of `hangman:p0:game`.
fn version_1_store() -> Memory {
    let mut store = Memory::default();
    for file in fs::read_dir(format!("{V1}/storage")).unwrap() {
        let path = file.unwrap().path();
        let name = path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .replace('.', ":");
        store
            .items
            .insert(key::of_device(&name), fs::read_to_string(path).unwrap());
    }
    store
}

/// What comes of reading `text` as the value at `path`, and writing it again.
fn rewritten(path: &str, text: &str) -> Result<String, ReadError> {
    fn through<T>(format: Format<T>, name: &str, text: &str) -> Result<String, ReadError> {
        assert_eq!(format.name(), name);
        format.read(text).map(|value| format.write(&value))
    }
    let name = path.rsplit(':').next().unwrap();
    match name {
        key::SETTINGS => through(format::SETTINGS, name, text),
        key::WORDS => through(format::WORDS, name, text),
        key::LISTS => through(format::LISTS, name, text),
        key::BOARDS => through(format::BOARDS, name, text),
        key::DUEL => through(format::DUEL, name, text),
        key::PLAYERS => through(format::PLAYERS, name, text),
        key::RECORD => through(format::RECORD, name, text),
        key::GAME => through(format::GAME, name, text),
        key::LAST => through(format::LAST, name, text),
        key::SEEN => through(format::SEEN, name, text),
        key::LIST => through(format::LIST, name, text),
        key::DAILY => through(format::DAILY, name, text),
        unknown => panic!("no format for {unknown}"),
    }
}

#[test]
fn every_stored_value_of_version_1_opens_with_nothing_lost() {
    let store = version_1_store();
    assert_eq!(store.items.len(), 14);
    for (path, text) in &store.items {
        assert_eq!(rewritten(path, text).as_ref(), Ok(text), "{path}");
    }
}

#[test]
fn an_unknown_name_is_newer_and_a_wrong_shape_in_its_place_is_damage() {
    let store = version_1_store();
    for (path, name) in [
        ("settings", "dark"),
        ("settings", "alphabet"),
        ("settings", "evil"),
        ("lists", "gallows"),
        ("lists", "listed"),
        ("boards", "orchard"),
        ("duel", "es"),
        ("p0:record", "en"),
        ("p0:record", "won"),
        ("p0:game", "easy"),
        ("p0:game", "reveal"),
        ("p0:last", "give_up"),
        ("p0:list", "practice"),
        ("p0:list", "link"),
        ("p0:daily", "standard"),
    ] {
        let text = &store.items[&key::of_device(path)];
        let with = |other| rewritten(path, &text.replacen(&format!("\"{name}\""), other, 1));
        assert_eq!(with("\"unheard-of\""), Err(ReadError::Newer), "{name}");
        assert_eq!(with("7"), Err(ReadError::Damaged), "{name}");
    }
}

#[test]
fn the_backup_of_version_1_holds_that_store_and_restores_it() {
    let backup = Backup::parse(&fs::read(format!("{V1}/backup.json")).unwrap()).unwrap();
    assert_eq!(
        backup.text(),
        fs::read_to_string(format!("{V1}/backup.json")).unwrap()
    );
    let original = version_1_store();
    assert_eq!(
        Backup::of(&original, backup.made()),
        (backup.clone(), vec![])
    );

    let mut clean = Memory::default();
    let plan = Restore::plan(&backup, &clean, &mut SeededRandom::new(1)).unwrap();
    plan.apply(&mut clean).unwrap();
    for name in [
        "settings", "words", "lists", "boards", "players", "p0:game", "p0:daily",
    ] {
        let path = key::of_device(name);
        assert_eq!(clean.items[&path], original.items[&path]);
    }
}

#[test]
fn a_value_is_newer_or_damaged_by_its_version_alone() {
    let read = saved::read::<Vec<u8>>;
    assert_eq!(
        read(r#" {"data": [7], "extra": -0.5, "version": 1} "#),
        Ok(vec![7])
    );
    assert_eq!(
        read(r#"{"version":2,"data":{"a":-1e9}}"#),
        Err(ReadError::Newer)
    );
    for data in [
        "[256]",
        "[-1]",
        "[1.5]",
        "[1,]",
        "{}",
        "[1]} x",
        &"[".repeat(100_000),
    ] {
        assert_eq!(
            read(&format!(r#"{{"version":1,"data":{data}}}"#)),
            Err(ReadError::Damaged)
        );
    }
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_value_that_is_cut_short_is_damaged(which: prop::sample::Index, place: prop::sample::Index) {
        let items = Vec::from_iter(version_1_store().items);
        let (path, text) = which.get(&items);
        let start = &text[..text.floor_char_boundary(place.index(text.len()))];
        prop_assert_eq!(rewritten(path, start), Err(ReadError::Damaged));
    }

    #[test]
    fn any_text_and_count_reads_back(value in any::<Vec<(Vec<char>, Option<u32>, bool)>>()) {
        let value = Vec::from_iter(value.into_iter().map(|(text, count, flag)| (String::from_iter(text), count, flag)));
        prop_assert_eq!(saved::read(&saved::write(&value)), Ok(value));
    }
}
