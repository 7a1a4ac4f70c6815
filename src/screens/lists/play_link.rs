//! The way into a saved list's game.

use std::sync::Arc;

use hangman_core::lists::{Link, LinkKind, List, Run, RunKey};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::browser::address;
use crate::components::Consent;
use crate::components::kept_list::restart_question;
use crate::effect::effect;
use crate::route::Route;
use crate::state::{PLAYERS, RUNS, projector, runs};
use crate::text::{self, t_view};

/// Carries on with a list, or starts it again if it was played to the end.
#[component]
pub fn PlayLink(
    id: u32,
    class: &'static str,
    #[prop(into)] list: Signal<Arc<List>>,
) -> impl IntoView {
    let key = RunKey::List(id);
    let consent = Consent::default();

    let label = move || {
        let name = text::lists::name(&list.read());
        let name = view! { <span class="spoken">{name}</span> }.into_any();
        match RUNS.read().get(key) {
            Some(run) if run.is_under_way() => t_view!(lists_continue, name),
            _ => t_view!(lists_play, name),
        }
    };
    let play = move |event: MouseEvent| {
        claim_from_first_release(key, &list.read());
        projector::set_at(&Route::ListRun(id), false);
        if RUNS.latest().get(key).is_some_and(Run::is_under_way) {
            return;
        }
        if restart_question(key).is_some() {
            event.prevent_default();
            start_over(id, list.get(), consent);
        } else {
            runs::restart_with(key, &list.read(), &[]);
        }
    };

    effect(move || {
        PLAYERS.read();
        runs::claim(id, &list.read());
    });

    view! {
        <a class=class href=Route::ListRun(id) on:click=play>{label}</a>
        {consent.dialog()}
    }
}

/// Plays a list from its first word and without teams, asking first if that loses anything.
pub fn start_over(id: u32, list: Arc<List>, consent: Consent) {
    let key = RunKey::List(id);
    consent.before(restart_question(key), move || {
        runs::restart_with(key, &list, &[]);
        address::go_to(&Route::ListRun(id));
    });
}

/// That release kept a link's run under the link's checksum, even when the list was kept too.
fn claim_from_first_release(key: RunKey, list: &List) {
    if let Ok(link) = Link::write(list, LinkKind::List).and_then(|data| Link::read(&data)) {
        runs::join(RunKey::Link(link.checksum()), key);
    }
}
