//! What a person can set about how their text is read.

use serde::{Deserialize, Serialize};

use super::Row;
use crate::Alphabet;
use crate::slug::slug_enum;

slug_enum! {
    /// How lines are split into cells.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Split {
        /// Not at all: each line is a word or a phrase.
        #[default]
        Whole = "whole",
        /// A word a line, with any clue after a tab, dash or colon.
        Lines = "lines",
        /// Columns with tabs between them, as pasted from a spreadsheet.
        Tabs = "tabs",
        /// Columns with commas between them.
        Commas = "commas",
        /// Columns with semicolons between them.
        Semicolons = "semicolons",
        /// Columns with `|` between them.
        Bars = "bars",
        /// Columns lined up with spaces.
        Aligned = "aligned",
        /// A word on one line, and its clue on the next.
        NextLine = "next-line",
        /// No clues: commas, semicolons, tabs and numbers all stand between words.
        Words = "words",
        /// No clues or phrases: spaces stand between words too.
        Spaces = "spaces",
        /// The text is JSON, with a row for each item.
        Json = "json",
        /// Columns with [`Separator::between_cells`] between them.
        Own = "own",
    }
}

impl Split {
    /// The kinds of CSV, with the least ambiguous first.
    pub(super) const DELIMITED: [Self; 4] =
        [Self::Tabs, Self::Bars, Self::Semicolons, Self::Commas];

    /// The character between columns, for the kinds of CSV.
    pub(super) fn delimiter(self) -> Option<char> {
        match self {
            Self::Tabs => Some('\t'),
            Self::Commas => Some(','),
            Self::Semicolons => Some(';'),
            Self::Bars => Some('|'),
            _ => None,
        }
    }
}

/// What stands between cells and between rows. In its texts, `\t` is a tab and `\n` a line break.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Separator {
    /// How a row is split.
    pub split: Split,
    /// The separator of [`Split::Own`].
    pub between_cells: String,
    /// What ends a row. If it is empty, a line break does.
    pub between_rows: String,
}

impl From<Split> for Separator {
    fn from(split: Split) -> Self {
        Self {
            split,
            ..Self::default()
        }
    }
}

/// The two columns that are used, counting from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// The words to guess.
    pub word: usize,
    /// Their clues, if any are wanted.
    pub clue: Option<usize>,
}

impl Columns {
    /// These with the words in `word`. If the clues were there, the two change places.
    #[must_use]
    pub fn with_word(self, word: usize) -> Self {
        let clue = self
            .clue
            .map(|clue| if clue == word { self.word } else { clue });
        Self { word, clue }
    }

    /// These with the clues in `clue`. If the words were there, the two change places.
    #[must_use]
    pub fn with_clue(self, clue: Option<usize>) -> Self {
        match (clue == Some(self.word), self.clue) {
            (false, _) => Self { clue, ..self },
            (true, Some(word)) => Self { word, clue },
            (true, None) => Self {
                word: usize::from(self.word == 0),
                clue,
            },
        }
    }
}

/// What the person chose. Whatever is `None` is preset from the text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Controls {
    /// What stands between cells and rows.
    pub separator: Option<Separator>,
    /// Where the words and the clues are.
    pub columns: Option<Columns>,
    /// The alphabet.
    pub alphabet: Option<Alphabet>,
    /// Sorted. A row is known by what it says, so that its tick outlasts an edit elsewhere.
    ticks: Vec<(String, bool)>,
}

impl Controls {
    /// Makes `row` an entry or not, whatever it looks like. A wrapped row that is none is joined again.
    pub fn tick(&mut self, row: &Row, is_in: bool) {
        self.set(row, (is_in || !row.is_wrapped).then_some(is_in));
    }

    /// Joins a wrapped `row` to the one above, or leaves it out altogether.
    pub fn join(&mut self, row: &Row, is_joined: bool) {
        self.set(row, (!is_joined).then_some(false));
    }

    fn set(&mut self, row: &Row, tick: Option<bool>) {
        match (self.place_of(&row.text), tick) {
            (Ok(place), Some(is_in)) => self.ticks[place].1 = is_in,
            (Err(place), Some(is_in)) => self.ticks.insert(place, (row.text.clone(), is_in)),
            (Ok(place), None) => _ = self.ticks.remove(place),
            (Err(_), None) => {}
        }
    }

    pub(super) fn tick_of(&self, text: &str) -> Option<bool> {
        self.place_of(text).ok().map(|place| self.ticks[place].1)
    }

    fn place_of(&self, text: &str) -> Result<usize, usize> {
        self.ticks
            .binary_search_by(|tick| tick.0.as_str().cmp(text))
    }
}
