//! Collections, badges and journeys in the backup.

#[path = "common/helpers.rs"]
mod common;

use common::device::Device;
use common::progress::Player;
use hangman_core::backup::{Arrival, Backup, BackupError, Store, Wishes, erase_player};
use hangman_core::progress::{Evidence, Progress};
use hangman_core::saved::format::{JOURNEY, PROGRESS, RECORD};
use hangman_core::saved::key;
use hangman_core::{Language, Record};

const SAMPLE: &str = include_str!("fixtures/v2/backup.json");

fn device_of(player: &Player) -> Device {
    let mut device = Device::new(7);
    for (name, text) in [
        (key::RECORD, RECORD.write(&player.record)),
        (key::PROGRESS, PROGRESS.write(&player.progress)),
        (key::JOURNEY, JOURNEY.write(&player.journeys)),
    ] {
        device.0.set(&key::of_player(0, name), &text).unwrap();
    }
    device
}

/// What the next screen would show.
fn shown(device: &Device) -> Progress {
    let mut progress = device.0.value(PROGRESS, &device.key(key::PROGRESS));
    progress.catch_up(&Evidence::of(
        &device.0.value(RECORD, &device.key(key::RECORD)),
    ));
    progress
}

fn has_animal(device: &Device, word: &str) -> bool {
    shown(device).has_word(Language::English, "animals", word)
}

fn lose_unwatched(player: &mut Player, games: usize) {
    for _ in 0..games {
        let mut game = player.deal("snark");
        game.give_up();
        player.record.add_at(&game, 1_800_000_000);
    }
}

#[test]
fn progress_that_follows_from_the_record_leaves_the_file_at_version_1() {
    let mut player = Player::new(1);
    player.win("otter");
    let backup = device_of(&player).backup();
    assert!(backup.text().contains(r#""version":1,"#));
    assert!(!backup.text().contains("progress") && !backup.has_journeys());

    let clean = Device::new(2).restoring(&backup);
    assert!(!shown(&clean).merge(&player.progress));
}

#[test]
fn a_first_release_record_and_its_words_stay_version_1_until_the_next_win() {
    let mut player = Player::new(1);
    let record = include_str!("fixtures/v1/storage/p0.record.json");
    player.record = RECORD.read(record).unwrap();
    player.packs.push(common::pack(Language::English));
    player.catch_up(&[]);
    assert_eq!(player.progress.words(), 2);
    assert!(!device_of(&player).backup().text().contains("progress"));

    player.win("otter");
    let clean = Device::new(2).restoring(&device_of(&player).backup());
    assert_eq!(shown(&clean).words(), 3);
}

#[test]
fn words_that_the_log_has_forgotten_are_in_the_file() {
    let mut player = Player::new(1);
    player.win("otter");
    lose_unwatched(&mut player, Record::RECENT);
    let backup = device_of(&player).backup();
    assert!(backup.text().contains(r#""version":2,"#));
    assert!(has_animal(&Device::new(2).restoring(&backup), "otter"));
}

#[test]
fn a_win_that_a_merge_pushes_out_of_the_log_stays_collected() {
    let (mut early, mut late) = (Player::new(1), Player::new(2));
    early.win("otter");
    early.progress = Progress::default();
    lose_unwatched(&mut late, Record::RECENT);
    let mut wishes = Wishes::default();
    wishes.players = vec![Some(Arrival::Joins(hangman_core::Player::default()))];
    for (here, there) in [(&early, &late), (&late, &early)] {
        let merged = device_of(here).restoring_with(&device_of(there).backup(), &wishes);
        let record = merged.0.value(RECORD, &merged.key(key::RECORD));
        assert!(record.latest_wins().all(|is_win| !is_win));
        assert!(has_animal(&merged, "otter"));
    }
}

#[test]
fn a_journey_comes_back_but_never_replaces_one_under_way() {
    let mut player = Player::new(1);
    player.solve_journey_word();
    let backup = device_of(&player).backup();
    let journeys = |device: &Device| device.0.value(JOURNEY, &device.key(key::JOURNEY));
    assert_eq!(
        journeys(&Device::new(2).restoring(&backup)),
        player.journeys
    );

    player.solve_journey_word();
    assert_eq!(
        journeys(&device_of(&player).restoring(&backup)),
        player.journeys
    );
}

#[test]
fn the_sample_of_version_2_opens_whole_and_goes_with_its_player() {
    let backup = Backup::parse(SAMPLE.as_bytes()).unwrap();
    assert_eq!(backup.text(), SAMPLE);

    let mut device = Device::new(1).restoring(&backup);
    let journeys = device.0.value(JOURNEY, &device.key(key::JOURNEY));
    assert!(has_animal(&device, "tiger"));
    assert_eq!(journeys.current().unwrap().solved(), 5);

    erase_player(&mut device.0, 0);
    assert!(!device.0.keys().iter().any(|key| key.contains(":p0:")));
}

#[test]
fn a_file_with_damaged_progress_or_a_damaged_journey_is_refused() {
    for field in ["\"collections\":", "\"trail\":"] {
        let damaged = SAMPLE.replace(field, "\"x\":");
        assert_eq!(Backup::parse(damaged.as_bytes()), Err(BackupError::Damaged));
    }
}
