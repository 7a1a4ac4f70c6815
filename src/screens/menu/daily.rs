//! The daily word's card: done or waiting, and the streak.

use hangman_core::Game;
use hangman_core::daily::{Date, Day};
use leptos::prelude::*;

use super::slot;
use crate::browser::clock::Clock;
use crate::state::{DAILY, RECORD, daily};
use crate::text::t;

pub fn fill() {
    let today = Clock::watch().today;
    slot::fill("#menu-daily small", move || line(today.get()));
}

fn line(today: Date) -> Option<AnyView> {
    let language = daily::usual();
    let (day, record) = (Day::on(today)?.in_language(language), RECORD.read());
    let (class, text) = match record.day_result(day) {
        Some(result) if result.is_win() => ("done", t!(menu_daily_won)),
        Some(_) => ("", t!(menu_daily_lost)),
        None if DAILY.read().get(day).is_some_and(Game::is_under_way) => ("", t!(menu_daily_begun)),
        None => ("", t!(menu_daily_waiting)),
    };
    let count = record.daily_streak_in(language, today);
    let streak = (count > 0).then(|| t!(menu_daily_streak, count));
    Some(slot::line(class, text, streak))
}
