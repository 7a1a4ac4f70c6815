//! The end of a run: how it went, and what to do next.

use hangman_core::lists::{List, Run};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::keep::keep_list;
use super::source::Source;
use crate::components::kept_list::{back_to_lists, restart_question};
use crate::components::{Consent, Screen, Status, StatusLine, practise_button, scoreboard};
use crate::part;
use crate::state::{RUNS, runs};
use crate::text::{self, t};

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
    let won = run.played().iter().filter(|played| played.is_won()).count();
    let result = t!(run_result, won, played = run.played().len());

    let teams = run.teams().map_or(().into_any(), |teams| {
        view! {
            <p class="summary-result">{text::lists::winners(teams)}</p>
            {scoreboard(teams.scores(), None, text::lists::team)}
        }
        .into_any()
    });
    let practise = practise_missed(run, &list);
    let [missed, guessed] = [false, true].map(|is_won| words(run, &list, is_won));
    let consent = Consent::default();
    let restart = move || runs::restart(source.key(), &source.list());
    let restart = move |_| consent.before(restart_question(source.key()), restart);

    view! {
        <Screen title=source.title() back=back_to_lists() class="summary">
            <section class="card summary-head">
                <h2>{t!(summary)}</h2>
                {teams}
                <p class="summary-result" role="status">{result}</p>
                <div class="row">
                    {practise}
                    <button class="button" on:click=restart>{t!(play_again)}</button>
                    {keep_list(source, "button", status)}
                </div>
                <StatusLine status />
            </section>
            {missed}
            {guessed}
            {consent.dialog()}
        </Screen>
    }
    .into_any()
}

fn practise_missed(run: &Run, list: &List) -> AnyView {
    let missed: Vec<_> = run.missed(list).into_iter().cloned().collect();
    let Ok(practice) = List::in_alphabet("", list.alphabet(), &missed, list.setup()) else {
        return ().into_any();
    };
    let practice = practice.with_hearing(list.hearing());
    practise_button(t!(practise_missed), move || runs::practise_list(&practice))
}

fn words(run: &Run, list: &List, is_won: bool) -> AnyView {
    let played = run.played().iter().filter(|each| each.is_won() == is_won);
    let items: Vec<_> = played
        .map(|each| view! { <li>{each.word().to_owned()}</li> }.into_any())
        .collect();
    let (heading, class) = match is_won {
        _ if items.is_empty() => return ().into_any(),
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
