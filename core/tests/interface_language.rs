//! The interface's language, where it is stored, with real samples of each place.

#[path = "common/helpers.rs"]
mod common;

use common::store::Memory;
use hangman_core::backup::{Backup, Restore};
use hangman_core::daily::{Date, Day};
use hangman_core::lists::Lists;
use hangman_core::saved::{format, key};
use hangman_core::{Language, Preset, SeededRandom, Settings, Words};

const SETTINGS: &str = include_str!("fixtures/v2/settings-interface.json");
const LISTS: &str = include_str!("fixtures/v2/lists-interface.json");
const RECORD: &str = include_str!("fixtures/v2/record-daily-language.json");
const DAILY: &str = include_str!("fixtures/v2/daily-language.json");

#[test]
fn the_samples_open_whole() {
    let settings = format::SETTINGS.read(SETTINGS).unwrap();
    assert_eq!(format::SETTINGS.write(&settings), SETTINGS);
    assert_eq!(settings.interface, "es");

    let lists = format::LISTS.read(LISTS).unwrap();
    assert_eq!(format::LISTS.write(&lists), LISTS);
    assert_eq!(lists.interface(lists.lists()[0].id()), "fr");

    let today = Date::parse("2026-12-20").unwrap();
    let record = format::RECORD.read(RECORD).unwrap();
    assert_eq!(format::RECORD.write(&record), RECORD);
    assert_eq!(record.daily_streak_in(Language::Spanish, today), 1);
    assert_eq!(record.daily_streak(today), 0);

    let (games, day) = (format::DAILY.read(DAILY).unwrap(), Day::on(today).unwrap());
    assert_eq!(format::DAILY.write(&games), DAILY);
    assert!(games.get(day).is_none() && games.get(day.in_language(Language::Spanish)).is_some());
}

#[test]
fn a_backup_restores_them() {
    let backup = Backup::parse(include_bytes!("fixtures/v2/backup-languages.json")).unwrap();
    let mut clean = Memory::default();
    let plan = Restore::plan(&backup, &clean, &mut SeededRandom::new(1)).unwrap();
    plan.apply(&mut clean).unwrap();
    for (name, text) in [
        ("settings", SETTINGS),
        ("lists", LISTS),
        ("p0:daily", DAILY),
    ] {
        assert_eq!(clean.items[&key::of_device(name)], text);
    }
}

#[test]
fn a_list_keeps_its_language_through_an_edit_and_is_version_1_without_one() {
    let mut lists: Lists = format::LISTS.read(LISTS).unwrap();
    let kept = lists.lists()[0].clone();
    lists.set(kept.id(), kept.list().clone());
    assert_eq!(lists.interface(kept.id()), "fr");
    lists.set_interface(kept.id(), "");
    assert!(format::LISTS.write(&lists).starts_with(r#"{"version":1"#));
}

#[test]
fn words_follow_the_interface_unless_others_were_chosen() {
    let after = |mut settings: Settings| {
        settings.follow_interface(Language::English, Language::Dutch);
        (settings.choices.language, settings.choices.words)
    };
    let mut sayings = Settings::default();
    sayings.choices.words = Words::Category("sayings".into());
    assert_eq!(after(sayings), (Language::Dutch, Words::All));

    let french = Settings::with_words_in(Language::French);
    assert_eq!(after(french), (Language::French, Words::All));

    let mut classic = Settings::default();
    classic.choices.choose_preset(Preset::Classic);
    assert_eq!(after(classic), (Language::English, Words::Classic));
}
