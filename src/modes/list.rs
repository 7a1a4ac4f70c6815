//! A run through a list: a kept one, a link's, or the words being practised.

pub(super) mod bad_link;
mod homework;
mod keep;
mod podium;
mod projector;
mod source;
mod summary;
mod teams;
mod tools;

use std::sync::Arc;

use hangman_core::lists::{Hearing, Link, Run, RunKey};
use hangman_core::{Game, Scene};
use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, listen, random, scratch};
use crate::components::{Screen, Status, kept_list, while_some};
use crate::dynamic::{dynamic, when};
use crate::effect::effect;
use crate::game::{self, Credit, Heading, Mode};
use crate::route::Route;
use crate::state::{RUNS, runs};
use crate::text::{t, t_view};
use projector::Projector;
use source::{Purpose, Source};

pub fn kept(id: u32) -> AnyView {
    kept_list::with_list(id, move |list| {
        runs::claim(id, &list.read());
        play(Source::at(RunKey::List(id), list))
    })
}

pub fn shared(data: &str) -> AnyView {
    let link = match Link::read(data) {
        Ok(link) => link,
        Err(error) => return bad_link::screen(error),
    };
    runs::remember_link(data);
    let source = Source::of_link(&link, Purpose::of(link.kind()));
    match source.purpose {
        Purpose::Homework => return homework::screen(source),
        Purpose::Challenge => replay_when_reopened(source),
        _ => {}
    }
    play(source)
}

/// The style sheet hides every way out of it.
pub fn embedded(data: &str) -> AnyView {
    match Link::read(data) {
        Ok(link) => play(Source::of_link(&link, Purpose::Embedded)),
        Err(error) => bad_link::screen(error),
    }
}

/// A finished challenge shows its word, and the phone may have been passed to someone else.
fn replay_when_reopened(source: Source) {
    let here = address::route();
    let arrive = move || {
        let is_over = || source.with_run(|run| run.game().map(Game::is_over)) == Some(true);
        if address::route() == here && !scratch::mark_visit() && is_over() {
            runs::restart(source.key(), &source.list());
        }
    };
    arrive();
    // Opening the address that is already shown makes no new screen.
    listen(ev::Custom::<ev::Event>::new("popstate"), move |_| arrive());
}

pub fn practice() -> AnyView {
    let nothing = || {
        let statistics = view! { <a href=Route::Stats>{t!(statistics)}</a> }.into_any();
        view! {
            <Screen title=t!(practice) class="centred">
                <p class="empty" role="status">{t_view!(practice_empty, statistics)}</p>
            </Screen>
        }
        .into_any()
    };
    while_some(
        Memo::new(|_| RUNS.read().practice().cloned().map(Arc::new)),
        |list| play(Source::at(RunKey::Practice, list)),
        nothing,
    )
}

fn play(source: Source) -> AnyView {
    let projector = Projector::new();
    let word = Memo::new(move |_| {
        source
            .with_run(|run| run.game().map(Game::id))
            .unwrap_or_default()
    });
    // Counting walks the whole list, so it follows the word rather than every guess.
    let waiting = Memo::new(move |_| {
        let list = word.with(|_| source.list());
        let waiting = untrack(|| source.with_run(|run| Some(run.waiting(&list).len())));
        waiting.unwrap_or_default() as u32
    });

    // There is no run at first, or after another tab changes player or erases everything.
    effect(move || {
        if source.with_run(|_| Some(())).is_none() {
            source.change(&mut |_| ());
        }
    });

    let class = move || match projector.is_on() {
        true => "run projector",
        false if source.is_challenge() => "run without-tools",
        false => "run",
    };

    view! {
        <div class=class>
            {game::screen(ListRun { source, projector, waiting })}
        </div>
    }
    .into_any()
}

struct ListRun {
    source: Source,
    projector: Projector,
    /// How many words come after this one.
    waiting: Memo<u32>,
}

impl Mode for ListRun {
    fn game(&self) -> Option<Game> {
        self.source.with_run(|run| run.game().cloned())
    }

    fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        self.source.change(&mut |run| _ = run.play(&mut *change));
    }

    fn credit(&self) -> Credit {
        let teams = self.source.with_run(|run| run.teams().cloned());
        match teams.is_some() || self.source.purpose == Purpose::Embedded {
            true => Credit::Nobody,
            false => Credit::Player,
        }
    }

    fn heading(&self, _: &Game) -> Heading {
        let place = |run: &Run| {
            let number = run.number() as u32;
            Some(match run.is_again() {
                true => t!(run_second_try),
                false => t!(run_place, number, total = number + self.waiting.get()),
            })
        };
        let standing = self
            .source
            .with_run(place)
            .filter(|_| !self.source.is_challenge());
        Heading {
            title: self.source.title(),
            standing: standing.unwrap_or_default(),
        }
    }

    fn next(&self, _: Status) -> AnyView {
        let Self {
            source, waiting, ..
        } = *self;
        if source.is_challenge() {
            return view! { <a class="button primary" href=Route::Challenge>{t!(send_one_back)}</a> }.into_any();
        }
        let advance = move |_| {
            source.change(&mut |run| run.advance(&source.list(), &mut random::generator()));
        };
        let label = move || {
            if waiting.get() == 0 && source.with_run(|run| Some(run.second_tries_left())) == Some(0)
            {
                t!(see_summary)
            } else {
                t!(next_word)
            }
        };
        view! { <button class="button primary" on:click=advance>{dynamic(label)}</button> }
            .into_any()
    }

    fn without_game(&self) -> AnyView {
        let source = self.source;
        // A summary is drawn once, so that it keeps its focus and its message when other runs change.
        let has_ended =
            Memo::new(move |_| source.with_run(|run| Some(run.game().is_none())) == Some(true));
        when(move || has_ended.get(), move || summary::screen(source))
    }

    fn opening(&self, game: &Game) -> Option<String> {
        (self.source.is_challenge() && game.turns().is_empty()).then(|| t!(challenge_opening))
    }

    fn ending_note(&self, _: &Game) -> Option<String> {
        self.source
            .with_run(|run| run.comes_again().then(|| t!(run_comes_again)))
    }

    fn may_speak(&self) -> bool {
        self.source.list().hearing() != Hearing::Never
    }

    fn scene(&self) -> Option<Scene> {
        Some(self.source.list().setup().scene)
    }

    fn tools(&self, status: Status) -> AnyView {
        tools::tools(self.source, self.projector, status)
    }
}
