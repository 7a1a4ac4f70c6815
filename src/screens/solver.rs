//! The computer guesses the player's word.

mod asking;
mod confession;
mod length;
mod misses;
mod places;

use hangman_core::solver::Interview;
use hangman_core::{Language, Outcome};
use leptos::prelude::*;

use crate::browser::{focus, shell};
use crate::components::{Screen, while_some};
use crate::effect::{effect, on_change};
use crate::knowledge;
use crate::state::SOLVER;
use crate::text::t;
use asking::Asking;
use length::ChooseLength;

#[component]
pub fn Solver() -> impl IntoView {
    // The dictionary is read while the player thinks of a word.
    let loading = knowledge::download(Language::English);
    let interview = Memo::new(|_| Option::clone(&SOLVER.read()));
    let length = Memo::new(move |_| interview.read().as_ref().map(Interview::length));
    let outcome = move || interview.read().as_ref().map(Interview::outcome);

    effect(move || shell::mark_playing(outcome() == Some(Outcome::Playing)));
    on_cleanup(|| shell::mark_playing(false));
    // The button that had the focus has gone.
    on_change(
        move || _ = length.get(),
        || request_animation_frame(focus::open_screen),
    );

    let asking = move |interview| {
        knowledge::show(loading, move |knowledge| {
            view! { <Asking interview knowledge /> }.into_any()
        })
    };
    let choosing = || view! { <ChooseLength choose=begin /> }.into_any();
    view! {
        <div class="solver-frame" data-step=move || if length.get().is_some() { "asking" } else { "length" }>
            <Screen title=t!(solver_title) class="solver">{while_some(interview, asking, choosing)}</Screen>
        </div>
    }
}

/// Starts a round, unless another tab has only just started one.
fn begin(length: usize) {
    SOLVER.update(|kept| _ = kept.get_or_insert_with(|| Interview::new(length)));
}

/// Changes the round only if it is still the one `shown`, which another tab may have moved on from.
fn change(shown: Memo<Interview>, change: &dyn Fn(&mut Interview) -> bool) -> bool {
    let shown = shown.get_untracked();
    SOLVER.update(|kept| {
        kept.as_mut()
            .filter(|kept| **kept == shown)
            .is_some_and(change)
    })
}
