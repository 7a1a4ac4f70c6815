//! What is being played: a free game or a challenge.

use super::{Cell, Challenge, DropError, Example, Game, NoFallingDot, Position, Step};
use crate::Random;
use crate::versioned::versioned;

/// A game of Dots, with or without something to play for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    /// Any number of dots, on any board.
    Free(Game),
    /// A few dots, for the targets of an example board.
    Challenge(Challenge),
}

versioned! { enum Play { Free(game), Challenge(challenge) } }

impl Play {
    /// The game being played.
    pub fn game(&self) -> &Game {
        match self {
            Self::Free(game) => game,
            Self::Challenge(challenge) => challenge.game(),
        }
    }

    /// The challenge, if this is one.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Free(_) => None,
            Self::Challenge(challenge) => Some(challenge),
        }
    }

    /// The cells in which to land dots. A free game has none.
    pub fn targets(&self) -> Vec<Position> {
        let example = self
            .challenge()
            .map(|challenge| challenge.score().example());
        example.into_iter().flat_map(Example::targets).collect()
    }

    /// Whether any dot is on the board, falling or at rest.
    pub fn has_dots(&self) -> bool {
        let mut rows = self.game().board().rows();
        rows.any(|row| row.contains(&Cell::Dot))
    }

    /// Whether no more dots can be dropped.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Free(game) => game.is_full(),
            Self::Challenge(challenge) => challenge.is_over(),
        }
    }

    /// Puts a falling dot in the top cell of a column.
    ///
    /// # Errors
    /// As [`Challenge::drop_dot`].
    pub fn drop_dot(&mut self, column: usize) -> Result<(), DropError> {
        match self {
            Self::Free(game) => game.drop_dot(column),
            Self::Challenge(challenge) => challenge.drop_dot(column),
        }
    }

    /// As [`Game::step`].
    ///
    /// # Errors
    /// If no dot is falling.
    pub fn step(&mut self, random: &mut impl Random) -> Result<Step, NoFallingDot> {
        match self {
            Self::Free(game) => game.step(random),
            Self::Challenge(challenge) => challenge.step(random),
        }
    }
}
