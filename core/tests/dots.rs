//! The rules of Dots, by example and as properties.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::dots::{
    Board, Cell, DropError, Game, NoFallingDot, OutsideBoard, Position, Step,
};
use hangman_core::{Random, SeededRandom};
use proptest::prelude::*;

/// Sends every dot that has a choice the same way.
struct Always(usize);
const LEFT: Always = Always(0);
const RIGHT: Always = Always(1);

impl Random for Always {
    fn below(&mut self, _bound: usize) -> usize {
        self.0
    }
}

fn game(rows: &str) -> Game {
    Game::new(rows.parse().unwrap())
}

fn at(x: usize, y: usize) -> Position {
    Position::new(x, y)
}

fn play_dot(game: &mut Game, column: usize, random: &mut impl Random) -> Position {
    game.drop_dot(column).unwrap();
    loop {
        if let Step::Rested(place) = game.step(random).unwrap() {
            return place;
        }
    }
}

#[test]
fn a_full_game_from_the_first_drop_until_no_dot_fits() {
    let mut game = game("   \n ^ \n   ");
    let turns = [
        (1, LEFT, "   \n ^ \nO  "),
        (1, RIGHT, "   \n ^ \nO O"),
        (0, LEFT, "   \n ^ \nOOO"),
        (1, RIGHT, "   \n ^O\nOOO"),
        (2, LEFT, "   \nO^O\nOOO"),
        (1, LEFT, " O \nO^O\nOOO"),
        (0, LEFT, "OO \nO^O\nOOO"),
        (2, LEFT, "OOO\nO^O\nOOO"),
    ];
    for (column, mut way, expected) in turns {
        assert!(!game.is_full());
        play_dot(&mut game, column, &mut way);
        assert_eq!(game.board().text(), expected);
    }
    assert!(game.is_full());
    for column in 0..3 {
        assert_eq!(game.drop_dot(column), Err(DropError::Blocked));
    }
}

#[test]
fn a_dot_takes_one_more_step_to_stop() {
    let (mut game, mut random) = (game(" \n "), LEFT);
    assert_eq!(game.step(&mut random), Err(NoFallingDot));
    game.drop_dot(0).unwrap();
    assert_eq!(game.falling(), Some(at(0, 0)));
    assert!(!game.is_full(), "the top cell is about to open again");
    assert_eq!(game.step(&mut random), Ok(Step::Moved(at(0, 1))));
    assert_eq!(game.falling(), Some(at(0, 1)));
    assert_eq!(game.drop_dot(0), Err(DropError::StillFalling));
    assert_eq!(game.step(&mut random), Ok(Step::Rested(at(0, 1))));
    assert_eq!(game.falling(), None);
    assert_eq!(game.step(&mut random), Err(NoFallingDot));
}

#[test]
fn a_blocked_dot_goes_down_a_side_and_the_edges_wrap() {
    for (rows, column, mut way, expected) in [
        ("   \n^  ", 0, LEFT, at(2, 1)),
        ("   \n  O", 2, RIGHT, at(0, 1)),
        ("   \n^^ ", 1, LEFT, at(2, 1)),
        ("   \n O^", 1, RIGHT, at(0, 1)),
        ("^ ^\n ^ ", 1, LEFT, at(0, 1)),
        ("    \n^O^ ", 1, LEFT, at(1, 0)),
        ("  \n^ ", 0, LEFT, at(1, 1)),
        (" \n^\n ", 0, LEFT, at(0, 0)),
        ("   ", 1, LEFT, at(1, 0)),
    ] {
        assert_eq!(
            play_dot(&mut game(rows), column, &mut way),
            expected,
            "{rows:?}"
        );
    }
}

#[test]
fn a_position_outside_the_board_is_an_error() {
    let mut game = game("   \n   ");
    assert_eq!((game.width(), game.height()), (3, 2));
    for outside in [at(3, 0), at(0, 2), at(usize::MAX, usize::MAX)] {
        assert_eq!(game.get(outside), Err(OutsideBoard(outside)));
        assert_eq!(game.set(outside, Cell::Pin), Err(OutsideBoard(outside)));
    }
    let no_column = DropError::Outside(OutsideBoard(at(3, 0)));
    assert_eq!(game.drop_dot(3), Err(no_column));
    assert_eq!(game.odds(3), Err(no_column));
}

