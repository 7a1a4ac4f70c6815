//! Prints the nanoseconds that a step of Dots takes on square boards, a line a board.
//!
//! `dots-steps STEPS SIDE...`, for `scripts/bench dots`.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use hangman_core::SeededRandom;
use hangman_core::dots::{Cell, Game, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers = std::env::args().skip(1).map(|word| word.parse());
    let numbers = numbers.collect::<Result<Vec<usize>, _>>()?;
    let (&steps, sides) = numbers
        .split_first()
        .ok_or("usage: dots-steps STEPS SIDE...")?;
    for &side in sides {
        let row = |y: usize| ["  ", " ^", "  ", "^ "][y % 4].repeat(side / 2) + "\n";
        let mut game = Game::new((0..side).map(row).collect::<String>().parse()?);
        let mut random = SeededRandom::new(1);
        game.drop_dot(0)?;
        let start = Instant::now();
        for _ in 0..steps {
            // Each dot is lifted off as it lands, so every fall meets the same board.
            if let Step::Rested(at) = black_box(game.step(&mut random)?) {
                game.set(at, Cell::Open)?;
                game.drop_dot(at.x)?;
            }
        }
        println!("{:.1}", start.elapsed().as_secs_f64() * 1e9 / steps as f64);
    }
    Ok(())
}
