//! Merging a backup into a store in memory.

#[path = "common/helpers.rs"]
mod common;

use common::device::Device;
use hangman_core::backup::{Arrival, Backup, Restore, RestoreError, Store};
use hangman_core::daily::Date;
use hangman_core::saved::format::{SETTINGS, WORDS};
use hangman_core::saved::key;
use hangman_core::{Layout, Look, Players, Settings};
use proptest::prelude::*;

#[test]
fn a_clean_device_becomes_like_the_old_one() {
    let old = Device::new(1)
        .named("Ann")
        .winning(2)
        .joined_by("Bo")
        .winning(1)
        .guessing("t")
        .with_word("fjord");
    let new = Device::new(2).restoring(&old.backup());
    assert_eq!(new.roll(), ["Ann:2", "Bo:1"]);
    assert_eq!(new.pattern(), "_TT__");
    assert_eq!(
        new.0.get(&key::of_device(key::PLAYERS)),
        old.0.get(&key::of_device(key::PLAYERS))
    );
    assert_eq!(
        new.0.get(&key::of_device(key::WORDS)),
        old.0.get(&key::of_device(key::WORDS))
    );
}

#[test]
fn a_device_gains_nothing_from_its_own_backup() {
    let earlier = Device::new(1).named("Ann").winning(2).guessing("t");
    let backup = earlier.backup();
    let later = earlier.winning(2).named("Annie");
    let before = later.0.clone();
    assert_eq!(later.restoring(&backup).0, before);
}

#[test]
fn first_players_with_different_names_stay_apart() {
    let ann = Device::new(1).named("Ann").winning(2);
    let mut bo = Device::new(2).named("Bo").winning(3);
    assert_eq!(
        Restore::plan(&ann.backup(), &bo.0, &mut bo.1)
            .unwrap()
            .arrivals(),
        [Arrival::New]
    );
    let bo = bo.restoring(&ann.backup()).winning(1);
    assert_eq!(bo.roll(), ["Bo:4", "Ann:2"]);
    assert_eq!(
        ann.named("Annie").restoring(&bo.backup()).roll(),
        ["Annie:2", "Bo:4"]
    );
}

#[test]
fn a_first_player_with_no_name_joins_the_other_first_player() {
    let (ann, nameless) = (
        Device::new(1).named("Ann").winning(2),
        Device::new(2).winning(1),
    );
    let (from_ann, from_nameless) = (ann.backup(), nameless.backup());
    assert_eq!(nameless.restoring(&from_ann).roll(), ["Ann:3"]);
    assert_eq!(ann.restoring(&from_nameless).roll(), ["Ann:3"]);
}

#[test]
fn a_name_matters_more_than_being_first() {
    let phone = Device::new(1).named("ann").winning(2);
    let tablet = Device::new(2).winning(5).joined_by("Ann").winning(1);
    assert_eq!(tablet.restoring(&phone.backup()).roll(), [":5", "Ann:3"]);
}

#[test]
fn a_game_under_way_is_never_replaced() {
    let backup = Device::new(1).guessing("t").backup();
    assert_eq!(
        Device::new(2).guessing("o").restoring(&backup).pattern(),
        "O____"
    );
}

#[test]
fn devices_that_share_a_first_game_still_keep_their_own_totals() {
    let phone = Device::new(1).guessing("t");
    let laptop = Device::new(2).restoring(&phone.backup()).winning(3);
    assert_eq!(phone.winning(5).restoring(&laptop.backup()).roll(), [":8"]);
}

#[test]
fn settings_changed_here_stay_and_the_rest_are_restored() {
    let (mut old, mut new) = (Device::new(1), Device::new(2));
    old.0.edit(
        SETTINGS,
        &key::of_device(key::SETTINGS),
        |old: &mut Settings| (old.look, old.layout) = (Look::Retro, Layout::Typewriter),
    );
    new.0.edit(
        SETTINGS,
        &key::of_device(key::SETTINGS),
        |new: &mut Settings| new.look = Look::Dark,
    );
    let settings: Settings = new
        .restoring(&old.backup())
        .0
        .value(SETTINGS, &key::of_device(key::SETTINGS));
    assert_eq!(
        (settings.look, settings.layout),
        (Look::Dark, Layout::Typewriter)
    );
}

