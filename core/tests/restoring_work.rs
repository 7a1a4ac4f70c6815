//! What a restore does with runs, daily games, lists and Dots results.

#[path = "common/helpers.rs"]
mod common;

use std::fs;

use common::device::Device;
use common::lists::list;
use hangman_core::backup::{Backup, Wishes};
use hangman_core::daily::{Date, Day};
use hangman_core::dots::{Example, Score, Shelf};
use hangman_core::lists::{List, Run, RunKey};
use hangman_core::saved::format::{BOARDS, DAILY, LIST, LISTS, PLAYERS, RECORD};
use hangman_core::{Game, Language, Players, Rules, SeededRandom};
use serde_json::json;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn keeping(mut device: Device, list: &List) -> Device {
    device
        .0
        .edit(LISTS, "hangman:lists", |lists| lists.set(7, list.clone()));
    device
}

/// Starts a run afresh, and makes these guesses in it.
fn running(mut device: Device, key: RunKey, list: &List, guesses: &[&str]) -> Device {
    let random = &mut device.1;
    device.0.edit(LIST, "hangman:p0:list", |runs| {
        runs.practise(list.entries(), list.language(), list.setup(), random)
            .unwrap();
        let mut run = Run::new(list, random);
        for guess in guesses {
            run.play(|game| game.guess(guess));
            run.advance(list, random);
        }
        runs.set(key, run);
    });
    device
}

fn run(device: &Device, key: RunKey) -> Option<Run> {
    device.0.value(LIST, "hangman:p0:list").get(key).cloned()
}

fn playing_daily(mut device: Device, guesses: &[&str]) -> Device {
    let (day, entry) = (
        Day::on(Date::FIRST_DAILY).unwrap(),
        list(&[("otter", "")]).entries()[0].clone(),
    );
    let mut game = Game::new(entry, Language::English, Rules::default(), &mut device.1).unwrap();
    guesses.iter().for_each(|guess| _ = game.guess(guess));
    device.0.edit(RECORD, "hangman:p0:record", |record| {
        _ = record.add_daily(day, &game, Date::FIRST_DAILY)
    });
    device
        .0
        .edit(DAILY, "hangman:p0:daily", |games| games.set(day, game));
    device
}

#[test]
fn a_run_that_was_started_again_is_not_replaced_by_its_finished_self() {
    let words = list(&[("otter", ""), ("zebra", "")]);
    for key in [RunKey::List(7), RunKey::Link(9), RunKey::Practice] {
        for guesses in [&[][..], &["o"], &["otter"]] {
            let finished = running(
                keeping(Device::new(1), &words),
                key,
                &words,
                &["otter", "zebra"],
            );
            let backup = finished.backup();
            let again = running(finished, key, &words, guesses);
            let before = run(&again, key);
            assert_eq!(
                run(&again.restoring(&backup), key),
                before,
                "{key:?} {guesses:?}"
            );
        }
    }
}

#[test]
fn a_run_that_has_not_begun_takes_the_progress_from_a_backup() {
    let (words, key) = (list(&[("otter", ""), ("zebra", "")]), RunKey::Link(9));
    let old = running(Device::new(1), key, &words, &["otter", "z"]);
    let new = running(Device::new(2), key, &words, &[]).restoring(&old.backup());
    assert_eq!(run(&new, key), run(&old, key));
}

#[test]
fn a_daily_game_under_way_stays() {
    for theirs in [&["o", "t"][..], &["otter"]] {
        let here = playing_daily(Device::new(1), &["z"]);
        let before = here.0.items["hangman:p0:daily"].clone();
        let after = here.restoring(&playing_daily(Device::new(2), theirs).backup());
        assert_eq!(after.0.items["hangman:p0:daily"], before);
    }
}

#[test]
fn a_daily_word_that_the_first_release_counted_on_two_devices_counts_once() {
    let text = fs::read_to_string(format!("{FIXTURES}/v1/backup.json")).unwrap();
    let ann = Backup::parse(text.as_bytes()).unwrap();
    // Her laptop, with the same results under other ids.
    let other = ["3772469678", "845876301", "397987461"]
        .iter()
        .fold(text, |text, id| text.replace(id, &id[1..]));
    let both = Device::new(1)
        .restoring(&ann)
        .restoring(&Backup::parse(other.as_bytes()).unwrap());
    let record = both.0.value(RECORD, "hangman:p0:record");
    assert_eq!((record.games(), record.score()), (5, 32));
}

