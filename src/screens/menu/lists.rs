//! The lists' card: the list to continue, or else how many there are.

use hangman_core::lists::RunKey;
use leptos::prelude::*;

use super::slot;
use crate::route::Route;
use crate::state::{LISTS, RUNS};
use crate::text::{self, t};

#[derive(Clone, PartialEq)]
struct UnderWay {
    route: Route,
    name: String,
    place: String,
}

pub fn fill() {
    let latest = Memo::new(|_| latest_run());
    slot::fill("#menu-lists small", move || {
        latest.get().map(progress).or_else(list_count)
    });
    slot::fill("#menu-lists", move || latest.get().map(continue_link));
}

/// A link's run is left out, since its words and its address are not stored.
fn latest_run() -> Option<UnderWay> {
    let (runs, lists) = (RUNS.read(), LISTS.read());
    runs.under_way().find_map(|(key, run)| {
        let (route, list, name) = match key {
            RunKey::List(id) => {
                let list = lists.get(id)?;
                (Route::ListRun(id), list, text::lists::name(list))
            }
            RunKey::Practice => (Route::Practice, runs.practice()?, t!(practice)),
            _ => return None,
        };
        let number = run.number();
        let total = number + run.waiting(list).len();
        let place = t!(menu_list_place, number, total);
        Some(UnderWay { route, name, place })
    })
}

fn progress(UnderWay { name, place, .. }: UnderWay) -> AnyView {
    view! { <span class="pair"><b dir="auto">{name}</b>" "<span>{place}</span></span> }.into_any()
}

fn continue_link(UnderWay { route, name, .. }: UnderWay) -> AnyView {
    let label = t!(menu_continue_list, name);
    view! { <a class="menu-continue" href=route aria-label=label>{t!(menu_continue)}</a> }
        .into_any()
}

fn list_count() -> Option<AnyView> {
    let count = LISTS.read().lists().len();
    (count > 0).then(|| slot::line("", t!(menu_list_count, count), None))
}
