//! What the statistics screen reads from a record.

use super::Record;
use super::totals::{MISS_COUNTS, Tally, Totals, count};
use crate::{Alphabet, Entry, Language, Level};

impl Record {
    /// Games lost.
    pub fn losses(&self) -> u32 {
        self.games() - self.wins()
    }

    /// The most games ever won in a row.
    pub fn best_streak(&self) -> u32 {
        let bests = self.totals.iter().map(|totals| totals.best_streak);
        bests.fold(self.streak(), u32::max)
    }

    /// Misses in all games, won or lost.
    pub fn misses(&self) -> u32 {
        self.sum(|totals| totals.misses)
    }

    /// How many games were won with no miss, with one miss, and so on.
    pub fn wins_by_misses(&self) -> Vec<u32> {
        let wins_with = |misses| {
            let counts = self.totals.iter();
            let counts = counts.filter_map(|totals| totals.wins_by_misses.get(misses));
            counts.copied().fold(0, u32::saturating_add)
        };
        (0..MISS_COUNTS).map(wins_with).collect()
    }

    /// The results of each category played, in the order of their slugs.
    pub fn by_category(&self) -> Vec<Tally> {
        self.tallies(|totals| &totals.categories)
    }

    /// The results of each level played, from easy to hard.
    pub fn by_level(&self) -> Vec<(Level, Tally)> {
        let tallies = self.tallies(|totals| &totals.levels);
        let played = |&level: &Level| {
            let tally = tallies.iter().find(|tally| tally.slug() == level.slug())?;
            Some((level, tally.clone()))
        };
        Level::ALL.iter().filter_map(played).collect()
    }

    /// Whether each of the latest games was won, newest first.
    pub fn latest_wins(&self) -> impl Iterator<Item = bool> {
        self.recent.iter().rev().map(|played| !played.is_loss())
    }

    /// Those of [`Self::lost_entries`] that are in a [`Language`].
    pub fn lost_words(&self) -> Vec<(Language, Entry)> {
        let built_in = |(alphabet, entry): (Alphabet, Entry)| Some((alphabet.built_in()?, entry));
        self.lost_entries()
            .into_iter()
            .filter_map(built_in)
            .collect()
    }

    /// The words lost in the latest [`Self::RECENT`] games and not won since, newest first, each with
    /// the usual alphabet of its language.
    pub fn lost_entries(&self) -> Vec<(Alphabet, Entry)> {
        let mut lost = Vec::new();
        for (place, played) in self.recent.iter().enumerate().rev() {
            let is_replayed = || {
                let mut later = self.recent[place + 1..].iter();
                later.any(|later| later.language == played.language && later.word == played.word)
            };
            if played.is_loss()
                && !is_replayed()
                && let Some(alphabet) = Alphabet::named(played.language.as_str())
                && let Ok(entry) = Entry::in_alphabet(&played.word, &played.clue, &alphabet)
            {
                lost.push((alphabet, entry));
            }
        }
        lost
    }

    fn tallies(&self, part: fn(&Totals) -> &[Tally]) -> Vec<Tally> {
        let mut sums = Vec::new();
        let tallies = self.totals.iter().flat_map(part);
        for tally in tallies.filter(|tally| tally.games() > 0) {
            count(&mut sums, tally.slug(), tally.games(), tally.wins());
        }
        sums
    }
}
