//! A word or phrase to guess, with what is known about it.

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};

slug_enum! {
    /// How hard a pack word is to guess.
    #[allow(missing_docs)]
    pub enum Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// Why some text can't be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError {
    /// It has a digit.
    #[error("has digits")]
    Digits,
    /// It has no letters of any alphabet.
    #[error("has no letters")]
    NoLetters,
    /// It has this character, which no key of its language reveals.
    #[error("has {0}, which is not in its alphabet")]
    Foreign(char),
    /// It has fewer than [`Entry::MIN_LETTERS`] letters.
    #[error("is too short")]
    TooShort,
    /// It has more than [`Entry::MAX_LETTERS`] letters, or more marks between them than that.
    #[error("is too long")]
    TooLong,
    /// Its clue has more than [`Entry::MAX_CLUE`] characters.
    #[error("has too long a clue")]
    ClueTooLong,
}

/// A word or phrase in its true spelling, with an optional clue, category and level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    word: String,
    #[serde(default, skip_serializing_if = "is_default")]
    clue: String,
    #[serde(default, skip_serializing_if = "is_default")]
    category: String,
    #[serde(default, skip_serializing_if = "is_default")]
    level: Option<Level>,
}

versioned! { struct Entry { word, clue, category, level } }

impl Entry {
    /// The fewest letters in an entry.
    pub const MIN_LETTERS: usize = 2;
    /// The most letters in an entry.
    pub const MAX_LETTERS: usize = 40;
    /// The most characters in a clue.
    pub const MAX_CLUE: usize = 200;

    /// An entry that can be won in `language`. The text must be composed (NFC); an empty clue is none.
    ///
    /// # Errors
    ///
    /// The first reason that it can't be played.
    pub fn new(word: &str, clue: &str, language: Language) -> Result<Self, EntryError> {
        let entry = Self {
            word: word.trim().to_owned(),
            clue: clue.trim().to_owned(),
            category: String::new(),
            level: None,
        };
        entry.check(language).map(|()| entry)
    }

    /// The same entry as a pack word, with a category's slug and a level.
    #[must_use]
    pub fn filed_under(self, category: &str, level: Level) -> Self {
        Self {
            category: category.to_owned(),
            level: Some(level),
            ..self
        }
    }

    /// Checks that the entry can be won in `language`.
    ///
    /// # Errors
    ///
    /// The first reason that it can't be played.
    pub fn check(&self, language: Language) -> Result<(), EntryError> {
        let letters = || {
            self.word
                .chars()
                .filter(|&character| !is_separator(character))
        };
        let count = letters().count();
        if letters().any(|character| character.is_ascii_digit()) {
            return Err(EntryError::Digits);
        }
        if letters().all(is_symbol) {
            return Err(EntryError::NoLetters);
        }
        if let Some(foreign) = letters().find(|&character| language.key(character).is_none()) {
            return Err(EntryError::Foreign(foreign));
        }
        if count < Self::MIN_LETTERS {
            Err(EntryError::TooShort)
        } else if count.max(self.word.chars().count() - count) > Self::MAX_LETTERS {
            Err(EntryError::TooLong)
        } else if self.clue.chars().count() > Self::MAX_CLUE {
            Err(EntryError::ClueTooLong)
        } else {
            Ok(())
        }
    }

    /// The word or phrase, as it was written.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Whether it has a space, a hyphen or an apostrophe, which shows from the start.
    pub fn is_phrase(&self) -> bool {
        self.word.contains(is_separator)
    }

    /// The clue, if there is one.
    pub fn clue(&self) -> Option<&str> {
        Some(self.clue.as_str()).filter(|clue| !clue.is_empty())
    }

    /// The category's slug. Only pack words have one.
    pub fn category(&self) -> Option<&str> {
        Some(self.category.as_str()).filter(|category| !category.is_empty())
    }

    /// The level. Only pack words have one.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub(crate) fn set_clue(&mut self, clue: &str) {
        self.clue = clue.chars().take(Self::MAX_CLUE).collect();
    }
}

/// Whether `character` stands between letters and is shown from the start.
pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '-' | '\'' | '’')
}

/// Whether `character` is punctuation, a symbol or an emoji, rather than some alphabet's letter.
fn is_symbol(character: char) -> bool {
    match character {
        ..'À' => !character.is_ascii_alphabetic(),
        '\u{2000}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1ffff}' => true,
        _ => false,
    }
}
