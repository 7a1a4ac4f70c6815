//! The daily results in a record, and the streaks that follow from them.

use super::receipts::Ending;
use super::{Record, result_of};
use crate::daily::{Date, Day, DayResult};
use crate::{Game, Language};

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
        let result = result_of(game, Day::on(today).map(Day::number) > Some(day.number()));
        self.days.insert(place, (day, result));
        let day = Some(day);
        self.count(game, Ending { day, result, time });
        true
    }

    /// How the game of `day` ended, if it has.
    pub fn day_result(&self, day: Day) -> Option<DayResult> {
        self.day_place(day).ok().map(|place| self.days[place].1)
    }

    /// Daily words played, late ones included, in every language.
    pub fn days_played(&self) -> usize {
        self.days.len()
    }

    /// Those of [`Self::days_played`] that were in `language`.
    pub fn days_played_in(&self, language: Language) -> usize {
        self.days_in(language).len()
    }

    /// The English [`Self::daily_streak_in`].
    pub fn daily_streak(&self, today: Date) -> usize {
        self.daily_streak_in(Language::English, today)
    }

    /// Days in a row won on the day, up to `today` or, while today's word is open, yesterday.
    pub fn daily_streak_in(&self, language: Language, today: Date) -> usize {
        let today = Day::on(today).map(|day| day.in_language(language));
        let last = today.and_then(|today| match self.day_result(today) {
            Some(_) => Some(today),
            None => today.previous(),
        });
        std::iter::successors(last, |day| day.previous())
            .take_while(|&day| self.day_result(day) == Some(DayResult::Won))
            .count()
    }

    /// The most days in a row ever won on the day, in any one language.
    pub fn best_daily_streak(&self) -> usize {
        best_streak(&self.days)
    }

    /// The same in `language`.
    pub fn best_daily_streak_in(&self, language: Language) -> usize {
        best_streak(self.days_in(language))
    }

    /// The daily word to offer someone whose browser is in `own`. It is that language's, unless
    /// they have never played it and would see an English streak vanish.
    pub fn likely_daily(&self, own: Language, today: Date) -> Language {
        match self.days_played_in(own) == 0 && self.daily_streak(today) > 1 {
            true => Language::English,
            false => own,
        }
    }

    fn days_in(&self, language: Language) -> &[(Day, DayResult)] {
        let mut languages = self
            .days
            .chunk_by(|one, next| one.0.language() == next.0.language());
        let days = languages.find(|days| days[0].0.language() == language);
        days.unwrap_or_default()
    }

    fn day_place(&self, day: Day) -> Result<usize, usize> {
        self.days.binary_search_by_key(&day, |(each, _)| *each)
    }
}

fn best_streak(days: &[(Day, DayResult)]) -> usize {
    days.chunk_by(|one, next| one.1 == next.1 && next.0.previous() == Some(one.0))
        .filter(|run| run[0].1 == DayResult::Won)
        .map(<[_]>::len)
        .max()
        .unwrap_or_default()
}
