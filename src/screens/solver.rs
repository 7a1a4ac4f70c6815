//! The computer guesses the player's word.

mod asking;
mod confession;
mod length;
mod misses;
mod places;

use hangman_core::Language;
use leptos::prelude::*;

use crate::browser::focus;
use crate::components::Screen;
use crate::knowledge;
use crate::text::t;
use asking::Asking;
use length::ChooseLength;

#[component]
pub fn Solver() -> impl IntoView {
    // The dictionary is read while the player thinks of a word.
    let loading = knowledge::download(Language::English);
    let length = RwSignal::new(None);

    let choose = Callback::new(move |choice: Option<usize>| {
        length.set(choice);
        focus::to_heading();
    });

    view! {
        <div class="solver-frame" data-step=move || if length.get().is_some() { "asking" } else { "length" }>
            <Screen title=t!(solver_title) class="solver">
                {move || match length.get() {
                    None => view! { <ChooseLength choose /> }.into_any(),
                    Some(length) => knowledge::show(loading, move |knowledge| view! { <Asking length knowledge on_leave=move |()| choose.run(None) /> }.into_any())
                        .into_any(),
                }}
            </Screen>
        </div>
    }
}
