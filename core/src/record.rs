//! What a player has played: small enough to keep for ever, and safe to merge.

mod days;
mod merge;
mod rank;
mod receipts;
mod stats;
mod timeline;
mod totals;
mod wins;

use serde::{Deserialize, Serialize};

use crate::alphabet::Tag;
use crate::daily::{Day, DayResult};
use crate::versioned::{is_default, versioned};
use crate::{Game, Outcome};
pub(crate) use merge::LateReceipt;
use receipts::{Ending, Receipt};
pub use totals::Tally;
use totals::Totals;
pub(crate) use wins::Win;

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
    /// How many games the record knew of once this one was in it.
    number: u32,
    word: String,
    language: Tag,
    /// Kept only for a loss, to practise with.
    #[serde(default, skip_serializing_if = "is_default")]
    clue: String,
    /// Wins in a row up to and including this game, as its device knew them. 0 is a loss.
    streak: u32,
}

versioned! { struct LoggedGame { id, number, word, language, clue, streak } }

impl Record {
    /// How many of the latest games are kept one by one.
    pub const RECENT: usize = 500;

    /// Counts a finished game. Returns false, and changes nothing, if it is unfinished or counted.
    pub fn add(&mut self, game: &Game) -> bool {
        self.add_at(game, 0)
    }

    /// Like [`Self::add`], for a game that ended `time` seconds after 1970 began.
    /// With times, a merge can tell which wins came after another device's loss.
    pub fn add_at(&mut self, game: &Game, time: u32) -> bool {
        let (day, result) = (None, result_of(game, false));
        self.count(game, Ending { day, result, time })
    }

    fn count(&mut self, game: &Game, ending: Ending) -> bool {
        if !game.is_over() || self.contains(game) {
            return false;
        }
        let before = self.streak();
        let (streak, clue) = match game.outcome() {
            Outcome::Won => (before.saturating_add(1), None),
            _ => (0, game.entry().clue()),
        };
        let logged = LoggedGame {
            id: game.id(),
            number: self.sum(Totals::finished).saturating_add(1),
            word: game.entry().word().to_owned(),
            language: Tag::of(game.alphabet()),
            clue: clue.unwrap_or_default().to_owned(),
            streak,
        };
        // With the time in it, two devices that share a first game still get different names.
        self.claim(game.id().wrapping_add(ending.time));
        let totals = self.totals_of(self.device);
        totals.add(game, streak.max(before));
        totals.keep_receipt(&Receipt::write(game, &logged, ending));
        self.recent.push(logged);
        let excess = self.recent.len().saturating_sub(Self::RECENT);
        self.recent.drain(..excess);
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
        let wins = self.recent.iter().rev().take_while(|game| !game.is_loss());
        let wins = wins.count();
        // The streak may have begun before the log does.
        let first = self.recent.first().filter(|_| wins == self.recent.len());
        (wins as u32).saturating_add(first.map_or(0, |game| game.streak - 1))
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
}

impl LoggedGame {
    fn is_loss(&self) -> bool {
        self.streak == 0
    }
}

fn result_of(game: &Game, is_late: bool) -> DayResult {
    match (game.outcome(), is_late) {
        (Outcome::Won, false) => DayResult::Won,
        (Outcome::Won, true) => DayResult::WonLate,
        (_, false) => DayResult::Lost,
        (_, true) => DayResult::LostLate,
    }
}
