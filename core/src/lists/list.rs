//! A named list of entries, and how its maker wants it played.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::link::CRC_32;
use super::{csv, tidy};
use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};
use crate::{Alphabet, Entry, EntryError, Language, Rules, Scene};

slug_enum! {
    /// The order that a list's words come in.
    #[derive(Default)]
    pub enum Order {
        /// A new order each time.
        #[default]
        Shuffled = "shuffled",
        /// As they are listed.
        Listed = "listed",
    }
}

slug_enum! {
    /// When a player may have the secret word spoken.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Hearing {
        /// As a kind of hint: where hints are allowed and no teams play. In spelling, as the prompt.
        #[default]
        AsHint = "hint",
        /// In every game, as in a spelling test.
        Always = "always",
        /// In none.
        Never = "never",
    }
}

impl Hearing {
    /// Whether the word may be heard in a game with these rules.
    pub fn is_offered(self, rules: Rules, has_teams: bool) -> bool {
        match self {
            Self::AsHint => rules.in_order() || (rules.hints() && !has_teams),
            Self::Always => true,
            Self::Never => false,
        }
    }
}

/// How a list is played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rules of each game.
    pub rules: Rules,
    /// The drawing.
    pub scene: Scene,
    /// The order of the words.
    pub order: Order,
}

versioned! { struct Setup { rules, scene, order } }

/// Why a list can't be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// It has no entries.
    #[error("the list has no words")]
    Empty,
    /// It has more than [`List::MAX_ENTRIES`] entries.
    #[error("the list has too many words")]
    TooMany,
    /// As a file it would be more than [`List::MAX_BYTES`] long.
    #[error("the list is too large")]
    TooLarge,
    /// Its name has more than [`List::MAX_NAME`] characters.
    #[error("the name is too long")]
    NameTooLong,
    /// Its text begins as JSON, and is not.
    #[error("the JSON is damaged")]
    BadJson,
    /// An entry can't be won in its language.
    #[error("a word {0}")]
    Entry(#[from] EntryError),
}

/// One or more different entries that can all be won in one alphabet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedList")]
pub struct List {
    name: String,
    #[serde(rename = "language")]
    alphabet: Alphabet,
    entries: Vec<Entry>,
    setup: Setup,
    #[serde(skip_serializing_if = "is_default")]
    hearing: Hearing,
}

versioned! { struct List { name, alphabet, entries, setup, hearing since 2 } }

#[derive(Deserialize)]
struct UncheckedList {
    name: String,
    language: Alphabet,
    entries: Vec<Entry>,
    setup: Setup,
    #[serde(default)]
    hearing: Hearing,
}

impl TryFrom<UncheckedList> for List {
    type Error = ListError;

    fn try_from(list: UncheckedList) -> Result<Self, ListError> {
        Self::in_alphabet(&list.name, &list.language, &list.entries, list.setup)
            .map(|checked| checked.with_hearing(list.hearing))
    }
}

impl List {
    /// The most entries in a list.
    pub const MAX_ENTRIES: usize = 5_000;
    /// The most bytes in a list's file or pasted text.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 80;

    /// A list of `entries` with their spacing tidied, and without repeats, categories or levels.
    /// The name may be empty.
    ///
    /// # Errors
    ///
    /// When there are no entries, a limit is passed, or an entry can't be won in `language`.
    pub fn new(
        name: &str,
        language: Language,
        entries: &[Entry],
        setup: Setup,
    ) -> Result<Self, ListError> {
        Self::in_alphabet(name, &language.into(), entries, setup)
    }

    /// Like [`Self::new`], in any alphabet.
    ///
    /// # Errors
    ///
    /// When there are no entries, a limit is passed, or an entry can't be won in `alphabet`.
    pub fn in_alphabet(
        name: &str,
        alphabet: &Alphabet,
        entries: &[Entry],
        setup: Setup,
    ) -> Result<Self, ListError> {
        let name = tidy::line(name);
        if name.chars().count() > Self::MAX_NAME {
            return Err(ListError::NameTooLong);
        }
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for entry in entries {
            let word = tidy::word(entry.word());
            if seen.insert(tidy::identity(&word, alphabet)) {
                let clue = tidy::line(entry.clue().unwrap_or_default());
                kept.push(Entry::in_alphabet(&word, &clue, alphabet)?);
            }
        }
        let list = Self {
            name,
            alphabet: alphabet.clone(),
            entries: kept,
            setup,
            hearing: Hearing::default(),
        };
        match list.entries.len() {
            0 => Err(ListError::Empty),
            count if count > Self::MAX_ENTRIES => Err(ListError::TooMany),
            // Every list must be able to come back from its own export.
            _ if csv::write(&list.entries, "").len() > Self::MAX_BYTES => Err(ListError::TooLarge),
            _ => Ok(list),
        }
    }

    /// The same list, with its maker's choice of when a word may be heard.
    #[must_use]
    pub fn with_hearing(self, hearing: Hearing) -> Self {
        Self { hearing, ..self }
    }

    pub(super) fn with_setup(&self, setup: Setup) -> Self {
        Self {
            setup,
            ..self.clone()
        }
    }

    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same list under another name, which must be tidy and short enough.
    pub(crate) fn renamed(&self, name: String) -> Self {
        Self {
            name,
            ..self.clone()
        }
    }

    /// The alphabet that it is played in.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The language of [`Self::alphabet`], or English if that is not a [`Language`].
    pub fn language(&self) -> Language {
        self.alphabet.nearest_language()
    }

    /// The entries, as listed.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How it is played.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// When a word may be heard.
    pub fn hearing(&self) -> Hearing {
        self.hearing
    }

    /// A number that equal lists share, however each arrived. Runs are stored under it, so it is
    /// the same in every release.
    pub fn fingerprint(&self) -> u32 {
        CRC_32.checksum(serde_json::to_string(self).unwrap_or_default().as_bytes())
    }
}

impl Entry {
    /// Like [`Entry::new`] for typed text, whose spaces, hyphens and apostrophes may be of any kind.
    ///
    /// # Errors
    ///
    /// The first reason that it can't be played.
    pub fn typed(word: &str, clue: &str, language: Language) -> Result<Self, EntryError> {
        Self::typed_in(word, clue, &language.into())
    }

    /// Like [`Self::typed`], in any alphabet.
    ///
    /// # Errors
    ///
    /// The first reason that it can't be played.
    pub fn typed_in(word: &str, clue: &str, alphabet: &Alphabet) -> Result<Self, EntryError> {
        Self::in_alphabet(&tidy::word(word), &tidy::line(clue), alphabet)
    }
}
