//! Typing a guess. It takes single letters too, for screen readers that swallow letter keys.

use hangman_core::{Action, Game};
use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use crate::browser::{compose, shell};

#[component]
pub fn GuessBox(
    game: Signal<Game>,
    act: Callback<Action>,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());

    let send = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = compose(&typed.get());
        typed.set(String::new());
        act.run(Action::Guess(guess));
        shell::focus(".guess-box input");
    };
    let close = move || {
        is_open.set(false);
        shell::focus(".controls > :first-child");
    };
    let close_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    Effect::new(|| shell::focus(".guess-box input"));

    view! {
        <form class="guess-box" on:submit=send on:keydown=close_on_escape>
            <input
                type="text"
                aria-label="Your guess"
                placeholder="Letter or word"
                lang=move || game.read().language().slug()
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="send"
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button class="button primary small">"Send"</button>
            <button class="button small" type="button" aria-label="Close" on:click=move |_| close()>"×"</button>
        </form>
    }
}
