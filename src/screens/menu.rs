//! The menu's markup is in `index.html`, so that it works while the wasm loads. This adds the rest.

use leptos::prelude::*;

use crate::browser::{focus, shell};
use crate::effect::effect;
use crate::state::PLAYERS;
use crate::text::t;

#[component]
pub fn Menu() -> impl IntoView {
    effect(|| {
        let players = PLAYERS.read();
        shell::set_greeting(players.current().name().map(|name| t!(greeting, name)));
    });
    effect(|| {
        shell::set_title(&t!(menu_tab_title));
        focus::open_menu();
    });
}
