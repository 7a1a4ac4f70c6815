//! How a player stands with the daily word: the streak, and the wait for the next.

use hangman_core::Language;
use hangman_core::daily::Date;
use leptos::prelude::*;

use super::figures::Figures;
use crate::browser::clock::Clock;
use crate::dynamic::dynamic;
use crate::state::RECORD;
use crate::text::{self, t};

#[component]
pub fn Countdown(clock: Clock) -> impl IntoView {
    view! { <span class="countdown" role="timer">{dynamic(move || text::daily::countdown(clock.seconds_left.get()))}</span> }
}

#[component]
pub fn DailyFigures(language: Language, #[prop(into)] today: Signal<Date>) -> impl IntoView {
    move || {
        let record = RECORD.read();
        let figures = vec![
            (
                t!(daily_streak),
                text::number(record.daily_streak_in(language, today.get())),
            ),
            (
                t!(best_daily_streak),
                text::number(record.best_daily_streak_in(language)),
            ),
            (
                t!(days_played),
                text::number(record.days_played_in(language)),
            ),
        ];
        view! { <Figures figures /> }
    }
}
