//! Typing a guess. It takes single letters too, for screen readers that swallow letter keys.

use hangman_core::Action;
use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use super::session::Session;
use crate::browser::compose;
use crate::effect::effect;
use crate::text::t;

#[component]
pub fn GuessBox(session: Session) -> impl IntoView {
    move || match session.is_typing.get() && !session.is_over.get() {
        true => open_box(session),
        false => ().into_any(),
    }
}

fn open_box(session: Session) -> AnyView {
    let typed = RwSignal::new(String::new());

    let send = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = compose(&typed.get());
        typed.set(String::new());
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
                lang=move || session.game.read().language().slug()
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button class="button primary small">{t!(send_guess)}</button>
            <button class="button small" type="button" aria-label=t!(close) on:click=move |_| close()>"×"</button>
        </form>
    }
    .into_any()
}
