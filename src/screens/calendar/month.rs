//! A month of days, each showing how its word went.

use hangman_core::daily::{DailyGames, Date, Day};
use hangman_core::{Game, Language, Record};
use leptos::prelude::*;

use crate::browser::intl::DateStyle;
use crate::state::daily::day_route;
use crate::state::{DAILY, RECORD};
use crate::text::{self, t};

thread_local! {
    static MONTH: DateStyle = DateStyle::new(r#""month":"long","year":"numeric""#);
    static WEEKDAY: DateStyle = DateStyle::new(r#""weekday":"long""#);
    static WEEKDAY_INITIAL: DateStyle = DateStyle::new(r#""weekday":"narrow""#);
}

#[component]
pub fn Month(language: RwSignal<Language>, today: Memo<Date>) -> impl IntoView {
    let month = RwSignal::new(today.get_untracked().max(Date::FIRST_DAILY));

    let step = move |months, name: String, path: &'static str| {
        let target = move || {
            month
                .get()
                .month_start(months)
                .filter(|&first| Day::open(first, today.get()).is_ok())
        };
        // A disabled button would drop the focus.
        view! {
            <button class="button quiet" data-repeats="" aria-label=name aria-disabled=move || target().is_none().to_string()
                on:click=move |_| month.set(target().unwrap_or(month.get()))>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=path /></svg>
            </button>
        }
    };
    let rows = move || {
        let (record, games) = (RECORD.read(), DAILY.read());
        let cell = |date: &Option<Date>| view! { <td>{date.map(|date| day(language.get(), date, today.get(), &record, &games))}</td> };
        let row = |week: &[Option<Date>]| {
            view! { <tr>{week.iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
        };
        squares(month.get()).chunks(7).map(row).collect_view()
    };
    // Each has a shape of its own as well as a colour.
    let legend = [
        ("won", t!(calendar_won)),
        ("won-late", t!(calendar_won_late)),
        ("lost", t!(calendar_lost)),
        ("unfinished", t!(calendar_unfinished)),
    ];
    let key = |(class, name)| view! { <li><span class=format!("day {class}")></span>{name}</li> };

    view! {
        <div class="card calendar">
            <div class="calendar-head">
                {step(-1, t!(calendar_previous), "m14 6-6 6 6 6")}
                <h2 id="month" aria-live="polite">{move || MONTH.with(|style| style.date(month.get()))}</h2>
                {step(1, t!(calendar_next), "m10 6 6 6-6 6")}
            </div>
            <table aria-labelledby="month">
                <thead><tr>{weekdays()}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <ul class="calendar-key" aria-hidden="true">{legend.map(key)}</ul>
        </div>
    }
}

/// The heads of the columns. `Intl` names only dates, so any week from Monday stands in.
fn weekdays() -> impl IntoView {
    let head = |date| {
        let [initial, long] =
            [&WEEKDAY_INITIAL, &WEEKDAY].map(|style| style.with(|style| style.date(date)));
        view! { <th scope="col"><span aria-hidden="true">{initial}</span><span class="spoken">{long}</span></th> }
    };
    let dates = Date::FIRST_DAILY.whole_month();
    let week = dates.skip_while(|date| date.weekday() != 0).take(7);
    week.map(head).collect_view()
}

/// A month's dates, with blanks to make whole weeks from Monday.
fn squares(month: Date) -> Vec<Option<Date>> {
    let before = month.month_start(0).map_or(0, Date::weekday);
    let mut squares = vec![None; before as usize];
    squares.extend(month.whole_month().map(Some));
    squares.resize(squares.len().next_multiple_of(7), None);
    squares
}

fn day(
    language: Language,
    date: Date,
    today: Date,
    record: &Record,
    games: &DailyGames,
) -> AnyView {
    let number = text::number(date.day());
    let Ok(day) = Day::open(date, today).map(|day| day.in_language(language)) else {
        return view! { <span class="day">{number}</span> }.into_any();
    };
    let state = match record.day_result(day) {
        Some(result) => result.slug(),
        None if games.get(day).is_some_and(Game::is_under_way) => "unfinished",
        None => "open",
    };
    view! {
        <a class=format!("day {state}") href=day_route(language, date) aria-current=(date == today).then_some("date")
            aria-label=t!(calendar_day, state, date = text::daily::date(date))>
            {number}
        </a>
    }
    .into_any()
}
