//! The line above a daily game.

use hangman_core::Language;
use hangman_core::daily::Date;
use leptos::prelude::*;

use crate::browser::clock::Clock;
use crate::components::daily::Countdown;
use crate::dynamic::dynamic;
use crate::state::RECORD;
use crate::state::daily::{calendar_route, today_route};
use crate::text::{t, t_view};

const FLAME: &str = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10";
const CALENDAR: &str = "M7 5h10q3 0 3 3v9q0 3-3 3H7q-3 0-3-3V8q0-3 3-3M8 3v4m8-4v4M4 11h16";

/// `date` is the one showing, which the strip's link can move to today.
#[component]
pub fn Strip(language: Language, date: RwSignal<Date>, clock: Clock) -> impl IntoView {
    let streak = Memo::new(move |_| RECORD.read().daily_streak_in(language, clock.today.get()));
    let is_today = Memo::new(move |_| date.get() == clock.today.get());

    view! {
        <div class="daily-strip">
            <p class=move || if streak.get() == 0 { "daily-streak" } else { "daily-streak lit" }>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=FLAME /></svg>
                {dynamic(move || t!(strip_streak, days = streak.get()))}
            </p>
            {dynamic(move || match is_today.get() {
                true => view! { <p>{t_view!(strip_next_in, countdown = view! { <Countdown clock /> }.into_any())}</p> }.into_any(),
                false => view! { <a href=today_route(language) on:click=move |_| date.set(clock.today.get())>{t!(todays_word)}</a> }.into_any(),
            })}
            <a href=move || calendar_route(language).to_string()>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=CALENDAR /></svg>
                {t!(calendar)}
            </a>
        </div>
    }
}
