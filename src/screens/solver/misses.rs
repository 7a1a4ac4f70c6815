//! The misses that the computer has left, and the guesses that it got wrong.

use hangman_core::solver::{Interview, Round};
use leptos::prelude::*;

use crate::text::t;

#[component]
pub fn RoundMisses(interview: Memo<Interview>) -> impl IntoView {
    let pip = move |number| view! { <i class:spent={move || number >= interview.read().misses_left()}></i> };
    let wrong = move || interview.read().wrong_guesses().join(" ");
    view! {
        <div class="tally">
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{(0..Round::MISSES).map(pip).collect_view()}</span>
                {move || t!(misses_left, count = interview.read().misses_left())}
            </p>
            <p class="wrong"><span class="spoken">{t!(wrong_guesses_label)} " "</span><span translate="no">{wrong}</span></p>
        </div>
    }
}
