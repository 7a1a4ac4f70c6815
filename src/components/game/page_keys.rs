//! Guessing with the physical keyboard, wherever the focus is.

use hangman_core::{Action, Game, Settings};
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::{self, shell};

/// Where a key press means something else.
const BUSY: &str = "input:focus, textarea:focus, select:focus, dialog[open]";
const READ_OUT: char = '?';

pub fn listen(
    game: Signal<Game>,
    settings: Memo<Settings>,
    act: Callback<Action>,
    read_out: impl Fn() + 'static,
) {
    browser::listen(ev::keydown, move |event| {
        let is_wanted = settings.read_untracked().page_keys && !shell::has(BUSY);
        let Some(sign) = typed_sign(&event).filter(|_| is_wanted) else {
            return;
        };
        // Stops Firefox's find bar, and leaves every other key its usual job.
        if game.read_untracked().language().key(sign).is_some() {
            event.prevent_default();
        }
        match sign {
            _ if event.repeat() => {}
            READ_OUT => read_out(),
            _ => act.run(Action::Letter(sign)),
        }
    });
}

/// The character that a press types. Shortcuts, dead keys and named keys such as Enter type none.
fn typed_sign(event: &KeyboardEvent) -> Option<char> {
    let key = event.key();
    let mut signs = key.chars();
    let sign = signs
        .next()
        .filter(|&sign| sign != ' ' && signs.next().is_none())?;
    // Windows reports AltGr as Ctrl with Alt, and a Mac types ß with Alt alone.
    let is_third_level =
        event.get_modifier_state("AltGraph") || (event.alt_key() && !sign.is_ascii());
    let is_shortcut =
        event.meta_key() || ((event.ctrl_key() || event.alt_key()) && !is_third_level);
    (!is_shortcut && !event.is_composing()).then_some(sign)
}
