//! How a move is drawn.

use hangman_core::{Move, Turn};
use leptos::prelude::*;

/// A move in one character.
pub fn symbol_of(turn: &Turn) -> char {
    match turn.played() {
        Move::Letter(key) | Move::Reveal(key) => *key,
        Move::Clue => '?',
        Move::Word(_) => '!',
        _ => '–',
    }
}

/// Hints and giving up are neither hits nor misses to look at, whatever they cost.
pub fn class_of(turn: &Turn) -> &'static str {
    match turn.played() {
        Move::Letter(_) | Move::Word(_) if turn.is_miss() => "missed",
        Move::Letter(_) | Move::Word(_) => "found",
        _ => "neutral",
    }
}

/// A move as a small key. It is only a picture: the words go beside it.
#[component]
pub fn MoveKey(turn: Turn, lang: &'static str) -> impl IntoView {
    view! {
        <span class=format!("move-key {}", class_of(&turn)) aria-hidden="true" translate="no" lang=lang>
            {symbol_of(&turn).to_string()}
        </span>
    }
}
