//! The computer guesses the player's word.

mod asking;
mod confession;

use hangman_core::Language;
use hangman_core::solver::Round;
use leptos::prelude::*;

use crate::browser::shell;
use crate::components::Screen;
use crate::knowledge::Loading;
use asking::Asking;

#[component]
pub fn Solver() -> impl IntoView {
    // The dictionary is read while the player thinks of a word.
    let loading = Loading::start(Language::English);
    let length = RwSignal::new(None);

    let choose = Callback::new(move |choice: Option<usize>| {
        length.set(choice);
        shell::focus(".top-bar h1");
    });

    view! {
        <Screen title="Computer guesses" class="solver">
            {move || match length.get() {
                None => view! { <ChooseLength choose /> }.into_any(),
                Some(length) => loading
                    .show(move |knowledge| view! { <Asking length knowledge on_leave=move |()| choose.run(None) /> }.into_any())
                    .into_any(),
            }}
        </Screen>
    }
}

#[component]
fn ChooseLength(choose: Callback<Option<usize>>) -> impl IntoView {
    let button = |length: usize| {
        view! {
            <button class="button" aria-label=format!("{length} letters") on:click=move |_| choose.run(Some(length))>
                {length.to_string()}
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
        <p class="lead">
            "Think of an English word, and keep it secret. "
            {format!("I’ll ask for letters, and you win if I miss {} times.", Round::MISSES)}
        </p>
        <section class="card">
            <h2>"How many letters does it have?"</h2>
            <div class="lengths">{Round::LENGTHS.map(button).collect_view()}</div>
        </section>
    }
}
