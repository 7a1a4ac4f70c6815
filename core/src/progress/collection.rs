//! The words won in one category of one language.

use std::collections::HashMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::NO_GAME;
use crate::versioned::{is_default, versioned};
use crate::{Entry, Language, Pack};

/// Stands between stored words. No entry can have it.
const BETWEEN: &str = ",";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Collection {
    /// A slug, so that a later release's language needs no new version.
    language: String,
    category: String,
    /// Sorted, each once.
    #[serde(serialize_with = "write_words", deserialize_with = "read_words")]
    words: Vec<String>,
    /// The game that added a word last.
    #[serde(default, skip_serializing_if = "is_default")]
    latest_game: u32,
}

versioned! { struct Collection { language, category, words, latest_game } }

impl Collection {
    pub fn new(language: Language, category: &str) -> Self {
        Self {
            language: language.slug().to_owned(),
            category: category.to_owned(),
            words: Vec::new(),
            latest_game: NO_GAME,
        }
    }

    /// A log is not checked when it is read, so its words may be anything.
    pub fn can_hold(word: &str) -> bool {
        !word.is_empty() && !word.contains(BETWEEN)
    }

    pub fn is_in(&self, language: Language) -> bool {
        self.language == language.slug()
    }

    pub fn is(&self, language: Language, category: &str) -> bool {
        self.category == category && self.is_in(language)
    }

    pub fn category(&self) -> &str {
        &self.category
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn latest_game(&self) -> u32 {
        self.latest_game
    }

    pub fn has(&self, word: &str) -> bool {
        self.place(word).is_ok()
    }

    pub fn add(&mut self, word: &str, game: u32) {
        if let Err(place) = self.place(word) {
            self.words.insert(place, word.to_owned());
            if game != NO_GAME {
                self.latest_game = game;
            }
        }
    }

    /// One collection for each language and category, with the words of both sides.
    pub fn union(ours: &[Self], theirs: &[Self]) -> Vec<Self> {
        let mut all = ours.to_vec();
        let mut places: HashMap<_, _> = ours.iter().map(Self::name).zip(0..).collect();
        for collection in theirs {
            let place = *places.entry(collection.name()).or_insert(all.len());
            match all.get_mut(place) {
                Some(joined) => joined.words.extend_from_slice(&collection.words),
                None => all.push(Self {
                    latest_game: NO_GAME,
                    ..collection.clone()
                }),
            }
        }
        for collection in &mut all {
            collection.words.sort_unstable();
            collection.words.dedup();
        }
        all
    }

    fn name(&self) -> [&str; 2] {
        [&self.language, &self.category]
    }

    fn place(&self, word: &str) -> Result<usize, usize> {
        self.words.binary_search_by(|each| each.as_str().cmp(word))
    }
}

fn write_words<S: Serializer>(words: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&words.join(BETWEEN))
}

fn read_words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let mut words: Vec<String> = Vec::new();
    for word in String::deserialize(deserializer)?.split(BETWEEN) {
        if word <= words.last().map_or("", String::as_str) {
            return Err(D::Error::custom("a word is empty or out of order"));
        }
        words.push(word.to_owned());
    }
    Ok(words)
}

/// How much of one category of a pack has been collected.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fill {
    /// The category's slug.
    pub category: String,
    /// Its words that are collected. A word that has since left the pack is not counted.
    pub won: usize,
    /// All of its words.
    pub total: usize,
}

impl Fill {
    /// Whether every word is collected.
    pub fn is_full(&self) -> bool {
        self.won == self.total
    }

    pub(super) fn of_each_category<'a>(
        pack: &Pack,
        collection_of: &dyn Fn(&str) -> Option<&'a Collection>,
    ) -> Vec<Self> {
        let mut fills: Vec<Self> = Vec::new();
        let is_same_category = |one: &Entry, next: &Entry| one.category() == next.category();
        for entries in pack.entries().chunk_by(is_same_category) {
            let category = entries[0].category().unwrap_or_default();
            let won = collection_of(category).map_or(0, |collection| {
                let words = entries.iter().map(Entry::word);
                words.filter(|word| collection.has(word)).count()
            });
            let total = entries.len();
            match fills.iter_mut().find(|fill| fill.category == category) {
                Some(fill) => (fill.won, fill.total) = (fill.won + won, fill.total + total),
                None => fills.push(Self {
                    category: category.to_owned(),
                    won,
                    total,
                }),
            }
        }
        fills
    }
}
