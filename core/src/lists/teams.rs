//! Teams that take turns to guess.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::tidy;
use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};
use crate::{Game, Move, Outcome};

slug_enum! {
    /// A team's colour.
    #[allow(missing_docs)]
    #[non_exhaustive]
    pub enum Colour {
        Red = "red",
        Blue = "blue",
        Green = "green",
        Yellow = "yellow",
        Purple = "purple",
        Orange = "orange",
    }
}

/// What a team is known by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    name: String,
    colour: Colour,
}

versioned! { struct Team { name, colour } }

impl Team {
    /// The most characters in a name. Four must fit across a scoreboard.
    pub const MAX_NAME: usize = 16;

    /// A team whose name is tidied and cut to fit. It may be empty.
    pub fn new(name: &str, colour: Colour) -> Self {
        let name = tidy::line(name).chars().take(Self::MAX_NAME).collect();
        Self { name, colour }
    }

    /// The team at `place` that nobody has set up.
    pub fn unnamed(place: usize) -> Self {
        let (name, colour) = (String::new(), Colour::ALL[place % Colour::ALL.len()]);
        Self { name, colour }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its colour.
    pub fn colour(&self) -> Colour {
        self.colour
    }
}

/// Two to four teams. Every guess passes the turn; a right letter scores a point for each place
/// where it stands, and finishing the word scores [`Teams::SOLVE_POINTS`] more.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTeams")]
pub struct Teams {
    scores: Vec<u32>,
    turn: usize,
    /// How many moves of the game in play are in the scores already.
    counted: usize,
    #[serde(skip_serializing_if = "is_default")]
    named: Vec<Team>,
}

versioned! { struct Teams { scores, turn, counted, named since 2 } }

#[derive(Deserialize)]
struct UncheckedTeams {
    scores: Vec<u32>,
    turn: usize,
    counted: usize,
    #[serde(default)]
    named: Vec<Team>,
}

impl TryFrom<UncheckedTeams> for Teams {
    type Error = &'static str;

    fn try_from(
        UncheckedTeams {
            scores,
            turn,
            counted,
            named,
        }: UncheckedTeams,
    ) -> Result<Self, Self::Error> {
        (Self::COUNTS.contains(&scores.len()) && turn < scores.len())
            .then_some(Self {
                scores,
                turn,
                counted,
                named,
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
            named: Vec::new(),
        })
    }

    pub(super) fn named(self, named: &[Team]) -> Self {
        let named = named.to_vec();
        Self { named, ..self }
    }

    /// The same teams, from no points.
    pub(super) fn afresh(mut self) -> Self {
        self.scores.fill(0);
        (self.turn, self.counted) = (0, 0);
        self
    }

    /// The name and colour of each, in the order of [`Self::scores`].
    pub fn all(&self) -> Vec<Team> {
        let team = |place| {
            self.named
                .get(place)
                .cloned()
                .unwrap_or(Team::unnamed(place))
        };
        (0..self.scores.len()).map(team).collect()
    }

    /// Where the team at `place` stands, counting from 1. Teams that tie share a rank.
    pub fn rank(&self, place: usize) -> usize {
        let is_ahead = |points: &&u32| Some(*points) > self.scores.get(place);
        1 + self.scores.iter().filter(is_ahead).count()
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
                Move::Letter(_) if game.rules().in_order() => u32::from(!turn.is_miss()),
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
