//! The numbered days that have a word.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Date;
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

/// A day that has a word. Day 1 is [`Date::FIRST_DAILY`].
///
/// ```
/// use hangman_core::daily::{Date, Day};
///
/// let day = Date::parse("2026-12-25").and_then(Day::on);
/// assert_eq!(day.map(Day::number), Some(25));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(NonZeroU32);

versioned! { struct Day(number) }

impl Day {
    /// The day that falls on `date`, unless that is before the first.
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
        self.0.get()
    }

    pub(crate) fn previous(self) -> Option<Self> {
        NonZeroU32::new(self.number() - 1).map(Self)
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
