//! The menu's markup is in `index.html`, so that it works while the wasm loads. This adds the rest.

use leptos::prelude::*;

use crate::browser::shell;
use crate::store;

#[component]
pub fn Menu() -> impl IntoView {
    let players = store::PLAYERS.watch();

    Effect::new(move || {
        shell::set_greeting(&match players.read().current().name() {
            Some(name) => format!("Hello, {name}!"),
            None => "Guess the word, one letter at a time.".into(),
        });
    });
    Effect::new(|| {
        shell::set_title("Hangman");
        // Someone may have tabbed into the menu before the wasm arrived.
        if !shell::has("#menu :focus") {
            shell::focus("#menu h1");
        }
    });
}
