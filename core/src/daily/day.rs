//! The numbered days that have a word.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Date;
use crate::Language;
use crate::slug::slug_enum;
use crate::versioned::versioned;

/// Why a date's word can't be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DayError {
    /// The date is before [`Date::FIRST_DAILY`].
    #[error("the date is before the first daily word")]
    BeforeFirst,
    /// The date has not come yet.
    #[error("the date is in the future")]
    Future,
}

/// Each language has this many numbers for its days, which is more than there are dates.
const DAYS_OF_A_LANGUAGE: u32 = 10_000_000;

/// A day that has a word, in one language. Day 1 is [`Date::FIRST_DAILY`].
///
/// ```
/// use hangman_core::daily::{Date, Day};
///
/// let day = Date::parse("2026-12-25").and_then(Day::on);
/// assert_eq!(day.map(Day::number), Some(25));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(NonZeroU32);

versioned! { struct Day(code) since 2 if is_foreign }

impl Day {
    /// The English day that falls on `date`, unless that is before the first.
    pub fn on(date: Date) -> Option<Self> {
        let since_first = date.ordinal().checked_sub(Date::FIRST_DAILY.ordinal())?;
        NonZeroU32::new(since_first + 1).map(Self)
    }

    /// The day that falls on `date`, for a player whose calendar shows `today`.
    ///
    /// # Errors
    ///
    /// When `date` is before the first day or after `today`.
    pub fn open(date: Date, today: Date) -> Result<Self, DayError> {
        let day = Self::on(date).ok_or(DayError::BeforeFirst)?;
        (date <= today).then_some(day).ok_or(DayError::Future)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        (self.code() - 1) % DAYS_OF_A_LANGUAGE + 1
    }

    /// The same date in `language`, which has its own word, its own result and its own streak.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        let code = language as u32 * DAYS_OF_A_LANGUAGE + self.number();
        NonZeroU32::new(code).map_or(self, Self)
    }

    /// The language of its word.
    pub fn language(self) -> Language {
        let place = (self.code() - 1) / DAYS_OF_A_LANGUAGE;
        Language::ALL
            .get(place as usize)
            .copied()
            .unwrap_or_default()
    }

    /// What is stored: its number, after ten million for each language before its own.
    pub(crate) fn code(self) -> u32 {
        self.0.get()
    }

    fn is_foreign(&self) -> bool {
        self.code() > DAYS_OF_A_LANGUAGE
    }

    pub(crate) fn previous(self) -> Option<Self> {
        let before = NonZeroU32::new(self.code() - 1).filter(|_| self.number() > 1);
        before.map(Self)
    }
}

slug_enum! {
    /// How a day's game ended. When two devices disagree, the later variant stands.
    #[derive(PartialOrd, Ord)]
    pub enum DayResult {
        /// Lost after its day.
        LostLate = "lost-late",
        /// Won after its day, which adds nothing to the streak.
        WonLate = "won-late",
        /// Lost on its day.
        Lost = "lost",
        /// Won on its day.
        Won = "won",
    }
}

impl DayResult {
    /// Whether the word was found, on its day or later.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Won | Self::WonLate)
    }

    /// Whether the game ended after its day.
    pub fn is_late(self) -> bool {
        matches!(self, Self::WonLate | Self::LostLate)
    }
}
