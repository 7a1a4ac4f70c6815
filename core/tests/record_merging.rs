//! Records from several devices: each game counts once, and the streak is never a guess.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::daily::{Date, Day};
use hangman_core::saved::format::RECORD;
use hangman_core::{Entry, Game, Language, Level, Record, Rules, SeededRandom};
use proptest::prelude::*;

/// The game with this `seed` for its id, finished after some `misses`.
fn game(seed: u64, is_won: bool, misses: usize) -> Game {
    let category = ["animals", "food"][seed as usize % 2];
    let entry = Entry::new("otter", "", Language::English).unwrap();
    let entry = entry.filed_under(category, Level::ALL[seed as usize % 3]);
    let random = &mut SeededRandom::new(seed);
    let mut game = Game::new(entry, Language::English, Rules::default(), random).unwrap();
    "zqx"
        .chars()
        .take(misses)
        .for_each(|letter| _ = game.guess_letter(letter));
    match is_won {
        true => game.guess("otter"),
        false => game.give_up(),
    };
    game
}

/// `record` after more games, `w` for a win and `l` for a loss, a second apart from `time` on.
/// At time 0 they have no times.
fn playing(mut record: Record, seed: u64, results: &str, time: u32) -> Record {
    for (count, result) in (0..).zip(results.chars()) {
        let game = game(seed * 10_000 + u64::from(count), result == 'w', 0);
        assert!(record.add_at(&game, if time == 0 { 0 } else { time + count }));
    }
    record
}

fn played(seed: u64, results: &str, time: u32) -> Record {
    playing(Record::default(), seed, results, time)
}

/// As the first release would have stored it, with no receipts.
fn of_first_release(record: &Record) -> Record {
    let mut stored = serde_json::to_value(record).unwrap();
    for totals in stored["totals"].as_array_mut().unwrap() {
        totals["levels"].as_array_mut().unwrap().pop();
    }
    serde_json::from_value(stored).unwrap()
}

/// On a device of its own, and through storage.
fn merged(records: &[&Record]) -> Record {
    let mut all = Record::default();
    records.iter().for_each(|record| all.merge(record));
    RECORD.read(&RECORD.write(&all)).unwrap()
}

/// Every number that the statistics show, but the streaks.
fn figures(record: &Record) -> impl PartialEq + std::fmt::Debug + use<> {
    let counts = [
        record.games(),
        record.wins(),
        record.score(),
        record.misses(),
    ];
    let log = record.latest_wins().count();
    (
        counts,
        log,
        record.wins_by_misses(),
        record.by_level(),
        record.by_category(),
    )
}

