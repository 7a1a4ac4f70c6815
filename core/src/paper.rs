//! Exercises to print. The same list and the same random choices give the same sheet.

mod gaps;
mod grid;
mod rude;
mod word_search;

pub use gaps::{Gapped, Piece, missing_letters};
pub use word_search::{Hidden, WordSearch};

/// The sheets have no more than this many of a list's words.
pub const MAX_WORDS: usize = 200;
