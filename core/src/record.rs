//! What a player has played: small enough to keep for ever, and safe to merge.

mod days;
mod stats;
mod totals;

use serde::{Deserialize, Serialize};

use crate::daily::{Day, DayResult};
use crate::versioned::{is_default, versioned};
use crate::{Game, Language, Outcome};
pub use totals::Tally;
use totals::Totals;

/// One player's results, from every device that they have played on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Which of `totals` this device adds to; 0 until it has any.
    device: u32,
    /// Sorted by device.
    totals: Vec<Totals>,
    /// Oldest first.
    recent: Vec<LoggedGame>,
    /// Sorted by day.
    days: Vec<(Day, DayResult)>,
}

versioned! { struct Record { device, totals, recent, days } }

/// A finished game in the log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct LoggedGame {
    id: u32,
    /// The record's count of games once this one was in it. It orders merged logs with no clock.
    number: u32,
    word: String,
    language: Language,
    /// Kept only for a loss, to practise with.
    #[serde(default, skip_serializing_if = "is_default")]
    clue: String,
    /// Wins in a row up to and including this game, so 0 is a loss.
    streak: u32,
}

versioned! { struct LoggedGame { id, number, word, language, clue, streak } }

impl Record {
    /// How many of the latest games are kept one by one.
    pub const RECENT: usize = 500;

    /// Counts a finished game. Returns false, and changes nothing, if it is unfinished or counted.
    pub fn add(&mut self, game: &Game) -> bool {
        if !game.is_over() || self.contains(game) {
            return false;
        }
        let (streak, clue) = match game.outcome() {
            Outcome::Won => (self.streak().saturating_add(1), None),
            _ => (0, game.entry().clue()),
        };
        self.claim(game.id());
        self.totals_of(self.device).add(game, streak);
        self.recent.push(LoggedGame {
            id: game.id(),
            number: self.games(),
            word: game.entry().word().to_owned(),
            language: game.language(),
            clue: clue.unwrap_or_default().to_owned(),
            streak,
        });
        self.trim();
        true
    }

    /// Whether `game` is among the latest [`Self::RECENT`] counted.
    pub fn contains(&self, game: &Game) -> bool {
        self.recent.iter().any(|played| played.id == game.id())
    }

    /// Points in all.
    pub fn score(&self) -> u32 {
        self.sum(|totals| totals.score)
    }

    /// Games finished.
    pub fn games(&self) -> u32 {
        self.sum(|totals| totals.games)
    }

    /// Games won.
    pub fn wins(&self) -> u32 {
        self.sum(Totals::wins)
    }

    /// Games won since the last loss.
    pub fn streak(&self) -> u32 {
        self.recent.last().map_or(0, |played| played.streak)
    }

    /// Adds what `other` knows. Doing it again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.totals {
            // Only one device adds to a set of totals, so the larger holds all of the smaller.
            let ours = self.totals_of(theirs.device);
            if theirs.games > ours.games {
                ours.clone_from(theirs);
            }
        }
        for theirs in other.recent.iter().rev().take(Self::RECENT) {
            if let Some(twin) = self.recent.iter().position(|ours| ours.id == theirs.id) {
                if self.recent[twin].order() >= theirs.order() {
                    continue;
                }
                self.recent.remove(twin);
            }
            let is_earlier = |ours: &LoggedGame| ours.order() < theirs.order();
            let place = self.recent.partition_point(is_earlier);
            self.recent.insert(place, theirs.clone());
        }
        self.trim();
        for &(day, result) in &other.days {
            self.note_day(day, result);
        }
    }

    /// Whether both hold games from one player on one device, which makes them one person's.
    pub(crate) fn shares_a_device_with(&self, other: &Self) -> bool {
        let is_theirs = |ours: &Totals| other.totals.iter().any(|each| each.device == ours.device);
        self.totals.iter().any(is_theirs)
    }

    /// Names this device's totals, unless they have a name.
    pub(crate) fn claim(&mut self, device: u32) {
        if self.device == 0 {
            self.device = device;
        }
    }

    fn totals_of(&mut self, device: u32) -> &mut Totals {
        let place = self.totals.partition_point(|each| each.device < device);
        if self.totals.get(place).is_none_or(|at| at.device != device) {
            self.totals.insert(place, Totals::new(device));
        }
        &mut self.totals[place]
    }

    fn sum(&self, part: fn(&Totals) -> u32) -> u32 {
        self.totals.iter().map(part).fold(0, u32::saturating_add)
    }

    fn trim(&mut self) {
        let excess = self.recent.len().saturating_sub(Self::RECENT);
        self.recent.drain(..excess);
    }
}

impl LoggedGame {
    fn order(&self) -> (u32, u32, u32) {
        (self.number, self.id, self.streak)
    }
}
