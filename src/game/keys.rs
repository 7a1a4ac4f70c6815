//! The alphabet and the buttons together: where the focus rests during a game.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::Controls;
use super::keyboard::Keyboard;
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
    let on_key = |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => focus::to_heading(),
        _ => roving::follow_arrows(&event, "[data-letter]"),
    };

    view! {
        <div class="keys" role="toolbar" tabindex="-1" aria-label=name aria-describedby="keys-help" on:keydown=on_key>
            <Keyboard session />
            <Controls session />
            <p id="keys-help">{t!(game_keys_help)}</p>
        </div>
    }
}
