//! The counts that one device keeps for one player. Only that device adds to them.

use serde::{Deserialize, Serialize};

use super::receipts::Receipt;
use crate::score::{level, score};
use crate::versioned::versioned;
use crate::{Game, Outcome, Rules};

/// A game can be won with 0 misses, and with up to one fewer than the most allowed.
pub(super) const MISS_COUNTS: usize = *Rules::MISSES.end() as usize;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Totals {
    pub device: u32,
    pub games: u32,
    pub score: u32,
    pub misses: u32,
    pub best_streak: u32,
    pub wins_by_misses: Vec<u32>,
    pub categories: Vec<Tally>,
    /// The last of them holds the [receipts](super::receipts).
    pub levels: Vec<Tally>,
    /// The receipts of games that count on another device, and were taken out here. Sorted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repeats: Vec<String>,
}

versioned! {
    struct Totals {
        device, games, score, misses, best_streak, wins_by_misses, categories, levels,
        repeats since 2,
    }
}

/// The results for one category or level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    slug: String,
    games: u32,
    wins: u32,
}

versioned! { struct Tally { slug, games, wins } }

impl Tally {
    /// The category's or level's slug.
    pub fn slug(&self) -> &str {
        &self.slug
    }

    /// Games finished.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Games won.
    pub fn wins(&self) -> u32 {
        self.wins.min(self.games)
    }

    pub(super) fn of_no_games(slug: String) -> Self {
        let (games, wins) = (0, 0);
        Self { slug, games, wins }
    }

    pub(super) fn into_slug(self) -> String {
        self.slug
    }
}

impl Totals {
    pub fn new(device: u32) -> Self {
        Self {
            device,
            wins_by_misses: vec![0; MISS_COUNTS],
            ..Self::default()
        }
    }

    pub fn add(&mut self, game: &Game, streak: u32) {
        let wins = u32::from(game.outcome() == Outcome::Won);
        grow(&mut self.games, 1);
        grow(&mut self.score, score(game));
        grow(&mut self.misses, game.misses().into());
        self.best_streak = self.best_streak.max(streak);
        if let Some(count) = self.wins_by_misses.get_mut(usize::from(game.misses())) {
            grow(count, wins);
        }
        if let Some(category) = game.entry().category() {
            count(&mut self.categories, category, 1, wins);
        }
        if let Some(level) = level(game) {
            count(&mut self.levels, level.slug(), 1, wins);
        }
    }

    /// Takes out the game of a receipt, unless it has been taken out.
    pub fn take_back(&mut self, text: &str) {
        let (Err(place), Some(game)) = (self.repeat_place(text), Receipt::read(text)) else {
            return;
        };
        let wins = u32::from(game.result.is_win());
        shrink(&mut self.games, 1);
        shrink(&mut self.score, game.score);
        shrink(&mut self.misses, game.misses);
        if let Some(count) = self.wins_by_misses.get_mut(game.misses as usize) {
            shrink(count, wins);
        }
        uncount(&mut self.categories, game.category, wins);
        uncount(&mut self.levels, game.level, wins);
        self.repeats.insert(place, text.to_owned());
    }

    pub fn has_repeat(&self, text: &str) -> bool {
        self.repeat_place(text).is_ok()
    }

    fn repeat_place(&self, text: &str) -> Result<usize, usize> {
        self.repeats
            .binary_search_by(|each| each.as_str().cmp(text))
    }

    /// Games finished on the device, repeats included. It only ever grows.
    pub fn finished(&self) -> u32 {
        self.games.saturating_add(self.repeats.len() as u32)
    }

    pub fn wins(&self) -> u32 {
        let counts = self.wins_by_misses.iter().copied();
        counts.fold(0, u32::saturating_add).min(self.games)
    }
}

fn grow(count: &mut u32, by: u32) {
    *count = count.saturating_add(by);
}

fn shrink(count: &mut u32, by: u32) {
    *count = count.saturating_sub(by);
}

fn uncount(tallies: &mut Vec<Tally>, slug: &str, wins: u32) {
    if let Ok(place) = tallies.binary_search_by(|tally| tally.slug.as_str().cmp(slug)) {
        shrink(&mut tallies[place].games, 1);
        shrink(&mut tallies[place].wins, wins);
        if tallies[place].games == 0 {
            tallies.remove(place);
        }
    }
}

/// Adds to the tally for `slug`, keeping `tallies` sorted.
pub(super) fn count(tallies: &mut Vec<Tally>, slug: &str, games: u32, wins: u32) {
    let place = tallies.partition_point(|tally| tally.slug.as_str() < slug);
    if let Some(tally) = tallies.get_mut(place).filter(|tally| tally.slug == slug) {
        grow(&mut tally.games, games);
        grow(&mut tally.wins, wins);
    } else {
        let slug = slug.to_owned();
        tallies.insert(place, Tally { slug, games, wins });
    }
}
