//! The way into a practice, which takes the place of the last one.

use hangman_core::lists::{Run, RunKey};
use leptos::prelude::*;

use super::consent::{Consent, Question};
use crate::state::RUNS;
use crate::text::t;

/// Calls `start`, asking first if that would end a practice.
pub fn practise_button(label: String, start: impl Fn() + Clone + Send + Sync + 'static) -> AnyView {
    let consent = Consent::default();
    let on_click = move |_| consent.before(question(), start.clone());
    view! {
        <button class="button primary" on:click=on_click>{label}</button>
        {consent.dialog()}
    }
    .into_any()
}

fn question() -> Option<Question> {
    let is_at_stake = |run: &Run| run.is_under_way() || run.has_points();
    let is_at_stake = RUNS.latest().get(RunKey::Practice).is_some_and(is_at_stake);
    is_at_stake.then(|| Question {
        question: t!(replace_practice_question),
        detail: t!(replace_practice_detail),
        yes: t!(replace_practice_yes),
    })
}
