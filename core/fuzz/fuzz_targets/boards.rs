//! Any board file: no panic, and one that opens can be saved, read again and played.

#![no_main]

use hangman_core::SeededRandom;
use hangman_core::dots::{Board, Cell, Game, ShortRows};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for short_rows in [ShortRows::Refuse, ShortRows::Pad] {
        let Ok(board) = Board::read(data, short_rows) else {
            continue;
        };
        let again = Board::read(board.save().as_bytes(), ShortRows::Refuse);
        assert_eq!(again, Ok(board.without(Cell::Dot)));

        let (mut game, mut random) = (Game::new(board), SeededRandom::new(1));
        if let Some(column) = game.random_column(&mut random) {
            let odds = game.odds(column).unwrap();
            let total: f64 = odds.resting().iter().map(|(_, chance)| chance).sum();
            assert!((total - 1.0).abs() < 1e-9);
            game.drop_dot(column).unwrap();
            while game.step(&mut random).is_ok() {}
        }
    }
});
