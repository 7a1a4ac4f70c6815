//! Which word belongs to which day.

use super::Day;
use crate::{Entry, Game, GameError, Language, Pack, PackError, Preset, Random, Scene};

/// The daily words in order. It carries its own clues, so no edit to a pack can change it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule(Pack);

impl Schedule {
    /// Reads a file in the format of an English [`Pack`], whose first row is day 1.
    ///
    /// # Errors
    ///
    /// The first line that is wrong or missing.
    pub fn parse(text: &str) -> Result<Self, PackError> {
        Self::parse_in(text, Language::English)
    }

    /// Like [`Self::parse`], for the words of `language`.
    ///
    /// # Errors
    ///
    /// The first line that is wrong or missing.
    pub fn parse_in(text: &str, language: Language) -> Result<Self, PackError> {
        let pack = Pack::parse(text, language)?;
        if pack.entries().is_empty() {
            return Err(PackError::Row(2));
        }
        Ok(Self(pack))
    }

    /// The word of `day`. After the last row the schedule starts again.
    pub fn entry(&self, day: Day) -> &Entry {
        let entries = self.0.entries();
        &entries[(day.number() - 1) as usize % entries.len()]
    }

    /// A new game on the word of `day`, under Standard rules. `random` only gives it an id.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], though [`Self::parse`] has already checked every word.
    pub fn game(&self, day: Day, random: &mut impl Random) -> Result<Game, GameError> {
        let rules = Preset::Standard.rules();
        let game = Game::new(self.entry(day).clone(), self.0.language(), rules, random)?;
        Ok(game.with_surprise(Scene::in_turn(day.number())))
    }
}
