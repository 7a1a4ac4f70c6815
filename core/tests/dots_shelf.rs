//! The challenges of Dots, and the shelf that keeps boards and results.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::SeededRandom;
use hangman_core::dots::{Board, Challenge, DropError, Example, InvalidName, Score, Shelf, Step};
use proptest::prelude::*;
use serde_json::json;

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn shelf(boards: &[(&str, &str)]) -> Shelf {
    let mut shelf = Shelf::default();
    for (name, rows) in boards {
        shelf.keep(name, &board(rows), None).unwrap();
    }
    shelf
}

fn score(hits: usize, dots: usize) -> Score {
    serde_json::from_value(json!({"example": "orchard", "hits": hits, "dots": dots})).unwrap()
}

/// Plays a challenge out, blindly or in the column that is likeliest to hit a target next.
fn play(example: Example, reads_odds: bool, random: &mut SeededRandom) -> Challenge {
    let mut challenge = Challenge::new(example);
    while !challenge.is_over() {
        let game = challenge.game();
        let promise = |column| {
            let odds = game.odds(column).unwrap();
            example
                .targets()
                .map(|target| odds.of_resting_at(target))
                .sum::<f64>()
        };
        let mut column = game.random_column(random).unwrap();
        for other in game.open_columns().filter(|_| reads_odds) {
            if promise(other) > promise(column) {
                column = other;
            }
        }
        challenge.drop_dot(column).unwrap();
        while challenge.step(random).is_ok() {}
    }
    challenge
}

#[test]
fn every_challenge_can_be_won_and_reading_the_odds_pays() {
    let mut random = SeededRandom::new(1);
    for example in Example::ALL {
        let [blind, careful] = [false, true].map(|reads_odds| {
            (0..100)
                .filter(|_| play(example, reads_odds, &mut random).score().is_perfect())
                .count()
        });
        println!("{example:?}: {blind} wins in 100 blind, {careful} by the odds");
        assert!(
            careful >= 15 && careful > 2 * blind,
            "{example:?}: {blind}, {careful}"
        );
    }
}

#[test]
fn a_challenge_ends_with_its_last_target_or_its_last_dot() {
    let mut random = SeededRandom::new(2);
    let mut early_endings = 0;
    for _ in 0..50 {
        let mut challenge = play(Example::Orchard, true, &mut random);
        assert!(challenge.score().is_perfect() || challenge.dots_left() == 0);
        assert_eq!(challenge.drop_dot(0), Err(DropError::ChallengeOver));
        early_endings += usize::from(challenge.dots_left() > 0);
    }
    assert!(early_endings > 0);
}

#[test]
fn only_a_dot_at_rest_is_a_hit_and_a_refused_drop_is_free() {
    let mut random = SeededRandom::new(3);
    for _ in 0..20 {
        let mut challenge = Challenge::new(Example::Orchard);
        challenge.drop_dot(0).unwrap();
        assert_eq!(challenge.drop_dot(1), Err(DropError::StillFalling));
        let rest = loop {
            assert_eq!(challenge.score(), score(0, 1));
            if let Ok(Step::Rested(rest)) = challenge.step(&mut random) {
                break rest;
            }
        };
        let hits = Example::Orchard
            .targets()
            .filter(|&target| target == rest)
            .count();
        assert_eq!(challenge.score(), score(hits, 1));
    }
}

#[test]
fn the_best_result_has_most_hits_and_then_fewest_dots() {
    let mut shelf = Shelf::default();
    let results = [(2, 6), (1, 6), (3, 6), (3, 6), (3, 4), (3, 5), (9, 9)];
    let kept = results.map(|(hits, dots)| shelf.record(score(hits, dots)));
    assert_eq!(kept, [true, false, true, false, true, false, false]);
    assert_eq!(shelf.best(Example::Orchard), Some(score(3, 4)));
    assert_eq!(shelf.best(Example::Pyramid), None);
}

