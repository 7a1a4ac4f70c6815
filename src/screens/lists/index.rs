//! The device's lists, and the way back for one that was deleted.

use hangman_core::lists::{KeptList, List, RunKey};
use leptos::prelude::*;

use super::sources::LinkUnderWay;
use crate::browser::{address, random, shell};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::{store, text};

thread_local! {
    /// The lists deleted since the page was loaded, each with its id.
    static DELETED: ArcRwSignal<Vec<(u32, List)>> = ArcRwSignal::default();
}

/// Deletes a list, and goes to where that can be undone.
pub fn delete(id: u32, list: List, status: Status) {
    match store::LISTS.try_update(|lists| lists.remove(id)) {
        Ok(()) => {
            DELETED.with(|deleted| deleted.write().push((id, list)));
            address::go_to("#/lists");
        }
        Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
    }
}

#[component]
pub fn Index() -> impl IntoView {
    let lists = store::LISTS.watch();
    let deleted = RwSignal::from(DELETED.with(Clone::clone));
    let status = Status::default();

    let undo = move |_| {
        let Some((id, list)) = deleted.read().last().cloned() else {
            return;
        };
        let name = text::lists::name(&list);
        match store::LISTS.try_update(|lists| lists.set(id, list)) {
            Ok(()) => {
                deleted.write().pop();
                status.say(Tone::Good, format!("“{name}” is back."));
                shell::focus(".top-bar h1");
            }
            Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
        }
    };
    let undo_notice = move || {
        let message = text::lists::deleted(&deleted.read().last()?.1);
        Some(view! {
            <div class="notice">
                <p role="alert">{message}</p>
                <button class="button small" on:click=undo>"Undo"</button>
            </div>
        })
    };
    let rows = move || lists.read().lists().iter().rev().map(row).collect_view();

    view! {
        <Screen title="Word lists">
            {undo_notice}
            <LinkUnderWay />
            <section class="card list-welcome">
                <h2>"Bring your own words"</h2>
                <p>"Paste a list from a document or a spreadsheet. Play it here, put it on the projector, or share it as one link."</p>
                <div class="row">
                    <a class="button primary" href="#/lists/new">"New list"</a>
                    <a class="button" href="#/challenge">"Challenge a friend"</a>
                </div>
            </section>
            <Show
                when=move || !lists.read().lists().is_empty()
                fallback=|| view! { <p class="empty">"Lists that you save will be here. They stay on this device."</p> }
            >
                <ul class="kept-lists">{rows}</ul>
            </Show>
            <StatusLine status />
        </Screen>
    }
}

fn row(kept: &KeptList) -> impl IntoView + use<> {
    let (id, list) = (kept.id(), kept.list());
    view! {
        <li>
            <a class="kept-name" href=format!("#/lists/{id}")>
                <strong>{text::lists::name(list)}</strong>
                <small>{text::lists::size(list)}</small>
            </a>
            <PlayLink id class="button" list=Signal::stored(list.clone()) />
        </li>
    }
}

/// Carries on with a list, or starts it again if it was played to the end.
#[component]
pub fn PlayLink(id: u32, class: &'static str, #[prop(into)] list: Signal<List>) -> impl IntoView {
    let runs = store::RUNS.watch();
    let label = move || match runs.read().get(RunKey::List(id)) {
        Some(run) if run.is_under_way() => "Continue",
        _ => "Play",
    };
    view! {
        <a class=class href=format!("#/lists/{id}/play") on:click=move |_| restart_if_idle(id, &list.read())>
            {label}
            <span class="spoken">" " {move || text::lists::name(&list.read())}</span>
        </a>
    }
}

/// Starts the list's run afresh, unless that would lose progress.
pub fn restart_if_idle(id: u32, list: &List) {
    store::RUNS.update(|runs| {
        let mut run = runs.get(RunKey::List(id)).cloned().unwrap_or_default();
        if !run.is_under_way() {
            run.restart(list, &mut random::generator());
            runs.set(RunKey::List(id), run);
        }
    });
}
