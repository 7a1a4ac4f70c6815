//! Dots: a pachinko board on which dots fall past pins, one row a step.
//!
//! ```
//! use hangman_core::SeededRandom;
//! use hangman_core::dots::{Game, Position, Step};
//!
//! let mut random = SeededRandom::new(1);
//! let mut game = Game::new("   \n^^ \n".parse()?);
//! game.drop_dot(1)?;
//! assert_eq!(game.step(&mut random)?, Step::Moved(Position::new(2, 1)));
//! assert_eq!(game.step(&mut random)?, Step::Rested(Position::new(2, 1)));
//! assert_eq!(game.board().to_string(), "|   |\n|^^O|\n-----\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod challenge;
mod drawing;
mod entrance;
mod example;
mod game;
mod odds;
mod play;
mod reading;
mod saved_table;
mod shelf;

pub use board::{Board, Cell, InvalidBoard, OutsideBoard, Position};
pub use challenge::{Challenge, Score};
pub use drawing::Drawing;
pub use entrance::DropError;
pub use example::Example;
pub use game::{Game, NoFallingDot, Step};
pub use odds::Odds;
pub use play::Play;
pub use reading::ShortRows;
pub use saved_table::{BoardInPlay, BoardSource, SavedTable};
pub use shelf::{InvalidName, OwnBoard, Shelf};
