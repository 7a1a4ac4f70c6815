//! Deleting a list, and the way back.

use hangman_core::lists::List;
use leptos::prelude::*;

use crate::browser::{address, focus};
use crate::components::{Status, Tone};
use crate::route::Route;
use crate::state::{LISTS, runs};
use crate::text::{self, t};

thread_local! {
    /// The lists deleted since the page was loaded, each with its id.
    static DELETED: ArcRwSignal<Vec<(u32, List)>> = ArcRwSignal::default();
}

/// Deletes a list, and goes to where that can be undone.
pub fn delete(id: u32, list: List, status: Status) {
    match LISTS.try_update(|lists| lists.remove(id)) {
        Ok(()) => {
            runs::release(id, &list);
            DELETED.with(|deleted| deleted.write().push((id, list)));
            address::go_to(&Route::Lists);
        }
        Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
    }
}

/// Offers to bring back the list that was deleted last.
#[component]
pub fn UndoNotice(status: Status) -> impl IntoView {
    let deleted = RwSignal::from(DELETED.with(Clone::clone));

    let undo = move |_| {
        let Some((id, list)) = deleted.read().last().cloned() else {
            return;
        };
        let name = text::lists::name(&list);
        match LISTS.try_update(|lists| lists.set(id, list)) {
            Ok(()) => {
                deleted.write().pop();
                status.say(Tone::Good, t!(lists_undeleted, name));
                focus::to_heading();
            }
            Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
        }
    };

    move || {
        let name = text::lists::name(&deleted.read().last()?.1);
        Some(view! {
            <div class="notice">
                <p role="alert">{t!(lists_deleted, name)}</p>
                <button class="button small" on:click=undo>{t!(lists_undo)}</button>
            </div>
        })
    }
}
