//! The misses left and the wrong guesses so far.

use std::sync::Arc;

use hangman_core::Game;
use leptos::prelude::*;

use crate::text::t;

/// With more pips and wrong letters than this, a narrow screen drops the pips.
const ROOMY: usize = 14;
/// With more wrong letters than this, they are set smaller and may have to scroll.
const TWO_LINES: usize = 20;

#[component]
pub fn Misses(game: Memo<Arc<Game>>) -> impl IntoView {
    let letters = move || game.read().wrong_guesses().concat().chars().count();
    let is_crowded = move || usize::from(game.read().rules().misses()) + letters() > ROOMY;
    let is_long = move || letters() > TWO_LINES;
    let pips = move || {
        let game = game.read();
        let pip = |number| {
            view! { <i class={if number < game.misses_left() { "" } else { "spent" }}></i> }
                .into_any()
        };
        (0..game.rules().misses())
            .map(pip)
            .collect::<Vec<_>>()
            .into_any()
    };
    view! {
        <div class=move || if is_crowded() { "tally crowded" } else { "tally" }>
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{pips}</span>
                {move || t!(misses_left, count = game.read().misses_left())}
            </p>
            <p class=move || if is_long() { "wrong long" } else { "wrong" } tabindex=move || if is_long() { "0" } else { "-1" }>
                <span class="spoken">{t!(wrong_guesses_label)} " "</span>
                <span translate="no" lang=move || game.read().language().slug()>
                    {move || game.read().wrong_guesses().join(" ")}
                </span>
            </p>
        </div>
    }
}
