//! The way into a saved list's game.

use std::sync::Arc;

use hangman_core::lists::{List, RunKey};
use leptos::prelude::*;

use crate::route::Route;
use crate::state::{RUNS, runs};
use crate::text::{self, t_view};

/// Carries on with a list, or starts it again if it was played to the end.
#[component]
pub fn PlayLink(
    id: u32,
    class: &'static str,
    #[prop(into)] list: Signal<Arc<List>>,
) -> impl IntoView {
    let key = RunKey::List(id);
    let label = move || {
        let name = text::lists::name(&list.read());
        let name = view! { <span class="spoken">{name}</span> }.into_any();
        match RUNS.read().get(key) {
            Some(run) if run.is_under_way() => t_view!(lists_continue, name),
            _ => t_view!(lists_play, name),
        }
    };
    view! {
        <a class=class href=Route::ListRun(id) on:click=move |_| runs::restart_if_idle(key, &list.read())>{label}</a>
    }
}
