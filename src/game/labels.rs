//! The labels along the top of the scene.

use hangman_core::Game;
use leptos::prelude::*;

use super::session::Session;
use crate::browser::interface;
use crate::dynamic::when;
use crate::state::SETTINGS;
use crate::text::{self, t};

/// The category and level, or what is known of an evil host.
#[component]
pub fn Labels(session: Session) -> impl IntoView {
    let game = session.game;
    let category = move || {
        let game = game.read();
        let category = game.shown_category().map(text::names::category)?;
        Some(match is_in_unexpected_language(&game) {
            true => [text::names::language(game.language()), category].join(" · "),
            false => category,
        })
    };
    let detail = move || {
        let game = game.read();
        match game.is_evil() {
            true => Some(t!(words_left, count = game.words_left())),
            false if game.rules().in_order() => None,
            false => game.entry().level().map(text::names::level),
        }
    };
    view! { <p class="labels">{label(Memo::new(move |_| category().unwrap_or_default()))}{label(Memo::new(move |_| detail().unwrap_or_default()))}</p> }
}

/// As after a change of language in mid-game. The keys alone may not show it.
fn is_in_unexpected_language(game: &Game) -> bool {
    ![interface::words(), SETTINGS.read().choices.language].contains(&game.language())
}

fn label(text: Memo<String>) -> AnyView {
    let label = move || view! { <span>{text.get()}</span> };
    when(move || !text.read().is_empty(), label)
}
