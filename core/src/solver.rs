//! Choosing letters well: for the review, the computer guesser and the levels.
//!
//! Everything here sees a [`Board`], which is what a player sees, and never a secret.

mod board;
mod candidates;
mod field;
mod guesser;
mod interview;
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
pub use interview::{Interview, Question};
pub use lexicon::Lexicon;
pub use model::LetterModel;
pub use odds::Odds;
pub use review::{Attempt, Basis, Review, ReviewError, Step, can_review};
pub use round::{Answer, Round, SecretError, Slip};
pub use verdict::{Grade, Judgement, Luck, Skill, Verdict};
