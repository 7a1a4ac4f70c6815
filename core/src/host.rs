//! The side that knows the answer.
//!
//! A host is the words still possible. With one word it is honest; with many it is evil, and keeps
//! whichever family of them is worst for the player. Saved games are replayed through these
//! choices, so changing one changes the storage format.

use crate::{Alphabet, Entry};

/// The places where a key stands, one bit a letter.
type Places = u64;

#[derive(Debug, Clone, PartialEq, Eq)]
struct PossibleSecret {
    /// Its index among the game's entries.
    entry: usize,
    keys: Vec<char>,
}

impl PossibleSecret {
    fn places(&self, key: char) -> Places {
        self.keys
            .iter()
            .rev()
            .fold(0, |places, &each| places << 1 | Places::from(each == key))
    }

    fn hides_more_than(&self, key: char, found: &[char]) -> bool {
        self.keys
            .iter()
            .any(|each| *each != key && !found.contains(each))
    }
}

/// Never empty: every narrowing keeps at least one word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Host(Vec<PossibleSecret>);

impl Host {
    /// `None` unless there are entries, all with the same number of letters.
    pub fn new(entries: &[Entry], alphabet: &Alphabet) -> Option<Self> {
        let candidate = |(entry, each): (usize, &Entry)| PossibleSecret {
            entry,
            keys: alphabet.fold(each.word()).chars().collect(),
        };
        let candidates: Vec<PossibleSecret> = entries.iter().enumerate().map(candidate).collect();
        let length = candidates.first()?.keys.len();
        candidates
            .iter()
            .all(|each| each.keys.len() == length)
            .then_some(Self(candidates))
    }

    pub fn words_left(&self) -> usize {
        self.0.len()
    }

    /// The indices of the entries that are still possible.
    pub fn entries(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|each| each.entry)
    }

    /// The index of an entry that fits every answer given so far.
    pub fn entry(&self, seed: u32) -> usize {
        self.0[seed as usize % self.0.len()].entry
    }

    /// Whether the keys in `found` spell the whole word.
    pub fn is_spelled_by(&self, found: &[char]) -> bool {
        self.0[0].keys.iter().all(|key| found.contains(key))
    }

    /// Answers a letter: true for a hit.
    pub fn answer_letter(&mut self, key: char, is_last_chance: bool) -> bool {
        let can_miss = self.0.iter().any(|each| each.places(key) == 0);
        let places = if is_last_chance && can_miss {
            0
        } else {
            // Among equal families, show as little as possible.
            commonest(self.0.iter().map(|each| each.places(key)), |places| {
                places.count_ones()
            })
            .unwrap_or(0)
        };
        self.0.retain(|each| each.places(key) == places);
        places != 0
    }

    /// Answers a whole word, given as keys: true only when no other word is left.
    pub fn answer_word(&mut self, guess: &str) -> bool {
        // STRASSE is how Straße is written in capitals.
        let spelled_out = |keys: &str| keys.replace('ß', "SS");
        let guess = spelled_out(guess);
        let differs = |each: &PossibleSecret| spelled_out(&String::from_iter(&each.keys)) != guess;
        let is_right = !self.0.iter().any(differs);
        if !is_right {
            self.0.retain(differs);
        }
        is_right
    }

    /// Commits to the category with the most words left.
    pub fn settle_category(&mut self, entries: &[Entry]) {
        let category = |each: &PossibleSecret| entries[each.entry].category();
        if let Some(largest) = commonest(self.0.iter().map(category), |_| 0) {
            self.0.retain(|each| category(each) == largest);
        }
    }

    /// The key that a hint gives away: the first hidden one that keeps the most words possible.
    /// `None` when it would be the last hidden letter.
    pub fn key_to_reveal(&self, found: &[char]) -> Option<char> {
        let offers = self.0.iter().filter_map(|each| {
            let key = *each.keys.iter().find(|key| !found.contains(key))?;
            each.hides_more_than(key, found)
                .then(|| (key, each.places(key)))
        });
        commonest(offers, |_| 0).map(|(key, _)| key)
    }

    /// Gives `key` away. False, with nothing changed, if no word has it and another hidden letter.
    pub fn reveal(&mut self, key: char, found: &[char]) -> bool {
        let fits =
            |each: &&PossibleSecret| each.places(key) != 0 && each.hides_more_than(key, found);
        let families = self.0.iter().filter(fits).map(|each| each.places(key));
        let Some(places) = commonest(families, |places| places.count_ones()) else {
            return false;
        };
        self.0.retain(|each| each.places(key) == places);
        true
    }
}

/// The value that comes most often. Ties go to the lowest `rank`, then to the first seen.
fn commonest<T: PartialEq>(values: impl Iterator<Item = T>, rank: fn(&T) -> u32) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(seen, _)| *seen == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    let best = counts
        .into_iter()
        .min_by_key(|(value, count)| (usize::MAX - count, rank(value)));
    best.map(|(value, _)| value)
}
