//! The three places that a run's words come from: a kept list, a link, and practice.

use hangman_core::lists::{Link, LinkKind, List, RunKey};
use leptos::prelude::*;

use super::playing::{Playing, Source};
use crate::browser::{address, random, scratch, storage};
use crate::components::{Screen, Status, Tone, while_some};
use crate::{store, text};

const LAST_LINK: &str = "link";

pub fn kept(id: u32, list: Memo<List>) -> AnyView {
    let source = Source {
        key: RunKey::List(id),
        list,
        is_challenge: false,
    };
    view! { <Playing source /> }.into_any()
}

pub fn shared(data: &str) -> AnyView {
    match Link::read(data) {
        Ok(link) => {
            scratch::set(LAST_LINK, Some(data));
            let (key, is_challenge) = (
                RunKey::Link(link.checksum()),
                link.kind() == LinkKind::Challenge,
            );
            let source = Source {
                key,
                list: Memo::new(move |_| link.list().clone()),
                is_challenge,
            };
            view! { <Playing source /> }.into_any()
        }
        Err(error) => view! {
            <Screen title="This link won’t open" class="centred">
                <p class="empty lead" role="alert">{text::lists::bad_link(error)}</p>
                <a class="button primary" href="#/play">"Play another word"</a>
            </Screen>
        }
        .into_any(),
    }
}

/// The way back into the link that this tab last opened, while it is under way and not kept.
#[component]
pub fn LinkUnderWay() -> impl IntoView {
    let data = scratch::get(LAST_LINK)?;
    let link = Link::read(&data).ok()?;
    store::RUNS
        .read()
        .get(RunKey::Link(link.checksum()))
        .filter(|run| run.is_under_way())?;
    store::LISTS.read().find(link.list()).is_none().then(|| {
        view! {
            <div class="notice">
                <p>{text::lists::link_under_way(&link)}</p>
                <a class="button small" href=format!("#/shared/{data}")>"Continue"</a>
            </div>
        }
    })
}

pub fn practice() -> AnyView {
    let runs = store::RUNS.watch();
    let play = |list| {
        let source = Source {
            key: RunKey::Practice,
            list,
            is_challenge: false,
        };
        view! { <Playing source /> }.into_any()
    };
    let nothing = || {
        view! {
            <Screen title="Practice" class="centred">
                <p class="empty" role="status">
                    "There is nothing to practise yet. Words that you miss can be practised from a list’s summary or from "
                    <a href="#/stats">"Statistics"</a> "."
                </p>
            </Screen>
        }
        .into_any()
    };
    while_some(
        Memo::new(move |_| runs.read().practice().cloned()),
        play,
        nothing,
    )
}

/// Offers to save a list that came by link, and then leads to it.
#[component]
pub fn KeepList(source: Source, class: &'static str, status: Status) -> impl IntoView {
    let is_offered = matches!(source.key, RunKey::Link(_)) && !source.is_challenge;
    is_offered.then(|| {
        let lists = store::LISTS.watch();
        let id = Memo::new(move |_| lists.read().find(&source.list.read()));
        let keep = move |_| {
            if let Some(id) = id.get() {
                return address::go_to(&format!("#/lists/{id}"));
            }
            match store::LISTS
                .try_update(|lists| lists.add(source.list.get(), &mut random::generator()))
            {
                Ok(id) => {
                    store::RUNS.update(|runs| {
                        if let Some(run) = runs.get(source.key).cloned() {
                            runs.set(RunKey::List(id), run);
                        }
                    });
                    storage::ask_to_persist();
                    status.say(Tone::Good, "Kept. It is now among your word lists.");
                }
                Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
            }
        };
        // One button for both, so that it keeps the focus.
        view! {
            <button class=class on:click=keep>
                {move || if id.read().is_some() { "Open your copy" } else { "Keep this list" }}
            </button>
        }
    })
}
