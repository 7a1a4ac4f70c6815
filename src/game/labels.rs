//! The labels along the top of the scene.

use leptos::prelude::*;

use super::mode::Credit;
use super::session::Session;
use crate::dynamic::when;
use crate::state::RECORD;
use crate::text::{self, t};

/// The category, the level or what is known of an evil host, and the player's streak.
#[component]
pub fn Labels(session: Session) -> impl IntoView {
    let game = session.game;
    let category = move || game.read().shown_category().map(text::names::category);
    let detail = move || {
        let game = game.read();
        match game.is_evil() {
            true => Some(t!(words_left, count = game.words_left())),
            false => game.entry().level().map(text::names::level),
        }
    };
    // The daily word shows a streak of its own.
    let streak = move || {
        let wins = RECORD.read().streak();
        let is_own = matches!(session.mode().credit(), Credit::Player);
        (is_own && wins > 0).then(|| t!(streak_label, wins))
    };
    view! {
        <p class="labels">
            {label("", Memo::new(move |_| category().unwrap_or_default()))}
            {label("", Memo::new(move |_| detail().unwrap_or_default()))}
            {label("streak", Memo::new(move |_| streak().unwrap_or_default()))}
        </p>
    }
}

fn label(class: &'static str, text: Memo<String>) -> AnyView {
    let label = move || view! { <span class=class>{text.get()}</span> };
    when(move || !text.read().is_empty(), label)
}
