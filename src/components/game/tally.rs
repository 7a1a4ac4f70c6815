//! The misses left and the wrong guesses so far.

use hangman_core::Game;
use leptos::prelude::*;

use crate::text;

/// Wrong guesses longer than this in all are set smaller, so that they still fit.
const ROOMY: usize = 24;

#[component]
pub fn Tally(game: Signal<Game>) -> impl IntoView {
    let pips = move || {
        let game = game.read();
        let pip = |number| view! { <i class:spent={number >= game.misses_left()}></i> };
        (0..game.rules().misses())
            .map(pip)
            .collect_view()
            .into_any()
    };
    view! {
        <div class="tally">
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{pips}</span>
                {move || text::game::misses_left(&game.read())}
            </p>
            <p class="wrong" class:crowded={move || game.read().wrong_guesses().concat().len() > ROOMY}>
                <span class="spoken">"Wrong guesses: "</span>
                <span translate="no" lang=move || game.read().language().slug()>
                    {move || game.read().wrong_guesses().join(" ")}
                </span>
            </p>
        </div>
    }
}
