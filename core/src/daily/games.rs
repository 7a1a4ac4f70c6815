//! A player's daily games, each kept with its day.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::versioned::versioned;
use crate::{Game, Move, Outcome, Turn};

/// The games of the days most recently played, oldest first. Results outlive them in the record.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyGames(Vec<(Day, Game)>);

versioned! { struct DailyGames(games) }

impl DailyGames {
    /// How many games are kept. Those under way are the last to make room.
    pub const MAX: usize = 60;

    /// The game of `day`.
    pub fn get(&self, day: Day) -> Option<&Game> {
        self.place(day).map(|place| &self.0[place].1)
    }

    /// Keeps `game` as the game of `day`.
    pub fn set(&mut self, day: Day, game: Game) {
        self.0.retain(|(each, _)| *each != day);
        while self.0.len() >= Self::MAX {
            let idle = self.0.iter().position(|(_, game)| !game.is_under_way());
            self.0.remove(idle.unwrap_or_default());
        }
        self.0.push((day, game));
    }

    /// Adds the games of `other` while there is room. Of two for one day, the further on stays.
    pub fn merge(&mut self, other: &Self) {
        let mut added = 0;
        for (day, game) in &other.0 {
            match self.place(*day) {
                Some(place) if progress(&self.0[place].1) < progress(game) => {
                    self.0[place].1.clone_from(game);
                }
                None if self.0.len() < Self::MAX => {
                    self.0.insert(added, (*day, game.clone()));
                    added += 1;
                }
                _ => {}
            }
        }
    }

    /// Every game, oldest first.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.0.iter().map(|(_, game)| game)
    }

    /// Each game with its day.
    pub(crate) fn all(&self) -> &[(Day, Game)] {
        &self.0
    }

    /// Like [`Self::merge`], except that a game under way here always stays.
    pub(crate) fn restore(&mut self, other: &Self) {
        let is_free = |(day, _): &&(Day, Game)| !self.get(*day).is_some_and(Game::is_under_way);
        self.merge(&Self(other.0.iter().filter(is_free).cloned().collect()));
    }

    fn place(&self, day: Day) -> Option<usize> {
        self.0.iter().position(|(each, _)| *each == day)
    }
}

fn progress(game: &Game) -> (u8, usize) {
    match game.outcome() {
        Outcome::Playing => (0, game.turns().len()),
        Outcome::Lost => (1, 0),
        Outcome::Won => (2, 0),
    }
}

/// A move with its letters left out, so that it can be shared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A right letter or word.
    Hit,
    /// A wrong letter or word.
    Miss,
    /// The clue, or a letter given away.
    Hint,
    /// The player gave up.
    GaveUp,
}

/// The story of `game`, a mark for each move, with nothing that gives the word away.
pub fn marks(game: &Game) -> Vec<Mark> {
    let mark = |turn: &Turn| match turn.played() {
        Move::Clue | Move::Reveal(_) => Mark::Hint,
        Move::GiveUp => Mark::GaveUp,
        _ if turn.is_miss() => Mark::Miss,
        _ => Mark::Hit,
    };
    game.turns().iter().map(mark).collect()
}
