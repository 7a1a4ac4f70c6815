//! Typing a guess: the whole word, or one letter.

use hangman_core::Action;
use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use super::session::Session;
use crate::browser::compose;
use crate::dynamic::when;
use crate::effect::effect;
use crate::text::t;

#[component]
pub fn GuessBox(session: Session) -> impl IntoView {
    let is_open = move || session.is_typing.get() && !session.is_over.get();
    when(is_open, move || open_box(session))
}

fn open_box(session: Session) -> AnyView {
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = compose(&session.guess_box.take_text().unwrap_or_default());
        session.act(&Action::Guess(guess));
        session.guess_box.take();
    };
    let close = move || {
        session.is_typing.set(false);
        session.controls.give_to_first_child();
    };
    let close_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    effect(move || session.guess_box.take());

    view! {
        <form class="guess-box" on:submit=send on:keydown=close_on_escape>
            <input
                node_ref=session.guess_box
                type="text"
                aria-label=t!(your_guess)
                placeholder=t!(your_guess_placeholder)
                lang=move || session.game.read().alphabet().tag().to_owned()
                dir="auto"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
            />
            <button class="button primary small">{t!(send_guess)}</button>
            <button class="button small" type="button" aria-label=t!(close) on:click=move |_| close()>"×"</button>
        </form>
    }
    .into_any()
}
