//! One run for a list, however it is reached.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, list};
use hangman_core::lists::{List, Run, RunKey, Runs};
use hangman_core::{Game, SeededRandom};
use proptest::prelude::*;

const LINK: RunKey = RunKey::Link(1);
const KEPT: RunKey = RunKey::List(1);

/// `run` after giving up `words` words, and then a wrong guess if there is a word left.
fn played_on(mut run: Run, list: &List, words: usize, random: &mut SeededRandom) -> Run {
    for _ in 0..words {
        run.play(Game::give_up);
        run.advance(list, random);
    }
    let key = list.language().keys().chars().next().unwrap();
    run.play(|game| game.guess_letter(key));
    run
}

/// What is under each key after joining runs that were played in this order.
fn joined(played: [(RunKey, &Run); 2]) -> [Option<Run>; 2] {
    let mut runs = Runs::default();
    for (key, run) in played {
        runs.set(key, run.clone());
    }
    runs.join(LINK, KEPT);
    let once = runs.clone();
    runs.join(LINK, KEPT);
    assert_eq!(runs, once);
    [LINK, KEPT].map(|key| runs.get(key).cloned())
}

#[test]
fn a_fingerprint_never_changes() {
    assert_eq!(list(&[("cat", "purrs")]).fingerprint(), 0x722c3aa5);
}

#[test]
fn a_run_under_way_is_never_dropped_for_another() {
    let (list, mut random) = (list(&[("cow", ""), ("dog", "")]), SeededRandom::new(1));
    let fresh = Run::new(&list, &mut random);
    let [begun, other, ended] =
        [0, 0, 2].map(|words| played_on(Run::new(&list, &mut random), &list, words, &mut random));
    let only = |run: &Run| [None, Some(run.clone())];
    assert_eq!(joined([(LINK, &begun), (KEPT, &fresh)]), only(&begun));
    assert_eq!(joined([(LINK, &ended), (KEPT, &begun)]), only(&begun));
    assert_eq!(
        joined([(LINK, &begun), (KEPT, &other)]),
        [Some(begun), Some(other)]
    );
}

#[test]
fn the_runs_under_way_come_latest_first() {
    let (list, mut random) = (list(&[("cow", ""), ("dog", "")]), SeededRandom::new(1));
    let mut runs = Runs::default();
    runs.set(RunKey::Practice, Run::new(&list, &mut random));
    for (key, words) in [(KEPT, 1), (LINK, 0), (RunKey::List(2), 2)] {
        let run = Run::new(&list, &mut random);
        runs.set(key, played_on(run, &list, words, &mut random));
    }
    let keys: Vec<_> = runs.under_way().map(|(key, _)| key).collect();
    assert_eq!(keys, [LINK, KEPT]);
}

#[test]
fn points_outlast_the_last_word() {
    let (list, mut random) = (list(&[("cat", "")]), SeededRandom::new(1));
    let mut run = Run::new(&list, &mut random);
    run.set_teams(2);
    assert!(!run.has_points());
    run.play(|game| game.guess("cat"));
    run.advance(&list, &mut random);
    assert!(run.has_points() && !run.is_under_way());
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_copy_that_was_left_behind_gives_way(list in any_list(), seed: u64, before in 0..4_usize, after in 0..4_usize) {
        let mut random = SeededRandom::new(seed);
        let copy = played_on(Run::new(&list, &mut random), &list, before, &mut random);
        let later = played_on(copy.clone(), &list, after, &mut random);
        for (stale, fresh) in [(KEPT, LINK), (LINK, KEPT)] {
            prop_assert_eq!(joined([(stale, &copy), (fresh, &later)]), [None, Some(later.clone())]);
        }
    }
}
