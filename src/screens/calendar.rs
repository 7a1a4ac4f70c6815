//! Every day so far, a month at a time.

mod month;

use hangman_core::Language;
use hangman_core::daily::Day;
use leptos::prelude::*;

use super::not_found::NotFound;
use crate::browser::address;
use crate::browser::clock::Clock;
use crate::components::daily::{Countdown, DailyFigures};
use crate::components::{Back, Screen, Select, choices};
use crate::dynamic::dynamic;
use crate::state::RECORD;
use crate::state::daily::{self, calendar_route, today_route};
use crate::text::{self, names, t, t_view};
use month::Month;

pub fn usual() -> AnyView {
    view! { <Calendar first=daily::usual() /> }.into_any()
}

pub fn of(slug: &str) -> AnyView {
    match Language::from_slug(slug) {
        Some(first) => view! { <Calendar first /> }.into_any(),
        None => NotFound().into_any(),
    }
}

#[component]
fn Calendar(first: Language) -> impl IntoView {
    let clock = Clock::watch();
    let language = RwSignal::new(first);
    let is_played = move || {
        let day = Day::on(clock.today.get()).map(|day| day.in_language(language.get()));
        day.is_some_and(|day| RECORD.read().day_result(day).is_some())
    };
    // The screen stays, and with it the picker's focus.
    let choose = move |slug: String| {
        language.set(Language::from_slug(&slug).unwrap_or(first));
        address::rename(&calendar_route(language.get()).to_string());
    };
    let countdown = view! { <Countdown clock /> }.into_any();

    view! {
        <Screen title=t!(calendar) back=Back(today_route(first), t!(calendar_back))>
            <div class="cards">
                <div class="card daily-today">
                    <h2>{move || text::daily::date(clock.today.get())}</h2>
                    <p class="daily-wait soft">{t_view!(calendar_next_word_in, countdown)}</p>
                    {dynamic(move || view! { <DailyFigures language=language.get() today=clock.today /> })}
                    <a class="button primary" href=move || today_route(language.get()).to_string()>
                        {move || if is_played() { t!(calendar_see_today) } else { t!(calendar_play_today) }}
                    </a>
                </div>
                <Month language today=clock.today />
            </div>
            <p class="soft">{t!(calendar_help)}</p>
            <Select
                label=t!(calendar_language)
                options=choices(Language::ALL, Language::slug, names::language)
                value=Signal::derive(move || language.get().slug().to_owned())
                on_change=choose
            />
        </Screen>
    }
}
