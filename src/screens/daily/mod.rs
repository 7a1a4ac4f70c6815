//! The daily word: which day is showing, and its game.

mod calendar;
mod standing;

use hangman_core::daily::{Date, Day, Schedule};
use hangman_core::{Action, Game};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock::{self, Clock};
use crate::browser::{fetch, random, share};
use crate::components::{GameView, LoadFailed, Screen, ShareButton, Status, Tone, while_some};
use crate::store::{DAILY, PLAYERS, RECORD};
use crate::text;
pub use calendar::DailyCalendar;
pub use standing::DailyFigures;
use standing::Strip;

const TITLE: &str = "Daily word";

/// The word of the date in the address, or today's if `asked` is empty.
#[component]
pub fn Daily(asked: String) -> impl IntoView {
    let clock = Clock::watch();
    let date = match Date::parse(&asked) {
        Some(date) => RwSignal::new(date),
        None if asked.is_empty() => follow_today(clock),
        None => return view! { <NoWord reason=text::daily::NOT_A_DATE /> }.into_any(),
    };
    let players = PLAYERS.watch();
    // The player is part of this so that each starts from a game of their own.
    let opened = Memo::new(move |_| {
        let day = Day::open(date.get(), clock.today.get());
        (players.read().current().id(), date.get(), day)
    });

    let screen = move || match opened.get() {
        (_, _, Ok(day)) => view! { <OpenDay day date clock /> }.into_any(),
        (_, date, Err(error)) => {
            view! { <NoWord reason=text::daily::refused(error, date, clock.today.get()) /> }
                .into_any()
        }
    };
    screen.into_any()
}

/// Today's date, except that midnight does not take a game from under the player's fingers.
fn follow_today(clock: Clock) -> RwSignal<Date> {
    let date = RwSignal::new(clock::today());
    let is_under_way = move || {
        let day = Day::on(date.get_untracked());
        day.is_some_and(|day| DAILY.read().get(day).is_some_and(Game::is_under_way))
    };
    clock::on_return(move || date.set(clock::today()));
    Effect::new(move || {
        let today = clock.today.get();
        if !is_under_way() {
            date.set(today);
        }
    });
    date
}

#[derive(Clone, PartialEq)]
enum Fresh {
    Loading,
    Failed,
    Ready(Game),
}

#[component]
fn OpenDay(day: Day, date: RwSignal<Date>, clock: Clock) -> impl IntoView {
    let (games, record) = (DAILY.watch(), RECORD.watch());
    let fresh = RwSignal::new(Fresh::Loading);
    let game = Memo::new(move |_| match (games.read().get(day), &*fresh.read()) {
        (Some(game), _) | (None, Fresh::Ready(game)) => Some(game.clone()),
        _ => None,
    });
    // A day that is played, but whose moves are no longer kept.
    let bare_result = Memo::new(move |_| {
        let game = game.get().filter(|game| !game.is_over())?;
        let result = record.read().day_result(day)?;
        Some(text::daily::already_played(
            date.get_untracked(),
            result,
            game.entry().word(),
        ))
    });

    let load = move |()| {
        fresh.set(Fresh::Loading);
        spawn_local(async move {
            fresh.try_set(deal(day).await.map_or(Fresh::Failed, Fresh::Ready));
        });
    };
    load(());

    let play = move |game| view! { <DayGame day date clock game /> }.into_any();
    let waiting = move || {
        let state = move || match *fresh.read() {
            Fresh::Failed => {
                view! { <LoadFailed message=text::daily::LOAD_FAILED on_retry=load /> }.into_any()
            }
            _ => view! { <p class="empty" role="status">"Loading the word…"</p> }.into_any(),
        };
        view! { <Screen title=TITLE>{state}</Screen> }.into_any()
    };
    move || match bare_result.get() {
        Some(reason) => view! { <NoWord reason /> }.into_any(),
        None => while_some(game, play, waiting),
    }
}

async fn deal(day: Day) -> Option<Game> {
    let schedule = Schedule::parse(&fetch::text("data/daily.tsv").await?).ok()?;
    schedule.game(day, &mut random::generator()).ok()
}

#[component]
fn DayGame(day: Day, date: RwSignal<Date>, clock: Clock, game: Memo<Game>) -> impl IntoView {
    let record = RECORD.watch();
    let status = Status::default();
    let on = date.get_untracked();
    let shared = Signal::derive(move || {
        let link = share::link_to(&format!("#/daily/{on}"));
        format!("{} {link}", text::daily::share_line(day, &game.read()))
    });

    let act = move |action: Action| {
        let (reply, played) = DAILY.update(|games| {
            let mut played = games
                .get(day)
                .cloned()
                .unwrap_or_else(|| game.get_untracked());
            let reply = played.act(&action);
            games.set(day, played.clone());
            (reply, played)
        });
        if played.is_over() {
            RECORD.update(|record| record.add_daily(day, &played, clock::today()));
        }
        reply
    };

    // Midnight turns a game under way into a late one.
    Effect::watch(
        move || clock.today.get(),
        move |&today, _, _| {
            if !game.read_untracked().is_over() {
                status.say(Tone::Plain, text::daily::opening(on, today));
            }
        },
        false,
    );

    view! {
        <GameView
            game
            on_action=act
            title=text::daily::title(day)
            standing=Signal::derive(move || format!("Score {}", record.read().score()))
            status
            opening=text::daily::opening(on, clock.today.get_untracked())
            extra=move || view! { <Strip date clock /> }
        >
            <ShareButton text=shared status />
        </GameView>
    }
}

/// Says why there is nothing to play here, and shows the way to the days that there are.
#[component]
fn NoWord(#[prop(into)] reason: String) -> impl IntoView {
    let has_started = Day::on(clock::today()).is_some();
    view! {
        <Screen title=TITLE class="centred">
            <p class="lead no-word" role="alert">{reason}</p>
            <div class="row">
                {match has_started {
                    true => view! {
                        <a class="button primary" href="#/daily">"Today’s word"</a>
                        <a class="button" href="#/daily/calendar">"Calendar"</a>
                    }.into_any(),
                    false => view! { <a class="button primary" href="#/play">"Play a free game"</a> }.into_any(),
                }}
            </div>
        </Screen>
    }
}
