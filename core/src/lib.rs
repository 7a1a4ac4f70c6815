//! The rules of Hangman and Dots.

mod random;

pub use random::{Random, SeededRandom};
