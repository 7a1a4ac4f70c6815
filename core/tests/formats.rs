//! What a release stored must open whole. `fixtures/v1` was written by the page itself.

#[path = "common/helpers.rs"]
mod common;

use std::fs;

use common::store::Memory;
use hangman_core::backup::{Backup, Restore};
use hangman_core::daily::DailyGames;
use hangman_core::dots::Shelf;
use hangman_core::lists::{Duel, Lists, Runs};
use hangman_core::saved::{self, ReadError, key};
use hangman_core::{Game, OwnWords, Players, Record, SeededRandom, Seen, Settings};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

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

fn rewritten<T: Serialize + DeserializeOwned>(text: &str) -> Result<String, ReadError> {
    saved::read::<T>(text).map(|value| saved::write(&value))
}

#[test]
fn every_stored_value_of_version_1_opens_with_nothing_lost() {
    let store = version_1_store();
    assert_eq!(store.items.len(), 14);
    for (path, text) in &store.items {
        let rewrite = match path.rsplit(':').next().unwrap() {
            key::SETTINGS => rewritten::<Settings>,
            key::WORDS => rewritten::<OwnWords>,
            key::LISTS => rewritten::<Lists>,
            key::BOARDS => rewritten::<Shelf>,
            key::DUEL => rewritten::<Duel>,
            key::PLAYERS => rewritten::<Players>,
            key::RECORD => rewritten::<Record>,
            key::GAME | key::LAST => rewritten::<Option<Game>>,
            key::SEEN => rewritten::<Seen>,
            key::LIST => rewritten::<Runs>,
            key::DAILY => rewritten::<DailyGames>,
            unknown => panic!("no type for {unknown}"),
        };
        assert_eq!(rewrite(text).as_ref(), Ok(text), "{path}");
    }
}

#[test]
fn the_backup_of_version_1_holds_that_store_and_restores_it() {
    let backup = Backup::parse(&fs::read(format!("{V1}/backup.json")).unwrap()).unwrap();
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
    fn any_text_and_count_reads_back(value in any::<Vec<(Vec<char>, Option<u32>, bool)>>()) {
        let value = Vec::from_iter(value.into_iter().map(|(text, count, flag)| (String::from_iter(text), count, flag)));
        prop_assert_eq!(saved::read(&saved::write(&value)), Ok(value));
    }
}
