//! How a player stands with the daily word: the streak, and the wait for the next.

use hangman_core::daily::Date;
use leptos::prelude::*;

use crate::browser::clock::Clock;
use crate::components::Figures;
use crate::store::RECORD;
use crate::text;

const FLAME: &str = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10";
const CALENDAR: &str = "M7 5h10q3 0 3 3v9q0 3-3 3H7q-3 0-3-3V8q0-3 3-3M8 3v4m8-4v4M4 11h16";

/// The line above a daily game. `date` is the one showing, which its link can move to today.
#[component]
pub fn Strip(date: RwSignal<Date>, clock: Clock) -> impl IntoView {
    let record = RECORD.watch();
    let streak = Memo::new(move |_| record.read().daily_streak(clock.today.get()));
    let is_today = Memo::new(move |_| date.get() == clock.today.get());

    view! {
        <div class="daily-strip">
            <p class="daily-streak" class:lit=move || streak.get() != 0>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=FLAME /></svg>
                {move || format!("Streak {}", streak.get())}
            </p>
            {move || match is_today.get() {
                true => view! { <p>"Next in " <Countdown clock /></p> }.into_any(),
                false => view! { <a href="#/daily" on:click=move |_| date.set(clock.today.get())>"Today’s word"</a> }.into_any(),
            }}
            <a href="#/daily/calendar">
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=CALENDAR /></svg>
                "Calendar"
            </a>
        </div>
    }
}

#[component]
pub fn Countdown(clock: Clock) -> impl IntoView {
    view! { <span class="countdown" role="timer">{move || text::daily::countdown(clock.seconds_left.get())}</span> }
}

#[component]
pub fn DailyFigures(#[prop(into)] today: Signal<Date>) -> impl IntoView {
    let record = RECORD.watch();
    move || {
        let record = record.read();
        let figures = vec![
            ("Daily streak", record.daily_streak(today.get()).to_string()),
            ("Best daily streak", record.best_daily_streak().to_string()),
            ("Days played", record.days_played().to_string()),
        ];
        view! { <Figures figures /> }
    }
}
