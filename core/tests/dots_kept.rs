//! The board in play and the editor's drawing, through storage and Undo.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::SeededRandom;
use hangman_core::dots::{
    Board, BoardInPlay, BoardSource, Cell, Challenge, Drawing, Example, Game, Play, Position,
    SavedTable,
};
use hangman_core::saved::ReadError;
use hangman_core::saved::format::{DRAWING, TABLE};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const TABLE_SAMPLE: &str = include_str!("fixtures/v2/storage/p0.table.json");
const DRAWING_SAMPLE: &str = include_str!("fixtures/v2/storage/drawing.json");

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

/// `sample` with another value at `path` in its data.
fn with(sample: &str, path: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(sample).unwrap();
    *json["data"].pointer_mut(path).unwrap() = value;
    json.to_string()
}

#[test]
fn what_the_page_stored_opens_whole() {
    let table = TABLE.read(TABLE_SAMPLE).unwrap();
    assert_eq!(table.board.play.challenge().unwrap().dots_left(), 4);
    assert_eq!(table.board.play.game().falling(), Some(Position::new(4, 1)));
    assert_eq!(TABLE.write(&table), TABLE_SAMPLE);

    let drawing = DRAWING.read(DRAWING_SAMPLE).unwrap();
    assert_eq!(DRAWING.write(&drawing), DRAWING_SAMPLE);
    let mut drawing = drawing.unwrap();
    assert_eq!((drawing.name(), &*drawing.text()), ("Maze", "^x"));
    while drawing.undo() {}
    assert_eq!(drawing.board(), *drawing.first_board());
}

#[test]
fn an_impossible_table_or_drawing_is_damage() {
    let crowded = Example::Orchard.board().text().replace(' ', "O");
    for (path, value) in [
        ("/board/falling", json!({"x": 9, "y": 0})),
        ("/board/falling", json!({"x": 0, "y": 0})),
        ("/board/rows", json!("")),
        ("/board/rows", json!(crowded)),
        ("/board/source", json!({"example": "pyramid"})),
        ("/board/source", json!({"file": "no challenge"})),
    ] {
        let read = TABLE.read(&with(TABLE_SAMPLE, path, value));
        assert_eq!(read, Err(ReadError::Damaged), "{path}");
    }
    for (path, value) in [
        ("/canvas/width", json!(0)),
        ("/canvas/height", json!(201)),
        ("/canvas/pins", json!("^\n^^")),
    ] {
        let read = DRAWING.read(&with(DRAWING_SAMPLE, path, value));
        assert_eq!(read, Err(ReadError::Damaged), "{path}");
    }
}

#[test]
fn shrinking_and_growing_loses_no_pin() {
    let mut drawing = Drawing::new("Maze", &board("  ^\n^  "), None);
    drawing.resize(1, 1).unwrap();
    assert!(drawing.resize(0, 1).is_err());
    assert_eq!(drawing.board(), board(" "));
    drawing.resize(3, 2).unwrap();
    assert!(!drawing.has_changes());
    drawing.rename("Other");
    assert!(drawing.has_changes());
}

#[test]
fn text_that_is_no_board_stays_and_comes_back_with_undo() {
    let mut drawing = Drawing::new("Maze", &board("^ "), None);
    drawing.type_text("^x^");
    assert!(drawing.read_text().is_err());
    drawing.set_pin(Position::new(1, 0), true);
    assert_eq!(drawing.text(), "^^");
    drawing.undo();
    assert_eq!(drawing.text(), "^x^");
    drawing.type_text("^\nO^");
    assert_eq!(drawing.read_text(), Ok(true));
    assert_eq!(drawing.board(), board("^ \n ^"));
}

#[test]
fn the_history_of_the_largest_board_stays_small_and_outlasts_many_pins() {
    let empty = Board::new(Board::MAX_SIDE, Board::MAX_SIDE).unwrap();
    let mut drawing = Drawing::new("Large", &empty, None);
    for x in 0..10 {
        drawing.set_pin(Position::new(x, 0), true);
        drawing.replace(&empty);
    }
    (0..100).for_each(|x| drawing.set_pin(Position::new(x, 5), true));
    assert!(DRAWING.write(&Some(drawing.clone())).len() < 260_000);
    (0..=100).for_each(|_| assert!(drawing.undo()));
    assert_eq!(drawing.board().get(Position::new(9, 0)), Ok(Cell::Pin));
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_table_reads_back_at_any_moment(example in select(&Example::ALL[..]), is_challenge: bool, steps in 0..120, seed: u64) {
        let random = &mut SeededRandom::new(seed);
        let mut play = match is_challenge {
            true => Play::Challenge(Challenge::new(example)),
            false => Play::Free(Game::new(example.board())),
        };
        for _ in 0..steps {
            if play.step(random).is_err() {
                let _ = play.drop_dot(play.game().random_column(random).unwrap());
            }
        }
        let mut table = SavedTable::default();
        table.board = BoardInPlay::new(BoardSource::Example(example), play);
        table.put_aside = Some(BoardInPlay::new(BoardSource::File("a".into()), Play::Free(Game::new(board("O\n ")))));
        prop_assert_eq!(TABLE.read(&TABLE.write(&table)), Ok(table));
    }

    #[test]
    fn undo_goes_back_through_every_board_even_after_a_reload(changes in prop::collection::vec((0..4, 0..6_usize, 0..6_usize), 0..30)) {
        let mut drawing = Drawing::new("Maze", &board("^  \n ^ \n  ^"), Some("Maze"));
        let mut boards = vec![drawing.board()];
        for (kind, x, y) in changes {
            match kind {
                0 => _ = drawing.resize(x, y),
                1 => drawing.replace(&drawing.board().without(Cell::Pin)),
                _ => drawing.set_pin(Position::new(x, y), kind == 2),
            }
            boards.push(drawing.board());
        }
        let mut read = DRAWING.read(&DRAWING.write(&Some(drawing.clone()))).unwrap().unwrap();
        prop_assert_eq!(&read, &drawing);
        let mut undone = vec![read.board()];
        while read.undo() {
            undone.insert(0, read.board());
        }
        boards.dedup();
        undone.dedup();
        prop_assert_eq!(undone, boards);
    }
}
