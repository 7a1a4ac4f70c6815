//! The words that a player has been dealt, so that none comes again too soon.

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::versioned::versioned;

/// The words dealt since their pool was last used up. It can't outgrow the pools themselves.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// Games dealt in all, which tells a newcomer from a regular.
    dealt: u32,
    /// Each as `language:word`, sorted. Disorder could only bring a word back early.
    words: Vec<String>,
    /// The latest, which must not open the next round of its pool.
    last: String,
}

versioned! { struct Seen { dealt, words, last } }

fn name(language: Language, word: &str) -> String {
    [language.slug(), word].join(":")
}

impl Seen {
    /// Whether `word` was dealt in this round of its pool.
    pub fn contains(&self, language: Language, word: &str) -> bool {
        self.words.binary_search(&name(language, word)).is_ok()
    }

    /// Adds what `other` has seen.
    pub fn merge(&mut self, other: &Self) {
        self.dealt = self.dealt.max(other.dealt);
        self.words.extend(other.words.iter().cloned());
        self.words.sort_unstable();
        self.words.dedup();
    }

    pub(crate) fn dealt(&self) -> u32 {
        self.dealt
    }

    pub(crate) fn is_last(&self, language: Language, word: &str) -> bool {
        self.last == name(language, word)
    }

    pub(crate) fn add(&mut self, language: Language, word: &str) {
        self.dealt = self.dealt.saturating_add(1);
        self.last = name(language, word);
        if let Err(place) = self.words.binary_search(&self.last) {
            self.words.insert(place, self.last.clone());
        }
    }

    pub(crate) fn forget(&mut self, language: Language, word: &str) {
        if let Ok(place) = self.words.binary_search(&name(language, word)) {
            self.words.remove(place);
        }
    }
}
