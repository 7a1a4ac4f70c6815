//! The daily results in a record, and the streaks that follow from them.

use super::Record;
use crate::daily::{Date, Day, DayResult};
use crate::{Game, Outcome};

impl Record {
    /// Counts the game of `day`, which ended when the calendar showed `today`.
    /// Returns false, and changes nothing, if it is unfinished or the day has a result.
    pub fn add_daily(&mut self, day: Day, game: &Game, today: Date) -> bool {
        if !game.is_over() || self.day_result(day).is_some() {
            return false;
        }
        // A player who flies west can finish a word before its date.
        let is_late = Day::on(today) > Some(day);
        let result = match (game.outcome(), is_late) {
            (Outcome::Won, false) => DayResult::Won,
            (Outcome::Won, true) => DayResult::WonLate,
            (_, false) => DayResult::Lost,
            (_, true) => DayResult::LostLate,
        };
        self.add(game);
        self.note_day(day, result);
        true
    }

    /// How the game of `day` ended, if it has.
    pub fn day_result(&self, day: Day) -> Option<DayResult> {
        self.day_place(day).ok().map(|place| self.days[place].1)
    }

    /// Daily words played, late ones included.
    pub fn days_played(&self) -> usize {
        self.days.len()
    }

    /// Days in a row won on the day, up to `today` or, while today's word is open, yesterday.
    pub fn daily_streak(&self, today: Date) -> usize {
        let last = Day::on(today).and_then(|today| match self.day_result(today) {
            Some(_) => Some(today),
            None => today.previous(),
        });
        std::iter::successors(last, |day| day.previous())
            .take_while(|&day| self.day_result(day) == Some(DayResult::Won))
            .count()
    }

    /// The most days in a row ever won on the day.
    pub fn best_daily_streak(&self) -> usize {
        self.days
            .chunk_by(|one, next| one.1 == next.1 && next.0.previous() == Some(one.0))
            .filter(|run| run[0].1 == DayResult::Won)
            .map(<[_]>::len)
            .max()
            .unwrap_or_default()
    }

    pub(super) fn note_day(&mut self, day: Day, result: DayResult) {
        match self.day_place(day) {
            Ok(place) => self.days[place].1 = result.max(self.days[place].1),
            Err(place) => self.days.insert(place, (day, result)),
        }
    }

    fn day_place(&self, day: Day) -> Result<usize, usize> {
        self.days.binary_search_by_key(&day, |(each, _)| *each)
    }
}
