//! How likely each untried letter is.

use super::board::{Board, Letter, Letters, MAX_KEYS, key_of, letter_of, members};
use crate::Language;

/// The chance of each untried key, over some words that fit a board.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    language: Language,
    untried: Letters,
    /// The weight of the words that have each letter.
    pub(super) weights: [f32; MAX_KEYS],
    /// The weight of all the words.
    pub(super) total: f32,
}

impl Odds {
    /// The odds over no words.
    pub(super) fn empty(board: &Board) -> Self {
        Self {
            language: board.language,
            untried: board.untried(),
            weights: [0.0; MAX_KEYS],
            total: 0.0,
        }
    }

    /// Counts the words of `other` too, each with its weight times `scale`.
    pub(super) fn add(&mut self, other: &Self, scale: f32) {
        self.total += other.total * scale;
        for (weight, more) in self.weights.iter_mut().zip(&other.weights) {
            *weight += more * scale;
        }
    }

    /// The chance, from 0 to 1, that `key` is a hit. It is 0 for a key that was tried.
    pub fn chance(&self, key: char) -> f32 {
        match letter_of(self.language, key) {
            Some(letter) if self.untried >> letter & 1 == 1 && self.total > 0.0 => {
                (self.weights[usize::from(letter)] / self.total).min(1.0)
            }
            _ => 0.0,
        }
    }

    /// The likeliest untried key, the first in the alphabet among equals. `None` once all are tried.
    pub fn best(&self) -> Option<char> {
        key_of(self.language, heaviest(&self.weights, self.untried)?)
    }
}

/// The first letter of `among` that none outweighs.
pub(super) fn heaviest(weights: &[f32; MAX_KEYS], among: Letters) -> Option<Letter> {
    let weight = |letter| weights[usize::from(letter)];
    members(among).reduce(|best, letter| {
        if weight(letter) > weight(best) {
            letter
        } else {
            best
        }
    })
}
