//! Every day so far, a month at a time.

mod month;

use hangman_core::daily::Day;
use leptos::prelude::*;

use crate::browser::clock::Clock;
use crate::components::daily::{Countdown, DailyFigures};
use crate::components::{Back, Screen};
use crate::route::Route;
use crate::state::RECORD;
use crate::text::{self, t, t_view};
use month::Month;

#[component]
pub fn Calendar() -> impl IntoView {
    let clock = Clock::watch();
    let is_played = move || {
        Day::on(clock.today.get()).is_some_and(|day| RECORD.read().day_result(day).is_some())
    };
    let countdown = view! { <Countdown clock /> }.into_any();

    view! {
        <Screen title=t!(calendar) back=Back(Route::Today, t!(calendar_back))>
            <div class="cards">
                <div class="card daily-today">
                    <h2>{move || text::daily::date(clock.today.get())}</h2>
                    <p class="daily-wait soft">{t_view!(calendar_next_word_in, countdown)}</p>
                    <DailyFigures today=clock.today />
                    <a class="button primary" href=Route::Today>
                        {move || if is_played() { t!(calendar_see_today) } else { t!(calendar_play_today) }}
                    </a>
                </div>
                <Month today=clock.today />
            </div>
            <p class="soft">{t!(calendar_help)}</p>
        </Screen>
    }
}
