//! The daily results in a record, and the streaks that follow from them.

use super::receipts::Ending;
use super::{Record, result_of};
use crate::Game;
use crate::daily::{Date, Day, DayResult};

impl Record {
    /// Counts the game of `day`, which ended when the calendar showed `today`.
    /// Returns false, and changes nothing, if it is unfinished or the day has a result.
    pub fn add_daily(&mut self, day: Day, game: &Game, today: Date) -> bool {
        self.add_daily_at(day, game, today, 0)
    }

    /// Like [`Self::add_daily`], with the `time` that [`Self::add_at`] takes.
    pub fn add_daily_at(&mut self, day: Day, game: &Game, today: Date, time: u32) -> bool {
        let (true, Err(place)) = (game.is_over(), self.day_place(day)) else {
            return false;
        };
        // A player who flies west can finish a word before its date.
        let result = result_of(game, Day::on(today) > Some(day));
        self.days.insert(place, (day, result));
        let day = Some(day);
        self.count(game, Ending { day, result, time });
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

    fn day_place(&self, day: Day) -> Result<usize, usize> {
        self.days.binary_search_by_key(&day, |(each, _)| *each)
    }
}
