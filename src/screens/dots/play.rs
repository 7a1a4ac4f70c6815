//! What is being played: a free game or a challenge.

use hangman_core::Random;
use hangman_core::dots::{Challenge, DropError, Example, Game, NoFallingDot, Position, Step};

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
