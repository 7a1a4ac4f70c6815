//! Damage costs only the damaged item.

#[path = "common/helpers.rs"]
mod common;

use common::device::Device;
use common::lists::list;
use hangman_core::backup::{Backup, Store};
use hangman_core::daily::{Date, Day};
use hangman_core::lists::{Lists, RunKey};
use hangman_core::saved::format::{BOARDS, DAILY, LIST, LISTS, RECORD, SETTINGS, WORDS};
use hangman_core::saved::{Format, ReadError};
use proptest::prelude::*;

fn salvaged<T: std::fmt::Debug>(format: Format<T>, text: &str) -> Option<T> {
    assert_eq!(format.read(text).unwrap_err(), ReadError::Damaged);
    format
        .salvage(text, &Vec::new)
        .map(|rest| format.read(&rest).unwrap())
}

/// A sample of version 1, with its first `old` replaced.
fn damaged(name: &str, old: &str, new: &str) -> String {
    let path = format!(
        "{}/tests/fixtures/v1/storage/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path).unwrap().replacen(old, new, 1)
}

fn three_lists() -> Lists {
    let mut lists = Lists::default();
    for (id, word) in (1..).zip(["otter", "zebra", "hyena"]) {
        lists.set(id, list(&[(word, r#"It has "[{" in its clue"#)]));
    }
    lists
}

#[test]
fn sound_words_stay_and_the_names_of_fields_are_no_words() {
    let text = r#"{"version":1,"data":["quokka",7,"x1","numbat" "wombat","dunn"#;
    assert_eq!(
        salvaged(WORDS, text).unwrap().words(),
        ["quokka", "numbat", "wombat"]
    );
}

#[test]
fn sound_boards_and_results_stay() {
    let best = r#"{"example":"orchard","hits":2,"dots":6}"#;
    for bad in [
        r#"{"name":"B","rows":"x"}"#,
        r#"{"name":"A","rows":"^^"}"#,
        "{",
    ] {
        let boards = format!(r#"{{"name":"A","rows":"^"}},{bad},{{"name":"C","rows":" "}}"#);
        let text = format!(r#"{{"version":1,"data":{{"boards":[{boards}],"best":[{best}]}}}}"#);
        let sound = text.replace(&format!(",{bad},"), ",");
        assert_eq!(salvaged(BOARDS, &text), BOARDS.read(&sound).ok(), "{bad}");
    }
}

#[test]
fn sound_daily_games_runs_and_results_stay() {
    let games = salvaged(DAILY, &damaged("p0.daily", "hockey", "h0ckey")).unwrap();
    let has = |day| {
        games
            .get(Date::new(2026, 12, day).and_then(Day::on).unwrap())
            .is_some()
    };
    assert_eq!([2, 3].map(has), [false, true]);

    let runs = salvaged(LIST, &damaged("p0.list", "Milky Way", "")).unwrap();
    let keys = [
        RunKey::Practice,
        RunKey::Link(2_735_190_930),
        RunKey::List(3_039_052_332),
    ];
    assert_eq!(keys.map(|key| runs.get(key).is_some()), [true, true, false]);
    assert!(runs.practice().is_some());

    let record = salvaged(RECORD, &damaged("p0.record", r#""tiger""#, "tiger")).unwrap();
    assert_eq!(
        (record.games(), record.score(), record.days_played()),
        (3, 32, 1)
    );
    assert_eq!(record.latest_wins().count(), 2);
}

#[test]
fn nothing_is_made_of_nothing() {
    for text in [
        "",
        "\0",
        "é[",
        &"[".repeat(10_000),
        &r#"\""#.repeat(100_000),
    ] {
        assert_eq!(salvaged(LISTS, text), None);
        assert_eq!(salvaged(SETTINGS, text), None);
    }
}

#[test]
fn players_are_found_by_their_own_keys() {
    let device = || {
        Device::new(1)
            .named("Ann")
            .winning(2)
            .joined_by("Bo")
            .winning(1)
    };
    let text = &device().0.items["hangman:players"];
    for (text, roll) in [
        (Some(&text[..text.len() - 1]), ["Ann:2", "Bo:1"]),
        (Some(&text.replace(r#""Bo""#, "7")), ["Ann:2", "#2:1"]),
        (Some("{"), [":2", "#2:1"]),
        (None, [":2", "#2:1"]),
    ] {
        let mut device = device();
        match text {
            Some(text) => device.0.set("hangman:players", text).unwrap(),
            None => device.0.remove("hangman:players"),
        }
        assert_eq!(device.roll(), roll);
        assert_eq!(
            Backup::of(&device.0, Date::FIRST_DAILY).1.len(),
            usize::from(text.is_some())
        );
    }
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn one_wrong_byte_costs_at_most_one_list(place: prop::sample::Index, byte in b' '..=b'~') {
        let lists = three_lists();
        let mut bytes = LISTS.write(&lists).into_bytes();
        *place.get_mut(&mut bytes) = byte;
        let text = String::from_utf8(bytes).unwrap();
        if LISTS.read(&text) == Err(ReadError::Damaged) {
            let rest = salvaged(LISTS, &text).unwrap();
            prop_assert!(rest.lists().len() >= 2);
            prop_assert!(rest.lists().iter().all(|kept| lists.lists().contains(kept)));
        }
    }
}
