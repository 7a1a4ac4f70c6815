//! What each of a device's latest games added to its totals, and when.
//!
//! A merge needs this to count a game once that two devices finished, and to put games in order.
//! It is text in a tally of no games, which the first release carries along and never shows.

use std::fmt::Write;

use super::totals::{Tally, Totals};
use super::{LoggedGame, Record};
use crate::daily::{Day, DayResult};
use crate::score::{level, score};
use crate::{Game, Level};

/// Starts the tally's slug, and sorts it after every level.
const MARK: &str = "~";

/// How a game ended, beyond what the game itself says.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub day: Option<Day>,
    pub result: DayResult,
    /// Seconds since 1970, or 0 if that is not known.
    pub time: u32,
}

/// One game on one device.
#[derive(Debug, Clone, Copy)]
pub(super) struct Receipt<'a> {
    pub text: &'a str,
    pub id: u32,
    /// This and `streak` are as in the log, and tell one copy of a game there from another.
    pub number: u32,
    pub streak: u32,
    pub time: u32,
    /// 0 unless it was a daily word.
    pub day: u32,
    pub misses: u32,
    pub score: u32,
    pub result: DayResult,
    pub level: &'a str,
    pub category: &'a str,
}

impl<'a> Receipt<'a> {
    pub fn write(game: &Game, logged: &LoggedGame, ending: Ending) -> String {
        let day = ending.day.map_or(0, Day::code);
        let LoggedGame {
            id, number, streak, ..
        } = *logged;
        let misses = game.misses().into();
        let mut text = String::new();
        for count in [id, number, streak, ending.time, day, misses, score(game)] {
            let _ = write!(text, "{count},");
        }
        let level = level(game).map_or("", Level::slug);
        let category = game.entry().category().unwrap_or_default();
        text + ending.result.slug() + "," + level + "," + category
    }

    pub fn read(text: &'a str) -> Option<Self> {
        let mut fields = text.splitn(10, ',');
        Some(Self {
            text,
            id: fields.next()?.parse().ok()?,
            number: fields.next()?.parse().ok()?,
            streak: fields.next()?.parse().ok()?,
            time: fields.next()?.parse().ok()?,
            day: fields.next()?.parse().ok()?,
            misses: fields.next()?.parse().ok()?,
            score: fields.next()?.parse().ok()?,
            result: DayResult::from_slug(fields.next()?)?,
            level: fields.next()?,
            category: fields.next()?,
        })
    }

    /// The same for all copies of one game. Each device gives a day's word an id of its own.
    pub fn game(&self) -> (u32, u32) {
        (self.day, if self.day == 0 { self.id } else { 0 })
    }
}

impl Totals {
    /// The receipts of the latest [`Record::RECENT`] games, oldest first, and none of a repeat.
    pub fn receipts(&self) -> impl Iterator<Item = Receipt<'_>> {
        let all = self.levels.last().map_or("", Tally::slug);
        let texts = all.strip_prefix(MARK).unwrap_or_default().split(';');
        texts
            .filter(|text| !self.has_repeat(text))
            .filter_map(Receipt::read)
    }

    pub fn keep_receipt(&mut self, text: &str) {
        let kept = self.levels.pop_if(|tally| tally.slug().starts_with(MARK));
        let mut all = kept.map_or_else(|| MARK.to_owned(), Tally::into_slug) + text + ";";
        if all.matches(';').count() > Record::RECENT
            && let Some((_, later)) = all.split_once(';')
        {
            all = [MARK, later].concat();
        }
        self.levels.push(Tally::of_no_games(all));
    }
}
