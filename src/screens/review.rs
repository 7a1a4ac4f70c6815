//! The review of the game that just ended.

mod chart;
mod gauges;
mod move_key;
mod moves;
mod rivals;

use hangman_core::Game;
use hangman_core::solver::{self, ReviewError};
use leptos::prelude::*;

use crate::browser::address;
use crate::components::Screen;
use crate::knowledge::{self, Knowledge};
use crate::route::Route;
use crate::state::LAST_GAME;
use crate::text::{self, t};
use chart::Chart;
use gauges::Gauges;
use moves::Moves;
use rivals::rivals;

#[component]
pub fn Review() -> impl IntoView {
    let content = || match &*LAST_GAME.read() {
        None => view! {
            <p class="empty" role="status">{t!(review_no_game)}</p>
            <a class="button primary" href=Route::Play>{t!(play)}</a>
        }
        .into_any(),
        Some(game) => view! {
            {review_of(game.clone())}
            <div class="sticky-action">
                <button class="button primary" on:click=|_| address::go_back()>
                    {t!(review_back)}
                </button>
            </div>
        }
        .into_any(),
    };
    view! { <Screen title=t!(review) class="review">{content}</Screen> }
}

fn review_of(game: Game) -> AnyView {
    let cannot_judge = |error| {
        view! { <p class="card lead" role="status">{text::review::cannot_judge(error)}</p> }
            .into_any()
    };
    if !game.is_over() {
        return cannot_judge(ReviewError::NotOver);
    }
    if !solver::can_review(&game) {
        return cannot_judge(ReviewError::NotFromPack);
    }
    let loading = knowledge::download(game.language());
    let report = move |Knowledge { pack, english }| {
        solver::Review::of_any_game(&game, &pack, english.as_deref())
            .map_or_else(cannot_judge, |review| report(&review, &game))
    };
    knowledge::show(loading, report)
}

fn report(review: &solver::Review, game: &Game) -> AnyView {
    let lang = game.language().slug();
    let chart = (!review.steps.is_empty()).then(|| {
        view! {
            <section class="card">
                <h2>{t!(review_chart_title)}</h2>
                <Chart steps=review.steps.clone() lang />
                <p class="soft">{text::review::counted(review.basis, game)}</p>
            </section>
        }
    });
    view! {
        <section class="card verdict">
            <h2 translate="no" dir="auto" lang=lang>{game.pattern()}</h2>
            <p class="lead" role="status">{text::review::verdict(review, game)}</p>
            {review.verdict.map(|verdict| view! { <Gauges verdict /> })}
        </section>
        <div class="cards">{chart} {rivals(review, game)}</div>
        {(!review.steps.is_empty()).then(|| view! { <Moves steps=review.steps.clone() basis=review.basis lang direction=game.alphabet().direction() /> })}
    }
    .into_any()
}
