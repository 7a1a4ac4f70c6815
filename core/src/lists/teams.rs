//! Teams that take turns to guess.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::versioned::versioned;
use crate::{Game, Move, Outcome};

/// Two to four teams. Every guess passes the turn; a right letter scores a point for each place
/// where it stands, and finishing the word scores [`Teams::SOLVE_POINTS`] more.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTeams")]
pub struct Teams {
    scores: Vec<u32>,
    turn: usize,
    /// How many moves of the game in play are in the scores already.
    counted: usize,
}

versioned! { struct Teams { scores, turn, counted } }

#[derive(Deserialize)]
struct UncheckedTeams {
    scores: Vec<u32>,
    turn: usize,
    counted: usize,
}

impl TryFrom<UncheckedTeams> for Teams {
    type Error = &'static str;

    fn try_from(
        UncheckedTeams {
            scores,
            turn,
            counted,
        }: UncheckedTeams,
    ) -> Result<Self, Self::Error> {
        (Self::COUNTS.contains(&scores.len()) && turn < scores.len())
            .then_some(Self {
                scores,
                turn,
                counted,
            })
            .ok_or("no such teams")
    }
}

impl Teams {
    /// How many teams may play.
    pub const COUNTS: RangeInclusive<usize> = 2..=4;
    /// The points for finishing a word.
    pub const SOLVE_POINTS: u32 = 3;

    /// `count` teams that join after `counted` moves, or `None` unless it is in [`Self::COUNTS`].
    pub(super) fn new(count: usize, counted: usize) -> Option<Self> {
        Self::COUNTS.contains(&count).then(|| Self {
            scores: vec![0; count],
            turn: 0,
            counted,
        })
    }

    /// Each team's points.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The team that guesses next, counting from 0.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The teams with the most points, counting from 0.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.scores.iter().max();
        (0..self.scores.len())
            .filter(|&team| self.scores.get(team) == best)
            .collect()
    }

    /// Scores the moves of `game` that are not counted yet.
    pub(super) fn follow(&mut self, game: &Game) {
        let turns = game.turns();
        for (index, turn) in turns.iter().enumerate().skip(self.counted) {
            let mut points = match turn.played() {
                Move::Letter(key) => game.places(*key).len() as u32,
                Move::Word(_) => 0,
                _ => continue,
            };
            if index + 1 == turns.len() && game.outcome() == Outcome::Won {
                points += Self::SOLVE_POINTS;
            }
            self.scores[self.turn] = self.scores[self.turn].saturating_add(points);
            self.turn = (self.turn + 1) % self.scores.len();
        }
        self.counted = turns.len();
    }

    pub(super) fn begin_word(&mut self) {
        self.counted = 0;
    }
}
