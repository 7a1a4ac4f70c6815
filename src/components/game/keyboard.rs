//! The alphabet on screen.

use hangman_core::{Action, Game, KeyState, Layout};
use leptos::prelude::*;

use crate::text;

#[component]
pub fn Keyboard(
    game: Signal<Game>,
    layout: Signal<Layout>,
    act: Callback<Action>,
) -> impl IntoView {
    let language = Memo::new(move |_| game.read().language());
    let rows = Memo::new(move |_| match layout.get() {
        Layout::Typewriter => language.get().typewriter_rows().to_vec(),
        _ => vec![language.get().keys()],
    });
    let longest_row = move || {
        rows.read()
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or_default()
    };
    let row = move |keys: &str| {
        let keys = keys.chars().map(|key| view! { <Key key game act /> });
        view! { <div class="key-row">{keys.collect_view()}</div> }
    };

    view! {
        <div
            class="keyboard"
            role="group"
            aria-label="Letters"
            translate="no"
            lang=move || language.get().slug()
            data-layout=move || layout.get().slug()
            style:--keys=move || longest_row().to_string()
            // A tap must not take the focus, or a later Enter would guess that letter again.
            on:mousedown=|event| event.prevent_default()
        >
            {move || rows.get().into_iter().map(row).collect_view().into_any()}
        </div>
    }
}

/// Never disabled: a used letter still answers, and keeps its place in the tab order.
#[component]
fn Key(key: char, game: Signal<Game>, act: Callback<Action>) -> impl IntoView {
    let state = Memo::new(move |_| game.read().key_state(key));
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
            on:click=move |_| act.run(Action::Letter(key))
        >
            {key.to_string()}
        </button>
    }
}
