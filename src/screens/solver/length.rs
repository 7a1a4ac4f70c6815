//! Before a round: the rules, and the choice of the word's length.

use hangman_core::solver::Round;
use leptos::prelude::*;

use crate::text::{self, t};

#[component]
pub fn ChooseLength(choose: fn(usize)) -> impl IntoView {
    let button = |length: usize| {
        view! {
            <button class="button" aria-label=t!(solver_length, letters = length) on:click=move |_| choose(length)>
                {text::number(length)}
            </button>
        }
    };
    view! {
        <svg class="robot" aria-hidden="true" viewBox="0 0 120 100">
            <path d="M60 26V14M16 52v16m88-16v16" />
            <circle class="robot-lamp" cx="60" cy="10" r="6" />
            <rect class="robot-head" x="24" y="26" width="72" height="66" rx="18" />
            <path class="robot-eyes" d="M46 50v7m28-7v7" />
            <path d="M47 71q13 11 26 0" />
        </svg>
        <p class="lead">{t!(solver_invitation, misses = Round::MISSES)}</p>
        <section class="card">
            <h2>{t!(solver_ask_length)}</h2>
            <div class="lengths">{Round::LENGTHS.map(button).collect_view()}</div>
        </section>
    }
}
