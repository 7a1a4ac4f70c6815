//! Merging a backup into a store in memory.

#[path = "common/helpers.rs"]
mod common;

use common::device::Device;
use hangman_core::backup::{Arrival, Backup, Restore, RestoreError, Store, Wishes};
use hangman_core::daily::Date;
use hangman_core::saved::format::{SETTINGS, WORDS};
use hangman_core::saved::key;
use hangman_core::{Look, Players, Settings};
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

fn wishing(arrival: Arrival) -> Wishes {
    let mut wishes = Wishes::default();
    wishes.players = vec![Some(arrival)];
    wishes.unnamed_player = "Guest".into();
    wishes
}

#[test]
fn a_player_with_no_name_is_merged_with_a_named_one_only_by_choice() {
    let backup = Device::new(1).named("Ann").winning(2).backup();
    let guest = || Device::new(2).winning(1);
    let plan = guest().plan(&backup, &Wishes::default());
    let [here] = &plan.placements()[0].candidates[..] else {
        panic!("there is one player to choose")
    };
    assert_eq!(guest().restoring(&backup).roll(), [":1", "Ann:2"]);
    let merged = guest().restoring_with(&backup, &wishing(Arrival::Joins(here.clone())));
    assert_eq!(merged.roll(), ["Ann:3"]);
}

#[test]
fn a_namesake_can_be_added_under_a_numbered_name() {
    for (name, roll) in [
        ("Émile", ["Émile:1", "émile (2):2"]),
        ("", [":1", "Guest (2):2"]),
    ] {
        let backup = Device::new(1)
            .named(&name.to_lowercase())
            .winning(2)
            .backup();
        let here = || Device::new(2).named(name).winning(1);
        assert_eq!(here().restoring(&backup).roll(), [format!("{name}:3")]);
        assert_eq!(
            here()
                .restoring_with(&backup, &wishing(Arrival::New))
                .roll(),
            roll
        );
    }
}

#[test]
fn there_is_nothing_to_choose_on_an_unused_device_or_for_a_known_player() {
    let ann = Device::new(1).named("Ann").winning(2);
    let backup = ann.backup();
    for mut device in [Device::new(2), ann.named("Annie").joined_by("Bo")] {
        let plan = device.plan(&backup, &wishing(Arrival::New));
        assert!(matches!(plan.arrivals(), [Arrival::Joins(_)]));
        assert_eq!(plan.placements()[0].candidates, []);
    }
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
    assert_eq!(
        phone.winning(5).restoring(&laptop.backup()).roll(),
        [":7"],
        "that game counts once"
    );
}

#[test]
fn settings_made_here_stay_even_at_their_defaults_unless_the_backups_are_wished_for() {
    let path = key::of_device(key::SETTINGS);
    let with_look = |seed, look| {
        let mut device = Device::new(seed);
        device.0.edit(SETTINGS, &path, |settings: &mut Settings| {
            settings.look = look
        });
        device
    };
    let look = |device: Device| device.0.value(SETTINGS, &path).look;
    let backup = with_look(1, Look::Retro).backup();
    assert_eq!(look(Device::new(2).restoring(&backup)), Look::Retro);
    assert_eq!(
        look(with_look(2, Look::System).restoring(&backup)),
        Look::System
    );
    let mut wishes = Wishes::default();
    wishes.takes_settings = Some(true);
    assert_eq!(
        look(with_look(2, Look::Dark).restoring_with(&backup, &wishes)),
        Look::Retro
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
        device.0.set(key, r#"{"version":99,"data":"new"}"#).unwrap();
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
    *record = record.replace(r#""en""#, r#""unheard-of""#);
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
