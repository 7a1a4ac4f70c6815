//! One walk along a trail. Its stage and its lives are computed from the words played.

use serde::{Deserialize, Serialize};

use super::{Impossible, Offer, Trail};
use crate::versioned::versioned;
use crate::{Game, Outcome, Random};

/// A word that a journey is done with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    word: String,
    category: String,
    misses: u8,
    /// With those won back. 0 is a lost word.
    lives: u8,
}

versioned! { struct Leg { word, category, misses, lives } }

impl Leg {
    /// The word, as it was written.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The slug of the category that was picked.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// The lives that it cost, letter hints included.
    pub fn misses(&self) -> u8 {
        self.misses
    }

    /// Whether it was guessed.
    pub fn is_won(&self) -> bool {
        self.lives > 0
    }
}

/// A journey: at a fork, on a word, or over. It is changed through [`super::Journeys`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedJourney")]
pub struct Journey {
    trail: Trail,
    legs: Vec<Leg>,
    pub(super) game: Option<Game>,
    is_replay: bool,
    pub(super) is_new_best: bool,
}

versioned! { struct Journey { trail, legs, game, is_replay, is_new_best } }

#[derive(Deserialize)]
struct SavedJourney {
    trail: Trail,
    legs: Vec<Leg>,
    game: Option<Game>,
    is_replay: bool,
    is_new_best: bool,
}

impl TryFrom<SavedJourney> for Journey {
    type Error = Impossible;

    fn try_from(saved: SavedJourney) -> Result<Self, Impossible> {
        let words = saved.legs.len() + usize::from(saved.game.is_some());
        let mut before_the_last = saved.legs.iter().take(words.saturating_sub(1));
        let is_sound = words <= Self::STAGES
            && before_the_last.all(Leg::is_won)
            && saved.legs.iter().all(|leg| leg.lives <= Self::LIVES);
        let journey = Self {
            trail: saved.trail,
            legs: saved.legs,
            game: saved.game,
            is_replay: saved.is_replay,
            is_new_best: saved.is_new_best,
        };
        is_sound.then_some(journey).ok_or(Impossible)
    }
}

impl Journey {
    /// How many words a journey has. The last is against the evil host.
    pub const STAGES: usize = 10;
    /// The lives that a journey starts with, and the most that it can have.
    pub const LIVES: u8 = 12;
    /// The lives that a solved word gives back.
    pub const REFILL: u8 = 2;

    pub(super) fn new(trail: Trail, is_replay: bool) -> Self {
        Self {
            trail,
            legs: Vec::new(),
            game: None,
            is_replay,
            is_new_best: false,
        }
    }

    /// The words on offer.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The number of the word in play or to be picked, from 1. Once over, that of the last one played.
    pub fn stage(&self) -> usize {
        self.legs.len() + usize::from(self.game.is_some() || !self.is_over())
    }

    /// How many words have been guessed.
    pub fn solved(&self) -> usize {
        let is_won = self.game.as_ref().map(Game::outcome) == Some(Outcome::Won);
        self.legs.iter().filter(|leg| leg.is_won()).count() + usize::from(is_won)
    }

    /// The lives left. A lost word leaves none, even if it was given up.
    pub fn lives(&self) -> u8 {
        match &self.game {
            Some(game) if game.outcome() == Outcome::Lost => 0,
            Some(game) => game.misses_left() + self.lives_won_back(),
            None => self.legs.last().map_or(Self::LIVES, |leg| leg.lives),
        }
    }

    /// The lives that the word just solved has given back. The last word gives none.
    pub fn lives_won_back(&self) -> u8 {
        match &self.game {
            Some(game) if game.outcome() == Outcome::Won && !self.is_finished() => {
                Self::REFILL.min(Self::LIVES.saturating_sub(game.misses_left()))
            }
            _ => 0,
        }
    }

    /// Whether every word has been guessed.
    pub fn is_finished(&self) -> bool {
        self.solved() == Self::STAGES
    }

    /// Whether it is finished or lost.
    pub fn is_over(&self) -> bool {
        self.is_finished() || self.lives() == 0
    }

    /// Whether a word has been picked and it is not over, so that starting another would lose something.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (self.game.is_some() || !self.legs.is_empty())
    }

    /// Whether the player had been on this trail before, so that it can set no personal best.
    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// Whether it beat the player's personal best when it ended.
    pub fn is_new_best(&self) -> bool {
        self.is_new_best
    }

    /// The two ways on, while a pick is due.
    pub fn fork(&self) -> Option<&[Offer; 2]> {
        let is_due = self.game.is_none() && !self.is_over();
        self.trail.forks().get(self.legs.len()).filter(|_| is_due)
    }

    /// The game in play or just ended.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The words before that game, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub(super) fn pick(&mut self, way: usize, random: &mut impl Random) -> Option<&Game> {
        let offer = self.fork()?.get(way)?;
        self.game = offer.game(self.trail.language(), self.lives(), random);
        self.game.as_ref()
    }

    pub(super) fn advance(&mut self) {
        let lives = self.lives();
        let ended = self.game.take_if(|game| game.is_over());
        self.legs.extend(ended.map(|game| Leg {
            word: game.entry().word().to_owned(),
            category: game.entry().category().unwrap_or_default().to_owned(),
            misses: game.misses(),
            lives,
        }));
    }
}
