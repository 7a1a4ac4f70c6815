//! Something to play for: targets to hit with a limited number of dots.

use serde::{Deserialize, Serialize};

use super::{Cell, DropError, Example, Game, NoFallingDot, Position, Step};
use crate::Random;
use crate::versioned::versioned;

/// How a challenge stands, or how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    example: Example,
    hits: usize,
    dots: usize,
}

versioned! { struct Score { example, hits, dots } }

impl Score {
    /// The board that was played.
    pub fn example(self) -> Example {
        self.example
    }

    /// The targets in which a dot rests.
    pub fn hits(self) -> usize {
        self.hits
    }

    /// The dots dropped.
    pub fn dots(self) -> usize {
        self.dots
    }

    /// Whether every target was hit.
    pub fn is_perfect(self) -> bool {
        self.hits == self.example.targets().len()
    }

    /// Whether this has more hits than `other`, or as many from fewer dots.
    pub fn beats(self, other: Self) -> bool {
        self.hits > other.hits || (self.hits == other.hits && self.dots < other.dots)
    }

    pub(super) fn is_possible(self) -> bool {
        self.hits <= self.example.targets().len().min(self.dots) && self.dots <= self.example.dots()
    }
}

/// A game on an example board that ends when the targets are hit or the dots are used up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    example: Example,
    game: Game,
    dropped: usize,
}

versioned! { struct Challenge { example, game, dropped } }

impl Challenge {
    /// The challenge of `example`, before its first dot.
    pub fn new(example: Example) -> Self {
        Self {
            example,
            game: Game::new(example.board()),
            dropped: 0,
        }
    }

    /// The challenge that has come to `game`. `None` if that has more dots than it allows.
    pub(super) fn resumed(example: Example, game: Game) -> Option<Self> {
        let dropped = game.board().count(Cell::Dot);
        (dropped <= example.dots()).then_some(Self {
            example,
            game,
            dropped,
        })
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The dots not yet dropped.
    pub fn dots_left(&self) -> usize {
        self.example.dots() - self.dropped
    }

    /// The score so far. A dot that is falling through a target is no hit.
    pub fn score(&self) -> Score {
        let is_hit =
            |&at: &Position| self.game.get(at) == Ok(Cell::Dot) && self.game.falling() != Some(at);
        Score {
            example: self.example,
            hits: self.example.targets().filter(is_hit).count(),
            dots: self.dropped,
        }
    }

    /// Whether the score is final.
    pub fn is_over(&self) -> bool {
        self.game.falling().is_none()
            && (self.dots_left() == 0 || self.score().is_perfect() || self.game.is_full())
    }

    /// Drops one of the dots that are left.
    ///
    /// # Errors
    /// As [`Game::drop_dot`], or if the challenge is over. A refused drop costs no dot.
    pub fn drop_dot(&mut self, column: usize) -> Result<(), DropError> {
        if self.is_over() {
            return Err(DropError::ChallengeOver);
        }
        self.game.drop_dot(column)?;
        self.dropped += 1;
        Ok(())
    }

    /// As [`Game::step`].
    ///
    /// # Errors
    /// If no dot is falling.
    pub fn step(&mut self, random: &mut impl Random) -> Result<Step, NoFallingDot> {
        self.game.step(random)
    }
}
