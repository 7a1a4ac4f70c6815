//! The device's lists.

use std::sync::Arc;

use hangman_core::lists::{KeptList, Link, Run, RunKey};
use leptos::prelude::*;

use super::deleted::UndoNotice;
use super::play_link::PlayLink;
use crate::components::{Screen, Status, StatusLine};
use crate::dynamic::{When, dynamic};
use crate::route::Route;
use crate::state::{LISTS, RUNS, runs};
use crate::text::{self, names, t};

#[component]
pub fn Index() -> impl IntoView {
    let status = Status::default();
    let rows = || LISTS.read().lists().iter().rev().map(row).collect_view();

    view! {
        <Screen title=t!(lists_title)>
            <UndoNotice status />
            <LinkUnderWay />
            <section class="card list-welcome">
                <h2>{t!(lists_welcome)}</h2>
                <p>{t!(lists_help)}</p>
                <div class="row">
                    <a class="button primary" href=Route::NewList>{t!(lists_new)}</a>
                    <a class="button" href=Route::Challenge>{t!(challenge_a_friend)}</a>
                </div>
            </section>
            <When
                is=|| !LISTS.read().lists().is_empty()
                fallback=|| view! { <p class="empty">{t!(lists_empty)}</p> }
            >
                <ul class="kept-lists">{dynamic(rows)}</ul>
            </When>
            <StatusLine status />
        </Screen>
    }
}

fn row(kept: &KeptList) -> impl IntoView + use<> {
    let (id, list) = (kept.id(), kept.list());
    view! {
        <li>
            <a class="kept-name" href=Route::List(id)>
                <strong dir="auto">{text::lists::name(list)}</strong>
                <small>{t!(lists_size, count = list.entries().len(), language = names::alphabet(list.alphabet()))}</small>
            </a>
            <PlayLink id class="button" list=Signal::stored(Arc::new(list.clone())) />
        </li>
    }
}

/// The way back into the link that this tab last opened, while it is under way and not kept.
#[component]
fn LinkUnderWay() -> impl IntoView {
    let data = runs::last_link()?;
    let link = Link::read(&data).ok()?;
    let all_runs = RUNS.latest();
    [RunKey::Link(link.checksum()), runs::unkept_key(link.list())]
        .into_iter()
        .find(|&key| all_runs.get(key).is_some_and(Run::is_under_way))?;
    LISTS.latest().find(link.list()).is_none().then(|| {
        view! {
            <div class="notice">
                <p>{text::lists::link_under_way(&link)}</p>
                <a class="button small" href=Route::Shared(data)>{t!(lists_continue_link)}</a>
            </div>
        }
    })
}
