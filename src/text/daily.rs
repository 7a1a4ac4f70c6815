//! What is said about the daily word.

use hangman_core::Game;
use hangman_core::daily::{Date, Day, DayError, DayResult, Mark, marks};

use super::catalogue::t;
use super::names;
use crate::browser::interface;
use crate::browser::intl::{DateStyle, NumberStyle};

thread_local! {
    static DATE: DateStyle = DateStyle::new(r#""dateStyle":"long""#);
    static TWO_DIGITS: NumberStyle = NumberStyle::new(r#"{"minimumIntegerDigits":2}"#);
}

/// "1 December 2026".
pub fn date(date: Date) -> String {
    DATE.with(|style| style.date(date))
}

pub fn title(day: Day) -> String {
    let number = day.number();
    match day.language() {
        own if own == interface::words() => t!(daily_title, number),
        other => t!(daily_title_in, number, language = names::language(other)),
    }
}

/// "7:05:09". The hours pass 24 on the day that the clocks go back.
pub fn countdown(seconds: u32) -> String {
    let sixtieths = |count: u32| TWO_DIGITS.with(|style| style.format((count % 60).into()));
    t!(
        countdown,
        hours = seconds / 3600,
        minutes = sixtieths(seconds / 60),
        seconds = sixtieths(seconds)
    )
}

pub fn opening(on: Date, today: Date) -> String {
    match on < today {
        true => t!(daily_opening_late, date = date(on)),
        false => t!(daily_opening),
    }
}

pub fn refused(error: DayError, asked: Date, today: Date) -> String {
    let first = date(Date::FIRST_DAILY);
    match error {
        _ if today < Date::FIRST_DAILY => t!(daily_not_started, first, today = date(today)),
        DayError::Future => t!(daily_future, date = date(asked)),
        _ => t!(daily_too_early, date = date(asked), first),
    }
}

/// For a day whose result is kept but whose moves are not.
pub fn already_played(on: Date, result: DayResult, game: &Game) -> String {
    let word = String::from_iter(
        game.entry()
            .word()
            .chars()
            .map(|letter| game.alphabet().capital(letter)),
    );
    t!(
        daily_already_played,
        date = date(on),
        result = result.slug(),
        word
    )
}

/// A finished game on one line, with nothing that gives the word away.
pub fn share_line(day: Day, game: &Game, link: String) -> String {
    // They differ in shape as well as colour, and screen readers have a name for each.
    let emoji = |mark| match mark {
        Mark::Hit => "🟩",
        Mark::Miss => "❌",
        Mark::Hint => "💡",
        Mark::GaveUp => "🏳️",
    };
    t!(
        daily_share_line,
        number = day.number(),
        marks = String::from_iter(marks(game).into_iter().map(emoji)),
        outcome = game.outcome().slug(),
        misses = game.misses(),
        hints = game.hints(),
        link,
    )
}
