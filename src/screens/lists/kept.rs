//! One saved list: play it, share it, change it.

use std::sync::Arc;

use hangman_core::lists::{Hearing, LinkKind, List, RunKey};
use leptos::prelude::*;

use super::deleted;
use super::play_link::{PlayLink, start_over};
use super::sharing::{self, Sharing};
use crate::components::kept_list;
use crate::components::{Consent, Screen, Status, StatusLine};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::scene;
use crate::state::RUNS;
use crate::text::{self, names, t};

pub fn screen(id: u32) -> AnyView {
    kept_list::with_list(id, move |list| view! { <ListPage id list /> }.into_any())
}

#[component]
fn ListPage(id: u32, list: Memo<Arc<List>>) -> impl IntoView {
    let status = Status::default();
    let consent = Consent::default();
    let key = RunKey::List(id);

    let facts = move || {
        let facts = facts(&list.read()).into_iter();
        facts.map(|fact| view! { <li>{fact}</li> }).collect_view()
    };
    let progress = move || {
        let all_runs = RUNS.read();
        let run = all_runs.get(key).filter(|run| run.is_under_way())?;
        let number = run.played().len() + 1;
        let total = number + run.waiting(&list.read()).len();
        Some(view! {
            <button class="button" on:click=move |_| start_over(id, list.get(), consent)>{t!(list_start_over)}</button>
            <span class="soft">{t!(list_progress, number, total)}</span>
        })
    };

    view! {
        <Screen title=Signal::derive(move || text::lists::name(&list.read())) back=kept_list::back_to_lists()>
            <section class="card">
                <ul class="facts">{dynamic(facts)}</ul>
                <div class="row">
                    <PlayLink id class="button primary list-play" list />
                    {dynamic(progress)}
                </div>
            </section>
            {dynamic(move || view! { <Sharing list=List::clone(&list.read()) kind=LinkKind::List /> })}
            <div class="row">
                <a class="button" href=Route::EditList(id)>{t!(list_edit)}</a>
                <button class="button" on:click=move |_| sharing::export(&list.read())>{t!(list_export)}</button>
                <button class="button danger" on:click=move |_| deleted::delete(id, List::clone(&list.read()), status)>{t!(list_delete)}</button>
            </div>
            <StatusLine status />
            {consent.dialog()}
        </Screen>
    }
}

/// What a player can expect, a few words each.
fn facts(list: &List) -> Vec<String> {
    let setup = list.setup();
    let mut facts = vec![
        t!(list_word_count, count = list.entries().len()),
        names::alphabet(list.alphabet()),
        text::lists::order(setup.order),
        t!(list_misses_allowed, count = setup.rules.misses()),
        scene::name(setup.scene),
    ];
    let do_accents_count = list.alphabet().do_accents_count();
    facts.extend(do_accents_count.map(|is_on| {
        if is_on {
            t!(list_accents_count)
        } else {
            t!(list_accents_free)
        }
    }));
    facts.extend(setup.rules.clue_shown().then(|| t!(list_clues_shown)));
    facts.extend((!setup.rules.hints()).then(|| t!(list_no_hints)));
    facts.extend(match list.hearing() {
        Hearing::Always => Some(t!(list_always_heard)),
        Hearing::Never => Some(t!(list_never_heard)),
        _ => None,
    });
    facts
}
