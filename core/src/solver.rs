//! Choosing letters well: for the review, the computer guesser and the levels.
//!
//! Everything here sees a [`Board`], which is what a player sees, and never a secret.

mod board;
mod candidates;
mod guesser;
mod lexicon;
mod model;
mod odds;
mod review;
mod round;
mod search;
mod verdict;
pub mod vocabulary;

pub use board::Board;
pub use guesser::Guesser;
pub use lexicon::Lexicon;
pub use model::LetterModel;
pub use odds::Odds;
pub use review::{Attempt, Review, ReviewError, Step};
pub use round::{Answer, Round, SecretError, Slip};
pub use verdict::{Grade, Judgement, Luck, Skill, Verdict};
