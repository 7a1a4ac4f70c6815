//! The words that fit a board, and how their weight falls on each letter.

use super::board::{Board, Letter, Letters, MAX_KEYS};
use super::odds::Odds;

/// A word that fits a board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub letters: &'a [Letter],
    pub set: Letters,
    pub weight: u32,
}

pub(super) fn odds_among(candidates: &[Candidate], board: &Board) -> Odds {
    let mut odds = Odds::empty(board);
    odds.weights = weigh_letters(candidates, board.untried());
    odds.total = total_weight(candidates) as f32;
    odds
}

pub(super) fn total_weight(candidates: &[Candidate]) -> u32 {
    candidates.iter().map(|word| word.weight).sum()
}

/// For each letter of `among`, the weight of the candidates that have it.
pub(super) fn weigh_letters(candidates: &[Candidate], among: Letters) -> [f32; MAX_KEYS] {
    let mut weights = [0.0; MAX_KEYS];
    for word in candidates {
        // The hottest loop here, and a build for size would not inline an iterator.
        let mut set = word.set & among;
        while set != 0 {
            weights[set.trailing_zeros() as usize] += word.weight as f32;
            set &= set - 1;
        }
    }
    weights
}
