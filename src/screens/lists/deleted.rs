//! Deleting a list, and the way back.

use hangman_core::homework::Markbook;
use hangman_core::lists::{List, Lists};
use hangman_core::saved::format;
use leptos::prelude::*;

use crate::browser::{address, focus, scratch};
use crate::components::{Question, Status, Tone};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::{LISTS, RESULTS, runs};
use crate::text::{self, t};

const PLACE: &str = "deleted-lists";

thread_local! {
    /// The lists deleted in this tab, oldest first. A reload finds them in its scratch storage.
    static DELETED: ArcRwSignal<Lists> = {
        let kept = scratch::get(PLACE).and_then(|text| format::LISTS.read(&text).ok());
        ArcRwSignal::new(kept.unwrap_or_default())
    };
}

fn change_deleted(change: impl FnOnce(&mut Lists)) {
    DELETED.with(|deleted| {
        deleted.update(change);
        scratch::set(PLACE, Some(&format::LISTS.write(&deleted.read_untracked())));
    });
}

fn last_deleted() -> Option<(u32, List)> {
    let deleted = DELETED.with(Get::get);
    let last = deleted.lists().last()?;
    Some((last.id(), last.list().clone()))
}

/// What to ask first. Undo brings a list back, but pupils' names must not linger unseen.
pub fn question(id: u32) -> Option<Question> {
    let count = RESULTS.latest().get(id).map_or(0, Markbook::count);
    (count > 0).then(|| Question {
        question: t!(list_delete_question),
        detail: t!(list_delete_results, count),
        yes: t!(list_delete_yes),
    })
}

/// Deletes a list and its results, and goes to where the list can be brought back.
pub fn delete(id: u32, list: List, status: Status) {
    let language = LISTS.latest().interface(id).to_owned();
    match LISTS.try_update(|lists| lists.remove(id)) {
        Ok(()) => {
            if RESULTS.latest().get(id).is_some() {
                RESULTS.update(|books| books.remove(id));
            }
            runs::release(id, &list);
            change_deleted(|deleted| {
                deleted.set(id, list);
                deleted.set_interface(id, &language);
            });
            address::go_to(&Route::Lists);
        }
        Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
    }
}

/// Offers to bring back the list that was deleted last.
#[component]
pub fn UndoNotice(status: Status) -> impl IntoView {
    let undo = move |_| {
        let Some((id, list)) = untrack(last_deleted) else {
            return;
        };
        let name = text::lists::name(&list);
        let language = DELETED.with(|deleted| deleted.read_untracked().interface(id).to_owned());
        let put_back = |lists: &mut Lists| {
            lists.set(id, list);
            lists.set_interface(id, &language);
        };
        match LISTS.try_update(put_back) {
            Ok(()) => {
                change_deleted(|deleted| deleted.remove(id));
                status.say(Tone::Good, t!(lists_undeleted, name));
                focus::to_heading();
            }
            Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
        }
    };

    dynamic(move || {
        let name = text::lists::name(&last_deleted()?.1);
        Some(view! {
            <div class="notice">
                <p role="alert">{t!(lists_deleted, name)}</p>
                <button class="button small" on:click=undo>{t!(lists_undo)}</button>
            </div>
        })
    })
}