#[test]
fn a_free_game_and_a_daily_word_finished_on_both_devices_count_once() {
    let (today, shared) = (Date::FIRST_DAILY, game(7, true, 1));
    let finishing = |mut record: Record, daily: Game| {
        record.add_at(&shared, 100);
        record.add_daily_at(Day::on(today).unwrap(), &daily, today, 101);
        record
    };
    let phone = finishing(played(1, "www", 10), game(12, true, 0));
    let laptop = finishing(merged(&[&played(1, "www", 10)]), game(18, true, 2));
    let both = merged(&[&laptop, &phone]);
    assert_eq!((both.games(), both.streak()), (5, 5));
    assert_eq!(figures(&both), figures(&phone));
    assert!(RECORD.write(&phone).starts_with(r#"{"version":1,"#));
    assert!(RECORD.write(&both).starts_with(r#"{"version":2,"#));

    let later = playing(laptop.clone(), 2, "w", 200);
    assert_eq!(merged(&[&both, &later, &laptop]).games(), 6);
}

#[test]
fn with_times_the_streak_is_the_true_one() {
    for (ours, theirs, streak) in [
        (("l", 50), ("www", 10), 0),
        (("l", 10), ("www", 50), 3),
        (("l", 11), ("www", 10), 1),
        (("lww", 10), ("ww", 50), 4),
        (("l", 5_000), (&"w".repeat(600)[..], 10), 0),
    ] {
        let both = merged(&[&played(1, ours.0, ours.1), &played(2, theirs.0, theirs.1)]);
        assert_eq!(both.streak(), streak, "{ours:?} {theirs:?}");
        assert!(both.best_streak() >= streak);
        assert_eq!(playing(both, 3, "w", 9_000).streak(), streak + 1);
    }
}

#[test]
fn without_times_a_loss_on_either_device_may_have_been_the_last() {
    for (ours, theirs, streak) in [
        ("l", "www", 0),
        ("l", "wlwww", 0),
        ("lww", "lwwww", 2),
        ("wwlw", "wwwwww", 1),
        ("ww", "www", 5),
        ("l", &"w".repeat(600), 0),
    ] {
        let (old, other) = (of_first_release(&played(1, ours, 0)), played(2, theirs, 0));
        for other in [of_first_release(&other), other, played(2, theirs, 10)] {
            let both = merged(&[&other, &old]);
            assert_eq!(both.streak(), streak, "{ours} {theirs}");
            let later = playing(both, 3, "ww", 9_000);
            assert_eq!(
                merged(&[&old, &later, &other]).streak(),
                streak + 2,
                "{ours} {theirs}"
            );
        }
    }
}

#[test]
fn a_loss_from_before_two_devices_parted_ends_no_streak() {
    let shared = of_first_release(&played(1, "wlww", 0));
    let (phone, laptop) = (
        playing(shared.clone(), 2, "ww", 0),
        playing(merged(&[&shared]), 3, "w", 0),
    );
    assert_eq!(merged(&[&phone, &laptop]).streak(), 5);
}

#[derive(Debug, Clone)]
enum Step {
    /// A game of one device's own, one of a few that all can finish, or a daily word.
    Finish {
        device: usize,
        kind: u64,
        is_won: bool,
        misses: usize,
    },
    Restore {
        device: usize,
        from: usize,
    },
}

/// Three devices after the steps, and the results of all games counted, in order.
fn live(steps: &[Step], has_clock: bool) -> ([Record; 3], Vec<(u64, bool)>) {
    // A first game of its own gives each device its name.
    let mut devices = [1, 2, 3].map(|seed| played(seed, "w", seed as u32 * u32::from(has_clock)));
    let mut results = vec![(1_001, true), (1_002, true), (1_003, true)];
    for (count, step) in (10_u32..).zip(steps) {
        match *step {
            Step::Restore { device, from } => {
                let backup = devices[from].clone();
                devices[device].merge(&backup);
            }
            Step::Finish {
                device,
                kind,
                is_won,
                misses,
            } => {
                let (record, time) = (&mut devices[device], count * u32::from(has_clock));
                let which = if kind < 6 { kind } else { count.into() };
                let is_counted = match Date::new(2026, 12, 1 + kind as u32).filter(|_| kind < 3) {
                    Some(date) => {
                        let game = game(u64::from(count) * 6 + kind, is_won, misses);
                        record.add_daily_at(Day::on(date).unwrap(), &game, date, time)
                    }
                    None => record.add_at(&game(which + 50_000, is_won, misses), time),
                };
                results.extend(is_counted.then_some((which, is_won)));
            }
        }
    }
    (devices, results)
}

fn steps(kinds: std::ops::Range<u64>) -> impl Strategy<Value = Vec<Step>> {
    let finish = (0..3usize, kinds, prop::bool::weighted(0.75), 0..3usize).prop_map(
        |(device, kind, is_won, misses)| Step::Finish {
            device,
            kind,
            is_won,
            misses,
        },
    );
    let restore = (0..3usize, 0..3usize).prop_map(|(device, from)| Step::Restore { device, from });
    prop::collection::vec(prop_oneof![3 => finish, 1 => restore], 0..30)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, ..common::config() })]

    #[test]
    fn merging_gives_one_record_in_any_order(steps in steps(0..9), has_clock: bool) {
        let ([a, b, c], results) = live(&steps, has_clock);
        let all = merged(&[&a, &b, &c]);
        prop_assert_eq!(merged(&[&a, &b]), merged(&[&b, &a]));
        prop_assert_eq!(&merged(&[&c, &a, &b]), &all);
        prop_assert_eq!(&merged(&[&a, &merged(&[&c, &b])]), &all);
        prop_assert_eq!(&merged(&[&all, &b, &all, &c, &a]), &all);

        let distinct = |wins_only: bool| {
            let games = results.iter().filter(|(_, is_won)| *is_won || !wins_only);
            games.map(|(which, _)| which).collect::<std::collections::BTreeSet<_>>().len() as u32
        };
        prop_assert_eq!((all.games(), all.wins()), (distinct(false), distinct(true)));
        prop_assert_eq!(all.latest_wins().count() as u32, all.games());
        prop_assert_eq!(all.by_category().iter().map(|tally| tally.games()).sum::<u32>(), all.games());
        prop_assert_eq!(all.by_level().iter().map(|(_, tally)| tally.wins()).sum::<u32>(), all.wins());
    }

    #[test]
    fn a_streak_never_reaches_across_a_later_loss(steps in steps(6..7), has_clock: bool) {
        let ([a, b, c], results) = live(&steps, has_clock);
        let truth = results.iter().rev().take_while(|(_, is_won)| *is_won).count() as u32;
        let streak = merged(&[&a, &b, &c]).streak();
        prop_assert!(streak <= truth, "{streak} of {truth}");
        prop_assert!(streak == truth || !has_clock, "{streak} of {truth}");
    }
}
