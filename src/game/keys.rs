//! The alphabet, or the result in its place, and the buttons: where the focus rests during a game.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::Controls;
use super::keyboard::Keyboard;
use super::result::ResultPanel;
use super::session::Session;
use crate::browser::{focus, roving};
use crate::state::SETTINGS;
use crate::text::t;

/// A screen reader keeps the letter keys for moving about a page, but passes them on inside a
/// `toolbar`. An `application` won't do: Orca neither enters it nor leaves it by itself.
#[component]
pub fn Keys(session: Session) -> impl IntoView {
    let name = || match SETTINGS.read().page_keys {
        true => t!(game_keys),
        false => t!(game_keys_off),
    };
    // Once the game is over, the reader is to browse again, here and on the next screen.
    let role = move || {
        if session.is_over.get() {
            "group"
        } else {
            "toolbar"
        }
    };
    // `slips.js` spares a player the second half of a double tap on a wrong letter.
    let class = move || match session.game.read().rules().repeats_cost() {
        _ if session.is_ending.get() => "keys ending",
        true => "keys repeats-cost",
        false => "keys",
    };
    // Whoever has played a move needs no more telling.
    let help = move || {
        if session.has_acted.get() {
            ""
        } else {
            "keys-help"
        }
    };
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => focus::to_heading(),
        _ => {
            let is_mirrored = session.game.read_untracked().alphabet().direction() == "rtl";
            roving::follow_arrows(&event, "[data-letter]", is_mirrored);
        }
    };

    view! {
        <div class=class role=role aria-label=t!(game_toolbar) on:keydown=on_key>
            // The focus rests here, as Orca misses one that is given to the toolbar itself.
            <div class="alphabet" role="group" tabindex="-1" aria-label=name aria-describedby=help>
                <Keyboard session />
            </div>
            <ResultPanel session />
            <Controls session />
            <p id="keys-help">{t!(game_keys_help)}</p>
        </div>
    }
}
