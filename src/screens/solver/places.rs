//! The word, as a button a place.

use hangman_core::solver::Interview;
use leptos::prelude::*;

use super::change;
use crate::text::t;

/// A longer word takes two rows, so that its places stay wide enough to tap.
const ONE_ROW: usize = 8;

/// A blank place can be marked as holding the letter asked for.
#[component]
pub fn PlaceButtons(
    interview: Memo<Interview>,
    key: Memo<Option<char>>,
    on_mark: Callback<()>,
) -> impl IntoView {
    let length = Memo::new(move |_| interview.read().length());
    let columns = move || match length.get() {
        length if length > ONE_ROW => length.div_ceil(2).to_string(),
        length => length.to_string(),
    };
    let keys = Memo::new(move |_| interview.read().board().keys());

    let button = move |place: usize| {
        let found = move || *keys.read().get(place)?;
        let is_marked = move || interview.read().marked().contains(&place);
        let toggle = move |_| {
            if let Some(key) = key.get() {
                on_mark.run(());
                change(interview, &|it| it.toggle(key, place));
            }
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
        <div class="places" role="group" aria-label=t!(solver_places) translate="no" dir="ltr" data-repeats style:--columns=columns>
            {move || (0..length.get()).map(button).collect_view()}
        </div>
    }
}