#[test]
fn a_board_is_kept_without_dots_and_replaces_only_the_one_named() {
    let mut kept = shelf(&[(" Maze ", "^O"), ("Well", " ")]);
    let pin = board("^");
    assert_eq!(kept.board("Maze"), Some(&board("^ ")));
    assert_eq!(kept.keep(" ", &pin, None), Err(InvalidName::Blank));
    assert_eq!(
        kept.keep(&"é".repeat(41), &pin, None),
        Err(InvalidName::TooLong)
    );
    assert_eq!(
        kept.keep("Well", &pin, Some("Maze")),
        Err(InvalidName::Taken)
    );
    kept.keep("Well", &pin, Some("Well")).unwrap();
    kept.keep("Post", &pin, Some("Maze")).unwrap();
    assert_eq!(kept, shelf(&[("Post", "^"), ("Well", "^")]));
    kept.remove("Post");
    assert_eq!(kept, shelf(&[("Well", "^")]));
}

#[test]
fn merging_numbers_a_clashing_name_and_keeps_the_better_result() {
    let (mut phone, mut laptop) = (shelf(&[("Maze", "^ ")]), shelf(&[("Maze", " ^")]));
    phone.record(score(2, 6));
    laptop.record(score(3, 5));
    phone.merge(&laptop);
    assert_eq!(phone.board("Maze (2)"), Some(&board(" ^")));
    assert_eq!(phone.best(Example::Orchard), Some(score(3, 5)));
    laptop.merge(&phone);
    assert_eq!(laptop.boards().len(), 2, "a round trip makes no copies");
}

#[test]
fn a_stored_shelf_is_checked() {
    let read =
        |boards, best| serde_json::from_value::<Shelf>(json!({"boards": boards, "best": best}));
    let maze = json!({"name": "Maze", "rows": "^ \n ^"});
    let mut expected = shelf(&[("Maze", "^ \n ^")]);
    expected.record(score(3, 4));
    assert_eq!(read(json!([maze]), json!([score(3, 4)])).unwrap(), expected);
    for (boards, best, cause) in [
        (json!([maze, maze]), json!([]), "same name"),
        (json!([{"name": "", "rows": "^"}]), json!([]), "blank"),
        (
            json!([{"name": "Maze", "rows": "^\n"}, {"name": "B", "rows": "x"}]),
            json!([]),
            "line 1",
        ),
        (json!([]), json!([score(3, 2)]), "impossible"),
    ] {
        assert!(read(boards, best).unwrap_err().to_string().contains(cause));
    }
}

fn shelves() -> impl Strategy<Value = Shelf> {
    let names = vec![
        "A".to_owned(),
        "A (2)".into(),
        "B".into(),
        "é".repeat(Shelf::MAX_NAME),
    ];
    let own = (prop::sample::select(names), 1..6usize);
    (prop::collection::vec(own, 0..5), 0..5usize).prop_map(|(boards, hits)| {
        let mut shelf = Shelf::default();
        for (name, width) in boards {
            shelf
                .keep(&name, &Board::new(width, 1).unwrap(), Some(&name))
                .unwrap();
        }
        shelf.record(score(hits, 6));
        shelf
    })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn merging_is_idempotent_and_loses_no_board(ours in shelves(), theirs in shelves()) {
        let mut merged = ours.clone();
        merged.merge(&theirs);
        prop_assert!(merged.boards().starts_with(ours.boards()));
        for own in theirs.boards() {
            prop_assert!(merged.boards().iter().any(|kept| kept.board() == own.board()));
        }
        let mut again = merged.clone();
        for other in [&theirs, &ours, &merged] {
            again.merge(other);
            prop_assert_eq!(&again, &merged);
        }
        let stored = serde_json::to_string(&merged).unwrap();
        prop_assert_eq!(serde_json::from_str::<Shelf>(&stored).unwrap(), merged);
    }
}
