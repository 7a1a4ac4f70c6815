//! What is said about the daily word.

use hangman_core::daily::{Date, Day, DayError, DayResult, Mark, marks};
use hangman_core::{Game, Outcome};

use super::count;

pub const WEEKDAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub const NOT_A_DATE: &str =
    "That address has no real date in it. A day’s address ends like 2026-12-01.";
pub const LOAD_FAILED: &str = "The daily words could not be loaded. Check your connection.";

/// "December 2026".
pub fn month(date: Date) -> String {
    format!("{} {}", MONTHS[date.month() as usize - 1], date.year())
}

/// "1 December 2026".
pub fn date(date: Date) -> String {
    format!("{} {}", date.day(), month(date))
}

pub fn title(day: Day) -> String {
    format!("Daily #{}", day.number())
}

/// "7:05:09".
pub fn countdown(seconds: u32) -> String {
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

pub fn opening(on: Date, today: Date) -> String {
    if on < today {
        format!(
            "The word of {}. Played late, it does not extend your streak.",
            date(on)
        )
    } else {
        "Today’s word is the same for everyone. You have one try.".into()
    }
}

pub fn refused(error: DayError, asked: Date, today: Date) -> String {
    let first = date(Date::FIRST_DAILY);
    match error {
        _ if today < Date::FIRST_DAILY => format!(
            "The daily word has not started yet: the first is on {first}. This device’s clock says that today is {}.",
            date(today)
        ),
        DayError::Future => format!(
            "{} is in the future, so its word can’t be played yet.",
            date(asked)
        ),
        _ => format!(
            "There is no word for {}. The first was on {first}.",
            date(asked)
        ),
    }
}

pub fn result(result: DayResult) -> &'static str {
    match result {
        DayResult::Won => "won",
        DayResult::Lost => "lost",
        DayResult::WonLate => "won late",
        DayResult::LostLate => "lost late",
    }
}

/// For a day whose result is kept but whose moves are not.
pub fn already_played(on: Date, ended: DayResult, word: &str) -> String {
    format!(
        "You have played {}, and {}. The word was {}.",
        date(on),
        result(ended),
        word.to_ascii_uppercase()
    )
}

/// A finished game on one line, with nothing that gives the word away.
pub fn share_line(day: Day, game: &Game) -> String {
    // They differ in shape as well as colour, and screen readers have a name for each.
    let sign = |mark| match mark {
        Mark::Hit => "🟩",
        Mark::Miss => "❌",
        Mark::Hint => "💡",
        Mark::GaveUp => "🏳️",
    };
    let signs: String = marks(game).into_iter().map(sign).collect();
    let outcome = if game.outcome() == Outcome::Won {
        "Won"
    } else {
        "Lost"
    };
    let misses = count(game.misses().into(), "miss", "misses");
    let hints = count(game.hints().into(), "hint", "hints");
    format!(
        "Hangman #{} {signs} {outcome} with {misses} and {hints}",
        day.number()
    )
}
