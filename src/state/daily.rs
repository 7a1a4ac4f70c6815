//! Whose daily word is meant, and the addresses of each language's.

use hangman_core::Language;
use hangman_core::daily::Date;

use super::{RECORD, SETTINGS};
use crate::browser::{clock, interface};
use crate::route::Route;

/// The language of the daily word where no address names one. Reactive.
pub fn usual() -> Language {
    match SETTINGS.read().interface.is_empty() {
        true => RECORD
            .read()
            .likely_daily(interface::words(), clock::today()),
        false => interface::words(),
    }
}

/// Today's word. Reactive.
pub fn today_route(language: Language) -> Route {
    match language == usual() {
        true => Route::Today,
        false => Route::Day(language.slug().to_owned()),
    }
}

/// Reactive.
pub fn calendar_route(language: Language) -> Route {
    match language == usual() {
        true => Route::Calendar,
        false => Route::CalendarIn(language.slug().to_owned()),
    }
}

/// One day's word, which is the same for whoever opens it. A date alone is English.
pub fn day_route(language: Language, date: Date) -> Route {
    Route::Day(match language {
        Language::English => date.to_string(),
        _ => format!("{}/{date}", language.slug()),
    })
}
