//! The end of a run: how it went, and what to do next.

use hangman_core::lists::{List, Run, Teams};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::keep::keep_list;
use super::podium::podium;
use super::source::{Purpose, Source};
use crate::browser::random;
use crate::components::kept_list::{back_to_lists, restart_question};
use crate::components::{Consent, Screen, Status, StatusLine, practise_button};
use crate::part;
use crate::state::{RUNS, runs};
use crate::text::t;

/// No first guess needs this, so it loads after one.
pub fn screen(source: Source) -> AnyView {
    #[wasm_split(later, fallible)]
    fn run_summary() -> Result<fn(Source, &Run) -> AnyView, SplitLoaderError> {
        Ok(summary)
    }
    part::show(
        part::LATER,
        || Box::pin(run_summary()),
        move |summary| match RUNS.latest().get(untrack(|| source.key())) {
            Some(run) => summary(source, run),
            None => ().into_any(),
        },
    )
}

fn summary(source: Source, run: &Run) -> AnyView {
    let list = source.list();
    let status = Status::default();
    let teams = run.teams().map_or(().into_any(), podium);
    let (result, cards) = (result(run, &list), word_cards(run, &list));
    let practise = practise_missed(source, run);
    let consent = Consent::default();
    let restart = move || runs::restart(source.key(), &source.list());
    let restart = move |_| consent.before(restart_question(source.key()), restart);
    let alone = move || runs::restart_with(source.key(), &source.list(), &[]);
    let alone = move |_| consent.before(restart_question(source.key()), alone);
    let alone = match run.teams() {
        Some(_) => {
            view! { <button class="button" on:click=alone>{t!(play_without_teams)}</button> }
                .into_any()
        }
        None => ().into_any(),
    };

    view! {
        <Screen title=source.title() back=back_to_lists() class="summary">
            <section class="card summary-head">
                <h2>{t!(summary)}</h2>
                {teams}
                <p class="summary-result" role="status">{result}</p>
                <div class="row">
                    {practise}
                    <button class="button" on:click=restart>{t!(play_again)}</button>
                    {alone}
                    {keep_list(source, "button", status)}
                </div>
                <StatusLine status />
            </section>
            {cards}
            {consent.dialog()}
        </Screen>
    }
    .into_any()
}

pub fn result(run: &Run, list: &List) -> String {
    let won = run.played().iter().filter(|played| played.is_won()).count();
    match list.setup().rules.in_order() {
        true => t!(run_spelled, won, played = run.played().len()),
        false => t!(run_result, won, played = run.played().len()),
    }
}

pub fn practise_missed(source: Source, run: &Run) -> AnyView {
    let list = source.list();
    let missed: Vec<_> = run.missed(&list).into_iter().cloned().collect();
    let Ok(practice) = list.with_entries("", &missed) else {
        return ().into_any();
    };
    // Practice has an address of its own, and an embedded list never leaves its.
    if source.purpose == Purpose::Embedded {
        let retry =
            move |_| source.change(&mut |run| run.retry_missed(&list, &mut random::generator()));
        return view! { <button class="button primary" on:click=retry>{t!(practise_missed)}</button> }.into_any();
    }
    let teams = run.teams().map(Teams::all).unwrap_or_default();
    let label = if teams.is_empty() {
        t!(practise_missed)
    } else {
        t!(practise_missed_together)
    };
    practise_button(label, move || runs::practise_list(&practice, &teams))
}

/// The missed words, and then the others.
pub fn word_cards(run: &Run, list: &List) -> AnyView {
    Vec::from([false, true].map(|is_won| words(run, list, is_won))).into_any()
}

fn words(run: &Run, list: &List, is_won: bool) -> AnyView {
    let played = run.played().iter().filter(|each| each.is_won() == is_won);
    let items: Vec<_> = played
        .map(|each| view! { <li>{each.word().to_owned()}</li> }.into_any())
        .collect();
    let (heading, class) = match is_won {
        _ if items.is_empty() => return ().into_any(),
        true if list.setup().rules.in_order() => (t!(summary_spelled), "facts summary-words won"),
        true => (t!(summary_guessed), "facts summary-words won"),
        false => (t!(summary_missed), "facts summary-words"),
    };
    view! {
        <section class="card">
            <h2>{heading}</h2>
            <ul class=class translate="no" lang=list.alphabet().tag().to_owned() dir=list.alphabet().direction()>{items}</ul>
        </section>
    }
    .into_any()
}
