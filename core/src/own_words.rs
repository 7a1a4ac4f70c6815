//! The words that a player submitted.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::versioned::versioned;
use crate::{Entry, Language};

/// Why a submitted word was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SubmitError {
    /// It is blank, or has something other than A to Z.
    #[error("it must have only the letters A to Z")]
    Letters,
    /// Its length is outside [`OwnWords::LENGTHS`].
    #[error("it is too short or too long")]
    Length,
    /// It is already there.
    #[error("it is already there")]
    Repeat,
}

/// A player's own English words, in small letters, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct OwnWords(Vec<String>);

versioned! { struct OwnWords(words) }

impl OwnWords {
    /// How many letters a word may have.
    pub const LENGTHS: RangeInclusive<usize> = 4..=8;

    /// Adds a word, ignoring outer spaces and case, and returns it as kept.
    ///
    /// # Errors
    ///
    /// The first reason to refuse it: its letters, then its length, then a repeat.
    pub fn add(&mut self, text: &str) -> Result<String, SubmitError> {
        let word = tidy(text)?;
        if self.0.contains(&word) {
            return Err(SubmitError::Repeat);
        }
        self.0.push(word.clone());
        Ok(word)
    }

    /// Removes a word, if it is there.
    pub fn remove(&mut self, word: &str) {
        self.0.retain(|kept| kept != word);
    }

    /// The words, oldest first.
    pub fn words(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn entries(&self) -> Vec<Entry> {
        let entry = |word: &String| Entry::new(word, "", Language::English).ok();
        self.0.iter().filter_map(entry).collect()
    }

    /// Adds the words of `other` that are not here yet.
    pub fn merge(&mut self, other: &Self) {
        let here: HashSet<String> = self.0.iter().cloned().collect();
        self.0
            .extend(other.0.iter().filter(|word| !here.contains(*word)).cloned());
    }
}

fn tidy(text: &str) -> Result<String, SubmitError> {
    let word = text.trim();
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        Err(SubmitError::Letters)
    } else if !OwnWords::LENGTHS.contains(&word.len()) {
        Err(SubmitError::Length)
    } else {
        Ok(word.to_ascii_lowercase())
    }
}

impl TryFrom<Vec<String>> for OwnWords {
    type Error = SubmitError;

    fn try_from(words: Vec<String>) -> Result<Self, SubmitError> {
        words
            .iter()
            .map(|word| tidy(word))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}
