//! The end of a run: how it went, and what to do next.

use hangman_core::Entry;
use hangman_core::lists::{Played, Run};
use leptos::prelude::*;

use super::playing::{self, Source};
use super::projector::Scoreboard;
use super::sources::KeepList;
use super::{BACK, practise};
use crate::components::{Screen, Status, StatusLine};
use crate::text;

#[component]
pub fn Summary(source: Source, run: Memo<Run>) -> impl IntoView {
    let list = source.list;
    let status = Status::default();
    let missed = Memo::new(move |_| {
        run.read()
            .missed(&list.read())
            .into_iter()
            .cloned()
            .collect::<Vec<Entry>>()
    });

    let practise_missed = move |_| {
        let list = list.get();
        practise(&missed.get(), list.language(), list.setup());
    };
    let result = move || {
        let run = run.read();
        text::lists::result(
            run.played().iter().filter(|played| played.is_won()).count(),
            run.played().len(),
        )
    };
    let teams = move || {
        let teams = run.read().teams()?.clone();
        Some(view! {
            <p class="summary-result">{text::lists::winners(&teams)}</p>
            <Scoreboard scores=teams.scores().to_vec() name=text::lists::team />
        })
    };
    let words = move |heading: &'static str, is_won: bool| {
        let run = run.read();
        let played = run
            .played()
            .iter()
            .filter(|played| played.is_won() == is_won);
        let items: Vec<_> = played
            .map(Played::word)
            .map(|word| view! { <li>{word.to_owned()}</li> })
            .collect();
        (!items.is_empty()).then(|| view! {
            <section class="card">
                <h2>{heading}</h2>
                <ul class="facts summary-words" class:won=is_won translate="no" lang=list.read().language().slug()>{items}</ul>
            </section>
        })
    };

    view! {
        <Screen title=source.title() back=BACK class="summary">
            <section class="card summary-head">
                <h2>"Summary"</h2>
                {teams}
                <p class="summary-result" role="status">{result}</p>
                <div class="row">
                    <Show when=move || !missed.read().is_empty()>
                        <button class="button primary" on:click=practise_missed>"Practise the ones I missed"</button>
                    </Show>
                    <button class="button" on:click=move |_| playing::restart(source.key, &list.get())>"Play again"</button>
                    <KeepList source class="button" status />
                </div>
                <StatusLine status />
            </section>
            {move || words("Missed", false)}
            {move || words("Guessed", true)}
        </Screen>
    }
}
