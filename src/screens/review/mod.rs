//! The review of the game that just ended.

mod chart;
mod moves;

use hangman_core::solver::{self, Luck, Skill, Verdict};
use hangman_core::{Game, Turn};
use leptos::prelude::*;

use crate::browser::address;
use crate::components::Screen;
use crate::knowledge::{Knowledge, Loading};
use crate::{store, text};
use chart::Chart;
use moves::{Moves, Sign};

#[component]
pub fn Review() -> impl IntoView {
    let game = store::LAST_GAME.watch();
    let content = move || match game.get() {
        None => view! {
            <p class="empty" role="status">{text::review::NO_GAME}</p>
            <a class="button primary" href="#/play">"Play"</a>
        }
        .into_any(),
        Some(game) => view! {
            {review_of(game)}
            <div class="sticky-action">
                <button class="button primary" on:click=|_| address::go_back()>
                    "Back to the game"
                </button>
            </div>
        }
        .into_any(),
    };
    view! { <Screen title="Review" class="review">{content}</Screen> }
}

fn review_of(game: Game) -> AnyView {
    let cannot_judge = |error| {
        view! { <p class="card lead" role="status">{text::review::cannot_judge(error)}</p> }
            .into_any()
    };
    if let Err(error) = solver::Review::check(&game) {
        return cannot_judge(error);
    }
    let loading = Loading::start(game.language());
    let report = move |Knowledge { pack, english }| {
        solver::Review::new(&game, &pack, english.as_deref())
            .map_or_else(cannot_judge, |review| report(&review, &game))
    };
    loading.show(report).into_any()
}

fn report(review: &solver::Review, game: &Game) -> AnyView {
    let lang = game.language().slug();
    let chart = (!review.steps.is_empty()).then(|| {
        view! {
            <section class="card">
                <h2>"Words that still fitted"</h2>
                <Chart steps=review.steps.clone() lang />
                <p class="soft">{text::review::counted(game)}</p>
            </section>
        }
    });
    view! {
        <section class="card verdict">
            <h2 translate="no" lang=lang>{game.pattern()}</h2>
            <p class="lead" role="status">{text::review::verdict(review, game)}</p>
            {review.verdict.map(|verdict| view! { <Gauges verdict /> })}
        </section>
        <div class="cards">{chart} {rivals(review, game)}</div>
        {(!review.steps.is_empty()).then(|| view! { <Moves steps=review.steps.clone() lang /> })}
    }
    .into_any()
}

/// The verdict at a glance. The line above it says the same.
#[component]
fn Gauges(verdict: Verdict) -> impl IntoView {
    let gauge = |name: &'static str, value: &'static str, lit: u8| {
        let marks = (0..3).map(|mark| view! { <i class:lit={mark < lit}></i> });
        view! { <p class="gauge"><small>{name}</small><span>{marks.collect_view()}</span>{value}</p> }
    };
    let skill = match verdict.skill {
        Skill::Wild => 1,
        Skill::Fair => 2,
        Skill::Sharp => 3,
    };
    let luck = |luck| match luck {
        Luck::Unlucky => 1,
        Luck::Even => 2,
        Luck::Lucky => 3,
    };
    view! {
        <div class="gauges" aria-hidden="true">
            {gauge("Skill", text::review::skill(verdict.skill), skill)}
            {verdict.luck.map(|each| gauge("Luck", text::review::luck(each), luck(each)))}
        </div>
    }
}

/// The player's game beside the computer's.
fn rivals(review: &solver::Review, game: &Game) -> impl IntoView + use<> {
    let lang = game.language().slug();
    let row = |name: &'static str, result: String, turns: &[Turn], note: Option<String>| {
        let signs = turns
            .iter()
            .map(|turn| view! { <Sign turn=turn.clone() lang /> })
            .collect_view();
        let spoken: Vec<String> = turns.iter().map(text::review::played).collect();
        view! {
            <li>
                <p><b>{name}</b> " " <span>{result}</span></p>
                <p class="signs">{signs}<span class="spoken">{spoken.join(". ")}</span></p>
                {note.map(|note| view! { <p class="soft">{note}</p> })}
            </li>
        }
    };
    let computer = |name, attempt: &solver::Attempt| {
        row(
            name,
            text::review::attempt_result(attempt),
            &attempt.turns,
            text::review::dodged(attempt, game),
        )
    };
    view! {
        <section class="card">
            <h2>"You and the computer"</h2>
            <ul class="rivals">
                {row("You", text::review::own_result(game), game.turns(), None)}
                {review.by_english.as_ref().map(|attempt| computer("Computer", attempt))}
                {computer("Computer, with our list by heart", &review.by_heart)}
            </ul>
        </section>
    }
}
