//! One saved list: play it, share it, change it.

use hangman_core::lists::{LinkKind, List, RunKey};
use leptos::prelude::*;

use super::index::{self, PlayLink};
use super::sharing::{self, Sharing};
use super::{BACK, playing};
use crate::components::{Screen, Status, StatusLine};
use crate::{store, text};

#[component]
pub fn Kept(id: u32, list: Memo<List>) -> impl IntoView {
    let runs = store::RUNS.watch();
    let status = Status::default();
    let key = RunKey::List(id);

    let facts = move || {
        let facts = text::lists::facts(&list.read()).into_iter();
        facts.map(|fact| view! { <li>{fact}</li> }).collect_view()
    };
    let progress = move || {
        let runs = runs.read();
        let place = text::lists::place(
            runs.get(key).filter(|run| run.is_under_way())?,
            &list.read(),
        );
        Some(view! {
            <a class="button" href=format!("#/lists/{id}/play") on:click=move |_| playing::restart(key, &list.read())>
                "Start over"
            </a>
            <span class="soft">"You are on word " {place} "."</span>
        })
    };

    view! {
        <Screen title=Signal::derive(move || text::lists::name(&list.read())) back=BACK>
            <section class="card">
                <ul class="facts">{facts}</ul>
                <div class="row">
                    <PlayLink id class="button primary list-play" list />
                    {progress}
                </div>
            </section>
            {move || view! { <Sharing list=list.get() kind=LinkKind::List /> }}
            <div class="row">
                <a class="button" href=format!("#/lists/{id}/edit")>"Edit"</a>
                <button class="button" on:click=move |_| sharing::export(&list.read())>"Export CSV"</button>
                <button class="button danger" on:click=move |_| index::delete(id, list.get(), status)>"Delete"</button>
            </div>
            <StatusLine status />
        </Screen>
    }
}
