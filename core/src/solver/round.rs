//! A game in which the player holds the secret and the computer asks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::{Board, places_of};
use super::vocabulary::MAX_LETTERS;
use crate::versioned::versioned;
use crate::{Language, Outcome};

/// A letter that was asked for, and where the player said it stands, counted from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The letter.
    pub key: char,
    /// Its places, in order. None for a miss.
    pub places: Vec<usize>,
}

versioned! { struct Answer { key, places } }

/// An answer that does not fit the word the player named.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// What the player said.
    pub said: Answer,
    /// Where the letter really stands.
    pub places: Vec<usize>,
}

/// Why some text can't be the player's word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SecretError {
    /// It is blank, or has something that is no English letter.
    #[error("it is not one word of English letters")]
    NotLetters,
    /// It has this many letters, and the round has another number.
    #[error("it has {0} letters")]
    Length(usize),
}

/// The player's answers about one English word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    length: usize,
    answers: Vec<Answer>,
}

impl Round {
    /// How many letters the word may have.
    pub const LENGTHS: RangeInclusive<usize> = 2..=MAX_LETTERS;
    /// The computer loses on this miss.
    pub const MISSES: u8 = 6;

    /// A round on a word of `length` letters, brought within [`Self::LENGTHS`].
    pub fn new(length: usize) -> Self {
        Self {
            length: length.clamp(*Self::LENGTHS.start(), *Self::LENGTHS.end()),
            answers: Vec::new(),
        }
    }

    /// How many letters the word has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Every answer so far, in order.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// What the computer knows.
    pub fn board(&self) -> Board {
        let mut board = Board::new(Language::English, self.length);
        for answer in &self.answers {
            board.answer(answer.key, &answer.places);
        }
        board
    }

    /// Says that `key` stands at `places`, counted from 0; no places is a miss. False, with nothing
    /// changed, when the round is over, the key is no new capital or a place is not a blank.
    pub fn answer(&mut self, key: char, places: &[usize]) -> bool {
        let keys = self.board().keys();
        let is_valid = self.outcome() == Outcome::Playing
            && key.is_ascii_uppercase()
            && self.answers.iter().all(|answer| answer.key != key)
            && places.iter().all(|&place| keys.get(place) == Some(&None));
        if is_valid {
            let places = (0..self.length)
                .filter(|place| places.contains(place))
                .collect();
            self.answers.push(Answer { key, places });
        }
        is_valid
    }

    /// Takes back the last answer.
    pub fn undo(&mut self) -> Option<Answer> {
        self.answers.pop()
    }

    /// The computer loses when this reaches 0.
    pub fn misses_left(&self) -> u8 {
        Self::MISSES.saturating_sub(self.board().misses())
    }

    /// How the round stands, for the computer.
    pub fn outcome(&self) -> Outcome {
        self.board().outcome(self.misses_left())
    }

    /// The answers that do not fit `secret`, in the order they were given.
    ///
    /// # Errors
    ///
    /// When `secret` is not a word of this round's length.
    pub fn slips(&self, secret: &str) -> Result<Vec<Slip>, SecretError> {
        let secret = secret.trim();
        let keys = Language::English.fold(secret);
        if keys.is_empty() || keys.len() != secret.chars().count() {
            return Err(SecretError::NotLetters);
        }
        if keys.len() != self.length {
            return Err(SecretError::Length(keys.len()));
        }
        let compare = |said: &Answer| Slip {
            said: said.clone(),
            places: places_of(said.key, &keys),
        };
        Ok(self
            .answers
            .iter()
            .map(compare)
            .filter(|slip| slip.places != slip.said.places)
            .collect())
    }
}