#[test]
fn running_out_of_room_at_any_point_changes_nothing() {
    let backup = Device::new(1)
        .named("Ann")
        .winning(2)
        .joined_by("Bo")
        .guessing("t")
        .with_word("fjord")
        .backup();
    let device = || Device::new(2).winning(1).with_word("glyph");
    let (before, after) = (device().0, device().restoring(&backup).0);
    for room in (before.size()..after.size()).step_by(10) {
        let mut cramped = device();
        cramped.0.room = Some(room);
        assert_eq!(cramped.try_restore(&backup), Err(RestoreError::Full));
        assert_eq!(cramped.0.items, before.items);
    }
}

#[test]
fn newer_data_is_never_touched() {
    let backup = Device::new(1)
        .named("Ann")
        .winning(1)
        .with_word("fjord")
        .backup();
    for key in [
        "hangman:words",
        "hangman:players",
        "hangman:p0:record",
        "hangman:p0:daily",
    ] {
        let mut device = Device::new(2);
        device.0.set(key, r#"{"version":2,"data":"new"}"#).unwrap();
        let before = device.0.clone();
        assert_eq!(device.try_restore(&backup), Err(RestoreError::Newer));
        assert_eq!(device.0, before);
        assert_eq!(Backup::of(&device.0, Date::FIRST_DAILY).1, [key]);
    }
}

#[test]
fn data_with_an_unknown_name_is_never_touched() {
    let mut device = Device::new(2).winning(1);
    let record = device.0.items.get_mut("hangman:p0:record").unwrap();
    *record = record.replace(r#""en""#, r#""xx""#);
    let before = device.0.clone();
    let backup = Device::new(1).winning(1).backup();
    assert_eq!(device.try_restore(&backup), Err(RestoreError::Newer));
    assert_eq!(device.0, before);
}

#[test]
fn damaged_data_is_set_aside_before_it_is_replaced() {
    let mut device = Device::new(2);
    device.0.set(&key::of_device(key::WORDS), "[\"gly").unwrap();
    let device = device.restoring(&Device::new(1).with_word("fjord").backup());
    assert_eq!(
        device.0.value(WORDS, &key::of_device(key::WORDS)).words(),
        ["fjord"]
    );
    assert_eq!(device.0.get("hangman:damaged:words").unwrap(), "[\"gly");
}

#[test]
fn too_many_players_are_refused() {
    let class = (1..Players::MAX).fold(Device::new(1).named("Ann"), |class, pupil| {
        class.joined_by(&pupil.to_string())
    });
    assert_eq!(
        Device::new(2).named("Bo").try_restore(&class.backup()),
        Err(RestoreError::TooManyPlayers)
    );
}

fn any_device(seed: u64) -> impl Strategy<Value = Backup> {
    let names = prop::sample::subsequence(vec!["", "Ann", "Bo", "Cy"], 1..=4).prop_shuffle();
    (names, prop::collection::vec(0..3usize, 4)).prop_map(move |(names, games)| {
        let first = Device::new(seed).named(names[0]).winning(games[0]);
        let others = names
            .iter()
            .zip(games)
            .skip(1)
            .filter(|(name, _)| !name.is_empty());
        others
            .fold(first, |device, (name, games)| {
                device.joined_by(name).winning(games)
            })
            .backup()
    })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn no_game_is_lost_or_doubled_whoever_the_players_are(ours in any_device(1), theirs in any_device(2)) {
        let games = |backup: &Backup| backup.players().map(|(_, record)| record.games()).sum::<u32>();
        let both = Device::new(3).restoring(&ours).restoring(&theirs).restoring(&ours);
        prop_assert_eq!(games(&both.backup()), games(&ours) + games(&theirs));
    }
}
