//! Files that are not quite backups.

#[path = "common/helpers.rs"]
mod common;

use common::device::Device;
use hangman_core::backup::{Backup, BackupError};
use hangman_core::daily::Date;
use hangman_core::lists::{List, Setup};
use hangman_core::saved::format::LISTS;
use hangman_core::{Entry, Language};
use proptest::prelude::*;

#[test]
fn a_bad_file_is_named_for_what_it_is() {
    use BackupError::{Damaged, Foreign, Newer, TooLarge};
    let text = Device::new(1).winning(1).with_word("fjord").backup().text();
    for (file, error) in [
        (String::new(), Foreign),
        ("otter,It swims".to_owned(), Foreign),
        (r#"{"format":"other","version":1}"#.to_owned(), Foreign),
        ("[".repeat(100_000), Foreign),
        (text[..text.len() / 2].to_owned(), Damaged),
        (text.replace("fjord", "f1"), Damaged),
        (text.replace(r#""player":0"#, r#""player":1"#), Damaged),
        (text.replace(r#""version":1"#, r#""version":0"#), Damaged),
        (
            r#"{"format":"hangman-backup","version":99}"#.to_owned(),
            Newer,
        ),
        (text.replace(r#""en""#, r#""xx""#), Newer),
        (text.replace(r#""en""#, "7"), Damaged),
        (text.replace(r#""seen""#, r#""sewn""#), Damaged),
        (text.clone() + &" ".repeat(Backup::MAX_BYTES), TooLarge),
    ] {
        assert_eq!(Backup::parse(file.as_bytes()), Err(error), "{file:.60}");
    }
    assert!(Backup::parse(format!("\u{feff}{text}\r\n").as_bytes()).is_ok());
}

#[test]
fn a_broken_byte_in_a_name_is_damage() {
    let text = Device::new(1).backup().text();
    let mut bytes = text.clone().into_bytes();
    bytes[text.find("standard").unwrap()] = 0xff;
    assert_eq!(Backup::parse(&bytes), Err(BackupError::Damaged));
}

#[test]
fn a_backup_of_a_store_full_of_chinese_clues_can_be_read() {
    let clue = "字".repeat(Entry::MAX_CLUE);
    let entry = |number| Entry::new(&common::nth_word(number), &clue, Language::English).unwrap();
    let entries: Vec<Entry> = (0..1_600).map(entry).collect();
    let list = List::new("", Language::English, &entries, Setup::default()).unwrap();
    let mut device = Device::new(1);
    device.0.edit(LISTS, "hangman:lists", |lists| {
        (1..=15).for_each(|id| lists.set(id, list.clone()))
    });
    // More than the 5 Mi characters that a browser has room for.
    assert!(device.0.items["hangman:lists"].chars().count() > 5 << 20);
    const { assert!(3 * (5 << 20) < Backup::MAX_BYTES) };
    assert_eq!(device.backup().lists().lists().len(), 15);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn an_altered_file_is_refused_or_restores_cleanly(place: prop::sample::Index, byte in b' '..=b'~') {
        let mut bytes = Device::new(2).named("Ann").winning(2).guessing("t").with_word("fjord").backup().text().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(backup) = Backup::parse(&bytes) {
            let device = Device::new(1).winning(1).restoring(&backup);
            prop_assert!(Backup::of(&device.0, Date::FIRST_DAILY).1.is_empty());
        }
    }
}