#[test]
fn an_older_copy_of_a_list_is_numbered_and_takes_its_run_along() {
    let (misspelt, corrected) = (list(&[("oter", "")]), list(&[("otter", "")]));
    let backup = running(
        keeping(Device::new(1), &misspelt),
        RunKey::List(7),
        &misspelt,
        &["o"],
    )
    .backup();
    let mut here = keeping(Device::new(2), &corrected);
    assert_eq!(
        here.plan(&backup, &Wishes::default()).renamed(),
        [("Test".into(), "Test (2)".into())]
    );
    let here = here.restoring(&backup);
    let lists = here.0.value(LISTS, "hangman:lists");
    let [ours, older] = lists.lists() else {
        panic!("both are kept")
    };
    assert_eq!((ours.id(), ours.list()), (7, &corrected));
    assert_eq!(
        (older.list().name(), older.list().entries()),
        ("Test (2)", misspelt.entries())
    );
    assert_eq!(run(&here, RunKey::List(7)), None);
    assert!(run(&here, RunKey::List(older.id())).is_some_and(|run| run.is_under_way()));
}

fn score(hits: usize) -> Score {
    serde_json::from_value(json!({"example": "orchard", "hits": hits, "dots": 6})).unwrap()
}

fn scoring(mut device: Device, hits: usize) -> Device {
    let players = device.0.value(PLAYERS, "hangman:players");
    device.0.edit(BOARDS, "hangman:boards", |shelf| {
        assert!(shelf.record_for(&players, score(hits)))
    });
    device
}

fn best_hits(device: &Device) -> Vec<Option<usize>> {
    let (players, shelf) = (
        device.0.value(PLAYERS, "hangman:players"),
        device.0.value(BOARDS, "hangman:boards"),
    );
    let best = |id| {
        let mut players = players.clone();
        players.switch(id).unwrap();
        shelf.best_for(&players, Example::Orchard).map(Score::hits)
    };
    players
        .all()
        .iter()
        .map(|player| best(player.id()))
        .collect()
}

#[test]
fn dots_results_follow_their_players() {
    let tablet = scoring(Device::new(1).named("Ann"), 3).joined_by("Bo");
    assert_eq!(best_hits(&tablet), [Some(3), None]);
    assert!(tablet.0.items["hangman:boards"].starts_with(r#"{"version":1,"#));
    let tablet = scoring(tablet, 2);
    let phone = scoring(Device::new(2).named("Bo"), 1).restoring(&tablet.backup());
    assert_eq!(phone.roll(), ["Bo:0", "Ann:0"]);
    assert_eq!(best_hits(&phone), [Some(2), Some(3)]);
}

#[test]
fn a_devices_old_results_go_to_the_first_player_and_leave_with_them() {
    let (mut shelf, mut players, random) = (
        Shelf::default(),
        Players::default(),
        &mut SeededRandom::new(1),
    );
    shelf.record(score(2));
    let [ann, _] = ["Ann", "Bo"].map(|name| players.add(name, random).unwrap());
    players.remove(0).unwrap();
    assert_eq!(shelf.best_for(&players, Example::Orchard), Some(score(2)));
    shelf.forget(&players, ann);
    assert_eq!(shelf, Shelf::default());
}

#[test]
fn a_record_with_a_repeat_and_a_second_players_results_open_whole() {
    let sample = |name| fs::read_to_string(format!("{FIXTURES}/v2/{name}.json")).unwrap();
    let (record, boards) = (sample("record-repeats"), sample("boards-others"));
    assert!(record.contains(r#""repeats""#) && boards.contains(r#""others""#));
    assert_eq!(RECORD.write(&RECORD.read(&record).unwrap()), record);
    assert_eq!(BOARDS.write(&BOARDS.read(&boards).unwrap()), boards);
}
