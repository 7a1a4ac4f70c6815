//! Offers to save a list that came by link, and then leads to it.

use hangman_core::lists::List;
use leptos::prelude::*;

use super::source::{Purpose, Source};
use crate::browser::{address, random, storage};
use crate::components::{Status, Tone};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::{LISTS, runs};
use crate::text::{self, t};

pub fn keep_list(source: Source, class: &'static str, status: Status) -> AnyView {
    if source.purpose != Purpose::Shared {
        return ().into_any();
    }
    let id = move || LISTS.read().find(&source.list());
    let on_click = move |_| match id() {
        Some(id) => address::go_to(&Route::List(id)),
        None => keep(source, status),
    };
    // One button for both, so that it keeps the focus.
    let label = move || id().map_or_else(|| t!(keep_list), |_| t!(open_your_copy));
    view! { <button class=class on:click=on_click>{dynamic(label)}</button> }.into_any()
}

fn keep(source: Source, status: Status) {
    match LISTS.try_update(|lists| lists.add(List::clone(&source.list()), &mut random::generator()))
    {
        Ok(id) => {
            runs::claim(id, &source.list());
            storage::ask_to_persist();
            status.say(Tone::Good, t!(list_kept));
        }
        Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
    }
}
