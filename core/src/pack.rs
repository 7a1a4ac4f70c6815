//! A language's words, read from tab-separated text.

use crate::{Entry, EntryError, Language, Level};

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
}

impl Pack {
    /// Reads a header row with `word`, `category`, `level` and perhaps `clue`, then a word a line.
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
        let clue = column("clue").ok();

        let mut entries = Vec::new();
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let cell = |index| line.split('\t').nth(index).unwrap_or_default();
            let level = Level::from_slug(cell(level)).filter(|_| !cell(category).is_empty());
            let entry = Entry::new(cell(word), clue.map_or("", cell), language)
                .map_err(|error| PackError::Entry(number, error))?;
            entries.push(entry.filed_under(cell(category), level.ok_or(PackError::Row(number))?));
        }
        Ok(Self { language, entries })
    }

    /// The pack's language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Every word, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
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
