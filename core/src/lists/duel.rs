//! Two players on one device, who take turns to hide a word.

use serde::{Deserialize, Serialize};

use crate::versioned::versioned;
use crate::{Game, Outcome, Scene};

/// A match between players 0 and 1. A guessed word is a point for the guesser, and any other a
/// point for the one who hid it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    /// The points from before the current game.
    scores: [u32; 2],
    is_swapped: bool,
    game: Option<Game>,
}

versioned! { struct Duel { scores, is_swapped, game } }

impl Duel {
    /// The player who hides this round's word.
    pub fn hider(&self) -> usize {
        usize::from(self.is_swapped)
    }

    /// The player who guesses it.
    pub fn guesser(&self) -> usize {
        1 - self.hider()
    }

    /// The game in play or just finished. `None` while a word is to be hidden.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Starts the round, unless it has started.
    pub fn hide(&mut self, game: Game) {
        let round = self.scores[0].wrapping_add(self.scores[1]);
        self.game
            .get_or_insert(game.with_surprise(Scene::in_turn(round)));
    }

    /// Acts on the game, if there is one.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> Option<T> {
        self.game.as_mut().map(action)
    }

    /// Both players' points, counting a game that has just finished.
    pub fn scores(&self) -> [u32; 2] {
        let winner = match self.game.as_ref().map(Game::outcome) {
            Some(Outcome::Won) => self.guesser(),
            Some(Outcome::Lost) => self.hider(),
            _ => return self.scores,
        };
        let mut scores = self.scores;
        scores[winner] = scores[winner].saturating_add(1);
        scores
    }

    /// After a finished game, gives the other player the turn to hide a word.
    pub fn swap(&mut self) {
        if self.game.as_ref().is_some_and(Game::is_over) {
            *self = Self {
                scores: self.scores(),
                is_swapped: !self.is_swapped,
                game: None,
            };
        }
    }
}
