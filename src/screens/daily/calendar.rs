//! Every day so far, a month at a time.

use hangman_core::daily::{DailyGames, Date, Day};
use hangman_core::{Game, Record};
use leptos::prelude::*;

use super::standing::{Countdown, DailyFigures};
use crate::browser::clock::Clock;
use crate::components::Screen;
use crate::store::{DAILY, RECORD};
use crate::text;

/// How a day is drawn, as (class, name). Each has a shape of its own as well as a colour.
type Look = (&'static str, &'static str);

const OPEN: Look = ("open", "not played");
const UNFINISHED: Look = ("unfinished", "unfinished");
const LEGEND: [Look; 4] = [
    ("won", "Won"),
    ("won-late", "Won late"),
    ("lost", "Lost"),
    ("unfinished", "Unfinished"),
];

#[component]
pub fn DailyCalendar() -> impl IntoView {
    let clock = Clock::watch();
    let record = RECORD.watch();
    let is_played = move || {
        Day::on(clock.today.get()).is_some_and(|day| record.read().day_result(day).is_some())
    };

    view! {
        <Screen title="Calendar" back=("#/daily", "Daily")>
            <div class="cards">
                <div class="card daily-today">
                    <h2>{move || text::daily::date(clock.today.get())}</h2>
                    <p class="daily-wait"><small>"Next word in"</small> " " <Countdown clock /></p>
                    <DailyFigures today=clock.today />
                    <a class="button primary" href="#/daily">
                        {move || if is_played() { "See and share today’s result" } else { "Play today’s word" }}
                    </a>
                </div>
                <Month today=clock.today />
            </div>
            <p class="soft">"Win a word on its own day to extend your streak. Any past day can still be played for points."</p>
        </Screen>
    }
}

#[component]
fn Month(today: Memo<Date>) -> impl IntoView {
    let (record, games) = (RECORD.watch(), DAILY.watch());
    let month = RwSignal::new(today.get_untracked().max(Date::FIRST_DAILY));

    let step = move |months, name: &'static str, path: &'static str| {
        let target = move || {
            month
                .get()
                .month_start(months)
                .filter(|&first| Day::open(first, today.get()).is_ok())
        };
        // A disabled button would drop the focus.
        view! {
            <button class="button quiet" aria-label=name aria-disabled=move || target().is_none().to_string()
                on:click=move |_| month.set(target().unwrap_or(month.get()))>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=path /></svg>
            </button>
        }
    };
    let weekday = |name: &'static str| {
        view! {
            <th scope="col"><span aria-hidden="true">{&name[..2]}</span><span class="spoken">{name}</span></th>
        }
    };
    let rows = move || {
        let (record, games) = (record.read(), games.read());
        let cell = |date: &Option<Date>| view! { <td>{date.map(|date| day(date, today.get(), &record, &games))}</td> };
        let row = |week: &[Option<Date>]| {
            view! { <tr>{week.iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
        };
        squares(month.get()).chunks(7).map(row).collect_view()
    };
    let key =
        |(class, name): Look| view! { <li><span class=format!("day {class}")></span>{name}</li> };

    view! {
        <div class="card calendar">
            <div class="calendar-head">
                {step(-1, "Previous month", "m14 6-6 6 6 6")}
                <h2 id="month" aria-live="polite">{move || text::daily::month(month.get())}</h2>
                {step(1, "Next month", "m10 6 6 6-6 6")}
            </div>
            <table aria-labelledby="month">
                <thead><tr>{text::daily::WEEKDAYS.map(weekday)}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <ul class="calendar-key" aria-hidden="true">{LEGEND.map(key)}</ul>
        </div>
    }
}

/// A month's dates, with blanks to make whole weeks from Monday.
fn squares(month: Date) -> Vec<Option<Date>> {
    let before = month.month_start(0).map_or(0, Date::weekday);
    let mut squares = vec![None; before as usize];
    squares.extend(month.whole_month().map(Some));
    squares.resize(squares.len().next_multiple_of(7), None);
    squares
}

fn day(date: Date, today: Date, record: &Record, games: &DailyGames) -> AnyView {
    let Ok(day) = Day::open(date, today) else {
        return view! { <span class="day">{date.day()}</span> }.into_any();
    };
    let (class, state) = match record.day_result(day) {
        Some(result) => (result.slug(), text::daily::result(result)),
        None if games.get(day).is_some_and(Game::is_under_way) => UNFINISHED,
        None => OPEN,
    };
    view! {
        <a class=format!("day {class}") href=format!("#/daily/{date}") aria-current=(date == today).then_some("date")
            aria-label=format!("{}, {state}", text::daily::date(date))>
            {date.day()}
        </a>
    }
    .into_any()
}
