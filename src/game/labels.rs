//! The labels along the top of the scene.

use leptos::prelude::*;

use super::session::Session;
use crate::dynamic::when;
use crate::text::{self, t};

/// The category and level, or what is known of an evil host.
#[component]
pub fn Labels(session: Session) -> impl IntoView {
    let game = session.game;
    let category = move || game.read().shown_category().map(text::names::category);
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

fn label(text: Memo<String>) -> AnyView {
    let label = move || view! { <span>{text.get()}</span> };
    when(move || !text.read().is_empty(), label)
}
