//! The misses that the computer has left, and the letters that it got wrong.

use hangman_core::solver::Round;
use leptos::prelude::*;

use crate::text::t;

#[component]
pub fn RoundMisses(round: RwSignal<Round>) -> impl IntoView {
    let pip =
        move |number| view! { <i class:spent={move || number >= round.read().misses_left()}></i> };
    let wrong = move || {
        let round = round.read();
        let missed = round
            .answers()
            .iter()
            .filter(|answer| answer.places.is_empty());
        missed
            .flat_map(|answer| [' ', answer.key])
            .collect::<String>()
    };
    view! {
        <div class="tally">
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{(0..Round::MISSES).map(pip).collect_view()}</span>
                {move || t!(misses_left, count = round.read().misses_left())}
            </p>
            <p class="wrong"><span class="spoken">{t!(wrong_guesses_label)}</span><span translate="no">{wrong}</span></p>
        </div>
    }
}
