//! The daily word: which day is showing, and its game.

mod strip;

use std::sync::Arc;

use hangman_core::daily::{Date, Day, Schedule};
use hangman_core::{Game, Language};
use leptos::prelude::*;

use crate::browser::clock::{self, Clock};
use crate::browser::fetch::{self, LoadError};
use crate::browser::{address, random};
use crate::components::{Download, Screen, ShareButton, Status, Tone};
use crate::dynamic::dynamic;
use crate::effect::{effect, on_change};
use crate::game::{self, Credit, Heading, Mode};
use crate::modes::free;
use crate::route::Route;
use crate::state::daily::{self, calendar_route, day_route, today_route};
use crate::state::{DAILY, PLAYERS, RECORD};
use crate::text::{self, t};
use strip::Strip;

/// Today's word in the player's own language.
pub fn today() -> AnyView {
    // A loss may end the streak that chose the language, and must not take its game off the screen.
    let player = Memo::new(|_| PLAYERS.read().current().id());
    dynamic(move || {
        player.get();
        untrack(|| today_in(daily::usual()))
    })
}

/// Midnight does not take a game from under the player's fingers.
fn today_in(language: Language) -> AnyView {
    let (clock, date) = (Clock::watch(), RwSignal::new(clock::today()));
    let is_under_way = move || {
        let day = Day::on(date.get_untracked()).map(|day| day.in_language(language));
        day.is_some_and(|day| DAILY.latest().get(day).is_some_and(Game::is_under_way))
    };
    clock::on_return(move || date.set(clock::today()));
    effect(move || {
        let today = clock.today.get();
        if !is_under_way() {
            date.set(today);
        }
    });
    screen(language, date, clock)
}

/// The word that an address names by a language, a date, or both as in `es/2026-12-01`.
pub fn at(path: &str) -> AnyView {
    if let Some(language) = Language::from_slug(path) {
        return today_in(language);
    }
    let (language, date) = path.split_once('/').unwrap_or(("en", path));
    match Language::from_slug(language).zip(Date::parse(date)) {
        Some((language, date)) => screen(language, RwSignal::new(date), Clock::watch()),
        None => no_word(untrack(daily::usual), t!(daily_not_a_date)),
    }
}

fn screen(language: Language, shown: RwSignal<Date>, clock: Clock) -> AnyView {
    // The player is part of this so that each starts from a game of their own.
    let opened = Memo::new(move |_| {
        let day = Day::open(shown.get(), clock.today.get()).map(|day| day.in_language(language));
        (PLAYERS.read().current().id(), shown.get(), day)
    });
    let screen = move || match opened.get() {
        (_, date, Ok(day)) => game::screen(Daily {
            day,
            date,
            shown,
            clock,
            fresh: Download::new(move || deal(day)),
        }),
        (_, date, Err(error)) => no_word(
            language,
            text::daily::refused(error, date, clock.today.get()),
        ),
    };
    dynamic(screen)
}

async fn deal(day: Day) -> Result<Arc<Game>, LoadError> {
    let words = fetch::text(&[day.language().slug(), "/daily.txt"].concat()).await?;
    let schedule = Schedule::parse_in(&words, day.language()).ok();
    let game = schedule.and_then(|all| all.game(day, &mut random::generator()).ok());
    game.map(Arc::new).ok_or(LoadError::Broken)
}

#[derive(Clone, Copy)]
struct Daily {
    day: Day,
    date: Date,
    /// The date on screen. Setting it ends this mode and starts another day's.
    shown: RwSignal<Date>,
    clock: Clock,
    /// The day's game before its first move, after which it is stored.
    fresh: Download<Game>,
}

impl Daily {
    fn stored_or_fresh(self) -> Option<Game> {
        let stored = DAILY.read().get(self.day).cloned();
        stored.or_else(|| self.fresh.get().as_deref().cloned())
    }
}

impl Mode for Daily {
    fn game(&self) -> Option<Game> {
        // A day's result outlives its moves, and still rules out a second try.
        let is_played = RECORD.read().day_result(self.day).is_some();
        self.stored_or_fresh()
            .filter(|game| game.is_over() || game.is_under_way() || !is_played)
    }

    fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        DAILY.update(|games| {
            let stored = games.get(self.day).cloned();
            let mut game = stored.or_else(|| self.stored_or_fresh())?;
            change(&mut game);
            games.set(self.day, game);
            Some(())
        });
    }

    fn credit(&self) -> Credit {
        Credit::Daily(self.day)
    }

    fn heading(&self, _: &Game) -> Heading {
        Heading::with_score(text::daily::title(self.day))
    }

    fn next(&self, status: Status) -> AnyView {
        let daily = *self;
        let text = Signal::derive(move || {
            let link = address::link_to(&day_route(daily.day.language(), daily.date));
            let line = |game| text::daily::share_line(daily.day, &game, link);
            daily.game().map(line).unwrap_or_default()
        });
        view! {
            <ShareButton text status />
            <a class="button" href=Route::Play on:click=|_| free::order_next_if_over()>{t!(play_on)}</a>
        }
        .into_any()
    }

    fn without_game(&self) -> AnyView {
        let daily = *self;
        let screen = move || {
            match daily.stored_or_fresh().zip(RECORD.read().day_result(daily.day)) {
            Some((game, result)) => no_word(daily.day.language(), text::daily::already_played(daily.date, result, &game)),
            None => view! {
                <Screen title=t!(daily_word)>{daily.fresh.waiting(t!(daily_loading), t!(daily_failed))}</Screen>
            }
            .into_any(),
        }
        };
        dynamic(screen)
    }

    fn opening(&self, _: &Game) -> Option<String> {
        Some(text::daily::opening(self.date, self.clock.today.get()))
    }

    fn clue_file(&self, _: &Game) -> String {
        [self.day.language().slug(), "/daily-clues.txt"].concat()
    }

    fn clue_language(&self, _: &Game) -> Option<Language> {
        Some(self.day.language())
    }

    fn tools(&self, status: Status) -> AnyView {
        let daily = *self;
        // Midnight turns a game under way into a late one.
        let today = self.clock.today;
        let warn = move || {
            if daily.game().is_some_and(|game| !game.is_over()) {
                status.say(Tone::Plain, text::daily::opening(daily.date, today.get()));
            }
        };
        on_change(move || _ = today.get(), warn);
        view! { <Strip language=self.day.language() date=self.shown clock=self.clock /> }.into_any()
    }
}

/// Says why there is nothing to play here, and shows the way to the days that there are.
fn no_word(language: Language, reason: String) -> AnyView {
    let (today, calendar) = untrack(|| (today_route(language), calendar_route(language)));
    let ways_on = match Day::on(clock::today()) {
        Some(_) => view! {
            <a class="button primary" href=today>{t!(todays_word)}</a>
            <a class="button" href=calendar>{t!(calendar)}</a>
        }
        .into_any(),
        None => {
            view! { <a class="button primary" href=Route::Play>{t!(play_free_game)}</a> }.into_any()
        }
    };
    view! {
        <Screen title=t!(daily_word) class="centred">
            <p class="lead no-word" role="alert">{reason}</p>
            <div class="row">{ways_on}</div>
        </Screen>
    }
    .into_any()
}
