//! The alphabet on screen.

use hangman_core::{Action, KeyState, Layout};
use leptos::prelude::*;

use super::session::Session;
use crate::state::SETTINGS;
use crate::text::{self, t};

#[component]
pub fn Keyboard(session: Session) -> impl IntoView {
    let shape = Memo::new(move |_| (session.game.read().language(), SETTINGS.read().layout));

    move || {
        let (language, layout) = shape.get();
        let rows = match layout {
            Layout::Typewriter => language.typewriter_rows().to_vec(),
            _ => vec![language.keys()],
        };
        let longest_row = rows.iter().map(|row| row.chars().count()).max();
        let row = |keys: &&str| {
            let keys = keys
                .chars()
                .map(|key| view! { <Key key session /> }.into_any());
            view! { <div class="key-row">{keys.collect::<Vec<_>>()}</div> }.into_any()
        };
        view! {
            <div
                class="keyboard"
                role="group"
                aria-label=t!(letters)
                translate="no"
                lang=language.slug()
                data-layout=layout.slug()
                style:--keys=longest_row.unwrap_or_default().to_string()
                // A tap must not take the focus, or a later Enter would guess that letter again.
                on:mousedown=|event| event.prevent_default()
            >
                {rows.iter().map(row).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }
}

/// Never disabled: a used letter still answers, and keeps its place in the tab order.
#[component]
fn Key(key: char, session: Session) -> impl IntoView {
    let state = Memo::new(move |_| session.game.read().key_state(key));
    let class = move || match state.get() {
        KeyState::Unused => "key",
        KeyState::Hit => "key hit",
        KeyState::Miss => "key miss",
    };
    view! {
        <button
            class=class
            data-letter=key.to_string()
            aria-label=move || text::game::key_label(key, state.get())
            on:click=move |_| session.act(&Action::Letter(key))
        >
            {key.to_string()}
        </button>
    }
}
