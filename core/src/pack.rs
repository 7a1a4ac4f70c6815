//! A language's words, read from tab-separated text.

use crate::slug::slug_enum;
use crate::{Entry, EntryError, Language, Level};

/// Word lovers get a pack's middling words too, unless it has this many rare ones.
const ENOUGH_RARE_WORDS: usize = 100;

slug_enum! {
    /// Whose words to play, by how familiar they are. [`Level`] is how hard they are to guess.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Vocabulary {
        /// Familiarity 1: words that a child can spell.
        Young = "young",
        /// The whole pack.
        #[default]
        Everyone = "everyone",
        /// Familiarity 3: the rarest words.
        Lovers = "lovers",
    }
}

/// Why a pack can't be read. Lines count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The header lacks this column.
    #[error("the header has no {0} column")]
    Column(&'static str),
    /// This line has no category, or no known level.
    #[error("line {0} needs a category and a level")]
    Row(usize),
    /// This line's word can't be played.
    #[error("the word on line {0} {1}")]
    Entry(usize, EntryError),
}

/// The words of one language, each with a category and a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pack {
    language: Language,
    entries: Vec<Entry>,
    /// The narrowest vocabulary that has each entry. It is no part of an entry, which games store.
    vocabularies: Vec<Vocabulary>,
}

impl Pack {
    /// Reads a header row with `word`, `category`, `level` and perhaps `familiarity` and `clue`,
    /// then a word a line. A word with no familiarity counts as middling.
    ///
    /// # Errors
    ///
    /// The first line that is wrong.
    pub fn parse(text: &str, language: Language) -> Result<Self, PackError> {
        let mut lines = text.lines();
        let header = lines.next().unwrap_or_default();
        let column = |name| {
            header
                .split('\t')
                .position(|cell| cell == name)
                .ok_or(PackError::Column(name))
        };
        let (word, category, level) = (column("word")?, column("category")?, column("level")?);
        let (familiarity, clue) = (column("familiarity").ok(), column("clue").ok());

        let (mut entries, mut vocabularies) = (Vec::new(), Vec::new());
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let cell = |index| line.split('\t').nth(index).unwrap_or_default();
            let level = Level::from_slug(cell(level)).filter(|_| !cell(category).is_empty());
            let entry = Entry::new(cell(word), clue.map_or("", cell), language)
                .map_err(|error| PackError::Entry(number, error))?;
            entries.push(entry.filed_under(cell(category), level.ok_or(PackError::Row(number))?));
            vocabularies.push(match familiarity.map_or("", cell) {
                "1" => Vocabulary::Young,
                "3" => Vocabulary::Lovers,
                _ => Vocabulary::Everyone,
            });
        }
        Ok(Self {
            language,
            entries,
            vocabularies,
        })
    }

    /// The pack's language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Every word, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The words of `vocabulary`, in the order of the file. Where a pack has fewer than a hundred
    /// rare words, word lovers get all but the young readers'.
    pub fn entries_for(&self, vocabulary: Vocabulary) -> Vec<&Entry> {
        let rare = self
            .vocabularies
            .iter()
            .filter(|&&own| own == Vocabulary::Lovers);
        let has_few_rare = rare.count() < ENOUGH_RARE_WORDS;
        let belongs = |own: Vocabulary| match vocabulary {
            Vocabulary::Everyone => true,
            Vocabulary::Lovers if has_few_rare => own != Vocabulary::Young,
            _ => own == vocabulary,
        };
        let words = self.entries.iter().zip(&self.vocabularies);
        words
            .filter_map(|(entry, &own)| belongs(own).then_some(entry))
            .collect()
    }

    /// The categories' slugs, in the order of the file.
    pub fn categories(&self) -> Vec<&str> {
        let mut categories = Vec::new();
        for category in self.entries.iter().filter_map(Entry::category) {
            if !categories.contains(&category) {
                categories.push(category);
            }
        }
        categories
    }
}

/// Finds the clue of `word` in a clue file: a word, a tab and a clue on each line.
pub fn find_clue<'a>(clues: &'a str, word: &str) -> Option<&'a str> {
    let rows = clues
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'));
    rows.filter(|row| row.0 == word).map(|row| row.1).next()
}
