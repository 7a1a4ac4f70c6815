//! The misses left and the wrong guesses so far.

use hangman_core::Game;
use leptos::prelude::*;

use crate::text;

/// With more pips and wrong letters than this, a narrow screen drops the pips.
const ROOMY: usize = 14;
/// With more wrong letters than this, they are set smaller and may have to scroll.
const TWO_LINES: usize = 20;

#[component]
pub fn Tally(game: Signal<Game>) -> impl IntoView {
    let letters = move || game.read().wrong_guesses().concat().chars().count();
    let is_crowded = move || usize::from(game.read().rules().misses()) + letters() > ROOMY;
    let is_long = move || letters() > TWO_LINES;
    let pips = move || {
        let game = game.read();
        let pip = |number| view! { <i class:spent={number >= game.misses_left()}></i> };
        (0..game.rules().misses())
            .map(pip)
            .collect_view()
            .into_any()
    };
    view! {
        <div class="tally" class:crowded=is_crowded>
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{pips}</span>
                {move || text::game::misses_left(&game.read())}
            </p>
            <p class="wrong" class:long=is_long tabindex=move || if is_long() { "0" } else { "-1" }>
                <span class="spoken">"Wrong guesses: "</span>
                <span translate="no" lang=move || game.read().language().slug()>
                    {move || game.read().wrong_guesses().join(" ")}
                </span>
            </p>
        </div>
    }
}