#[test]
fn replacing_the_falling_dot_ends_its_fall() {
    let mut game = game("  \n  ");
    game.drop_dot(0).unwrap();
    game.set(at(1, 1), Cell::Pin).unwrap();
    game.set(at(0, 0), Cell::Dot).unwrap();
    assert_eq!(game.falling(), Some(at(0, 0)));
    game.set(at(0, 0), Cell::Pin).unwrap();
    assert_eq!(game.falling(), None);
    assert_eq!(game.board().text(), "^ \n ^");
}

#[test]
fn a_triangle_of_pins_gives_binomial_odds() {
    let mut game = game("     \n  ^  \n ^ ^ \n     ");
    let expected = [(at(0, 3), 0.25), (at(2, 3), 0.5), (at(4, 3), 0.25)];
    assert_eq!(game.odds(2).unwrap().resting(), expected);
    game.drop_dot(2).unwrap();
    assert_eq!(
        game.odds(2).unwrap().resting(),
        expected,
        "a falling dot blocks nothing"
    );
}

#[test]
fn the_odds_add_up_on_the_largest_board() {
    let rows = [" ^".repeat(100), "^ ".repeat(100)].join("\n") + "\n";
    let game = game(&rows.repeat(100));
    let odds = game.odds(0).unwrap();
    let total: f64 = odds.resting().iter().map(|(_, chance)| chance).sum();
    assert_eq!(odds.resting().len(), 100);
    assert!((total - 1.0).abs() < 1e-13);
    assert_eq!(game.odds(1), Err(DropError::Blocked));
}

fn boards() -> impl Strategy<Value = Board> {
    let cell = prop::sample::select(&[' ', ' ', ' ', ' ', '^', '^', 'O'][..]);
    (1..8usize, 1..8usize)
        .prop_flat_map(move |(width, height)| {
            let row = prop::collection::vec(cell.clone(), width).prop_map(String::from_iter);
            prop::collection::vec(row, height)
        })
        .prop_map(|rows| rows.join("\n").parse().unwrap())
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn dots_are_conserved_pins_stay_and_every_dot_stops(board in boards(), seed: u64) {
        let mut random = SeededRandom::new(seed);
        let mut game = Game::new(board.clone());
        let mut dots = board.count(Cell::Dot);
        while let Some(column) = game.random_column(&mut random) {
            let before = game.board().clone();
            game.drop_dot(column).unwrap();
            dots += 1;
            let mut steps = 0;
            while let Some(from) = game.falling() {
                prop_assert_eq!(&game.settled(), &before);
                match game.step(&mut random).unwrap() {
                    Step::Moved(to) => prop_assert_eq!(to.y, from.y + 1),
                    Step::Rested(place) => prop_assert_eq!(place, from),
                }
                steps += 1;
                prop_assert!(steps <= game.height());
                prop_assert_eq!(game.board().count(Cell::Dot), dots);
                prop_assert_eq!(game.board().save(), board.save());
            }
        }
        prop_assert!(game.is_full());
    }

    #[test]
    fn the_odds_match_sampled_runs(board in boards(), seed: u64) {
        const RUNS: usize = 1000;
        let mut random = SeededRandom::new(seed);
        let game = Game::new(board);
        let Some(column) = game.random_column(&mut random) else { return Ok(()) };
        let odds = game.odds(column).unwrap();
        let rests: Vec<_> =
            (0..RUNS).map(|_| play_dot(&mut game.clone(), column, &mut random)).collect();
        prop_assert!(rests.iter().all(|&place| odds.of_resting_at(place) > 0.0));
        prop_assert_eq!(odds.resting().iter().map(|(_, chance)| chance).sum::<f64>(), 1.0);
        for &(place, chance) in odds.resting() {
            let seen = rests.iter().filter(|&&rest| rest == place).count() as f64 / RUNS as f64;
            let deviation = (chance * (1.0 - chance) / RUNS as f64).sqrt();
            prop_assert!((seen - chance).abs() <= 5.0 * deviation, "{seen} against {chance}");
        }
    }

    #[test]
    fn a_board_survives_as_text_and_its_pins_as_a_file(board in boards()) {
        prop_assert_eq!(board.save().parse(), Ok(board.without(Cell::Dot)));
        prop_assert_eq!(board.text().parse(), Ok(board));
    }
}
