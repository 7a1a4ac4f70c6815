//! A word or phrase to guess, with what is known about it.

use serde::{Deserialize, Serialize};

use crate::characters::{is_digit, is_mark, is_shown, is_sign, is_symbol};
use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};
use crate::{Alphabet, Language};

/// A Hebrew letter may have a vowel, two dots and an accent.
const MOST_MARKS: usize = 4;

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
    /// It has a digit, and is not a phrase.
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

versioned! { struct Entry { word, clue, category, level } since 2 if has_more_than_letters }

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
        Self::in_alphabet(word, clue, &language.into())
    }

    /// Like [`Self::new`], in any alphabet.
    ///
    /// # Errors
    ///
    /// The first reason that it can't be played.
    pub fn in_alphabet(word: &str, clue: &str, alphabet: &Alphabet) -> Result<Self, EntryError> {
        let entry = Self {
            word: word.trim().to_owned(),
            clue: clue.trim().to_owned(),
            category: String::new(),
            level: None,
        };
        entry.check_in(alphabet).map(|()| entry)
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
        self.check_in(&language.into())
    }

    pub(crate) fn check_in(&self, alphabet: &Alphabet) -> Result<(), EntryError> {
        if self.word.contains(is_digit) && !self.word.contains([' ', '-']) {
            return Err(EntryError::Digits);
        }
        let (mut count, mut shown, mut has_letter, mut foreign) = (0, 0, false, None);
        let mut marks_left = 0;
        for character in self.word.chars() {
            if is_mark(character) && marks_left > 0 {
                marks_left -= 1;
            } else if is_shown(character) {
                (shown, marks_left) = (shown + 1, 0);
            } else {
                count += 1;
                has_letter |= !is_symbol(character);
                foreign = foreign.or(alphabet.key(character).is_none().then_some(character));
                // A loose accent on a Latin or Greek letter is a letter that was never composed.
                marks_left = if character < 'Ѐ' { 0 } else { MOST_MARKS };
            }
        }
        if !has_letter {
            return Err(EntryError::NoLetters);
        }
        if let Some(foreign) = foreign {
            return Err(EntryError::Foreign(foreign));
        }
        if count < Self::MIN_LETTERS {
            Err(EntryError::TooShort)
        } else if count.max(shown) > Self::MAX_LETTERS {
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

    /// Whether it has anything that shows from the start, such as a space or a hyphen.
    pub fn is_phrase(&self) -> bool {
        self.word.contains(is_shown)
    }

    /// Whether it has digits or punctuation, as a title may.
    pub(crate) fn has_signs(&self) -> bool {
        self.word.contains(is_sign)
    }

    /// Whether the first release would refuse it.
    pub(crate) fn has_more_than_letters(&self) -> bool {
        self.word.contains(|each| is_sign(each) || is_mark(each))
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
