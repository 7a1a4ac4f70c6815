//! Choosing letters well: for the review, the computer guesser and the levels.
//!
//! Everything here sees a [`Board`], which is what a player sees, and never a secret.

mod board;
mod lexicon;
mod model;
mod odds;
mod search;
pub mod vocabulary;

pub use board::Board;
pub use lexicon::Lexicon;
pub use model::LetterModel;
pub use odds::Odds;
