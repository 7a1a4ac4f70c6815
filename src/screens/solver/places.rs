//! The word, as a button a place.

use hangman_core::solver::Round;
use leptos::prelude::*;

use crate::text::t;

/// A longer word takes two rows, so that its places stay wide enough to tap.
const ONE_ROW: usize = 8;

/// A blank place can be marked as holding the letter asked for.
#[component]
pub fn PlaceButtons(
    round: RwSignal<Round>,
    key: Memo<Option<char>>,
    marked: RwSignal<Vec<usize>>,
) -> impl IntoView {
    let length = round.read_untracked().length();
    let columns = if length > ONE_ROW {
        length.div_ceil(2)
    } else {
        length
    };
    let keys = Memo::new(move |_| round.read().board().keys());

    let button = move |place: usize| {
        let found = move || keys.read()[place];
        let is_marked = move || marked.read().contains(&place);
        let toggle = move |_| match is_marked() {
            true => marked.write().retain(|&each| each != place),
            false => marked.write().push(place),
        };
        let label = move || match found() {
            Some(letter) => t!(solver_place_found, place = place + 1, letter),
            None => t!(solver_place, place = place + 1),
        };
        view! {
            <button
                class="place"
                class:found=move || found().is_some()
                aria-label=label
                aria-pressed=move || is_marked().to_string()
                disabled=move || found().is_some() || key.get().is_none()
                on:click=toggle
            >
                {move || found().or(key.get().filter(|_| is_marked())).map(String::from)}
            </button>
        }
    };

    view! {
        <div class="places" role="group" aria-label=t!(solver_places) translate="no" style:--columns=columns.to_string()>
            {(0..length).map(button).collect_view()}
        </div>
    }
}
