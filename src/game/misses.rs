//! The misses left and the wrong guesses so far.

use leptos::prelude::*;

use super::session::Session;
use crate::dynamic::dynamic;
use crate::text::t;

/// With more pips and wrong letters than this, a narrow screen drops the pips.
const ROOMY: usize = 14;
/// With more wrong letters than this, they are set smaller and may have to scroll.
const TWO_LINES: usize = 20;

#[component]
pub fn Misses(session: Session) -> impl IntoView {
    let game = session.game;
    let allowed = Memo::new(move |_| u32::from(game.read().rules().misses()));
    let left = Memo::new(move |_| u32::from(session.chances().left()));
    let wrong = Memo::new(move |_| game.read().wrong_guesses().join(" "));
    let letters = move || wrong.read().chars().filter(|&each| each != ' ').count();
    let is_crowded = move || allowed.get() as usize + letters() > ROOMY;
    let is_long = move || letters() > TWO_LINES;
    let pips = move || {
        let pip = |number| {
            view! { <i class=move || if number < left.get() { "" } else { "spent" }></i> }
                .into_any()
        };
        (0..allowed.get()).map(pip).collect::<Vec<_>>()
    };
    view! {
        <div class=move || if is_crowded() { "tally crowded" } else { "tally" }>
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{dynamic(pips)}</span>
                {dynamic(move || session.chances().in_words())}
            </p>
            <p class=move || if is_long() { "wrong long" } else { "wrong" } tabindex=move || if is_long() { "0" } else { "-1" }>
                <span class="spoken">{t!(wrong_guesses_label)} "\u{a0}"</span>
                <span translate="no" dir="auto" lang=move || game.read().alphabet().tag().to_owned()>
                    {dynamic(move || wrong.get())}
                </span>
            </p>
        </div>
    }
}
