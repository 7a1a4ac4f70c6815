//! What is being played, and on which board.

use hangman_core::Random;
use hangman_core::dots::{Challenge, DropError, Example, Game, NoFallingDot, Position, Step};

use crate::text;

/// Where the board on the table came from.
#[derive(Clone, PartialEq)]
pub enum Source {
    Example(Example),
    Own(String),
    /// Opened from a file, and not kept.
    File(String),
}

impl Source {
    pub fn name(&self) -> &str {
        match self {
            Self::Example(example) => text::dots::example_name(*example),
            Self::Own(name) | Self::File(name) => name,
        }
    }

    pub fn example(&self) -> Option<Example> {
        match self {
            Self::Example(example) => Some(*example),
            Self::Own(_) | Self::File(_) => None,
        }
    }
}

pub enum Play {
    Free(Game),
    Challenge(Challenge),
}

impl Play {
    pub fn game(&self) -> &Game {
        match self {
            Self::Free(game) => game,
            Self::Challenge(challenge) => challenge.game(),
        }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Free(_) => None,
            Self::Challenge(challenge) => Some(challenge),
        }
    }

    pub fn targets(&self) -> Vec<Position> {
        let example = self
            .challenge()
            .map(|challenge| challenge.score().example());
        example.into_iter().flat_map(Example::targets).collect()
    }

    pub fn drop_dot(&mut self, column: usize) -> Result<(), DropError> {
        match self {
            Self::Free(game) => game.drop_dot(column),
            Self::Challenge(challenge) => challenge.drop_dot(column),
        }
    }

    pub fn step(&mut self, random: &mut impl Random) -> Result<Step, NoFallingDot> {
        match self {
            Self::Free(game) => game.step(random),
            Self::Challenge(challenge) => challenge.step(random),
        }
    }
}
